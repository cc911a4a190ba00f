import type { Target } from '../../sim-engine/designs/config/target';
import { buildBundle } from '../../sim-engine/hardware/hardware-of';
import type { Files } from '../../sim-engine/hardware/verilog/rtl-files';
import { buildProcessor, type Processor } from '../../sim-engine/designs/config/processor';
import { Core } from '../../sim-engine/simulate/core/core';
import { CORE_SOURCES } from '../../sim-engine/simulate/core/sources';
import type { Inputs } from '../../sim-engine/model/program';
import { outlineOf } from '../../sim-engine/simulate/trace/outline';
import { Run } from '../../sim-engine/simulate/trace/run';
import { buildReactor } from '../../wasm/clang';
import { choiceOf } from './setups';

/** From its source, by way of the cache, so that it is never older than the tests. */
export const core = await Core.load(await buildReactor(CORE_SOURCES, 'core.cpp'));

export function processorOf(setup: string): Processor {
  return buildProcessor(choiceOf(setup));
}

/** The files that `ladderscope export` writes for a setup. */
export function bundleOf(setup: string, target?: Target): Files {
  return buildBundle(core, buildProcessor({ ...choiceOf(setup), target }));
}

export function record(processor: Processor, inputs: Inputs = processor.job) {
  const { outcome, trace } = core.trace(processor, inputs);
  const run = new Run(processor, trace);
  return { outcome, run, outline: outlineOf(run) };
}

/** A copy whose image `change` has had its way with. */
export function tampered(
  processor: Processor,
  change: (image: Processor['image']) => void,
): Processor {
  const image = structuredClone(processor.image);
  change(image);
  return { ...processor, image };
}

/** Version 1 had no check of the input, so the cycles in its fixtures are without it. */
export function runWithoutCheck(processor: Processor) {
  const { result, cycles, phases } = core.run(processor, processor.job);
  return { result, cycles: cycles - (phases.check ?? 0) };
}
