// Each kind of model, with a host that takes it from one cycle to the next.
import { loadModel, type Model } from '../../../wasm/model';
import { CheckError } from '../../base';
import type { MultiCore } from '../../model';
import type { Processor } from '../../designs';
import { streamOf, type Core, type Level } from '../../simulate';
import { RtlCore } from '../lockstep/rtl-core';
import { RtlSystem, type StreamCount } from '../lockstep/rtl-system';
import { UnitPins } from '../extension/pins';
import { inputsBetween, type Presented } from '../extension/uses';
import { coreLayout, systemLayout, unitLayout, type WaveLayout } from './signals';

/** A model in cycle 0. `Host` is all that its host remembers, and is never changed in place. */
export interface Rig<Host = unknown> {
  model: Model;
  layout: WaveLayout;
  host: Host;
  /** Ends `cycle`. */
  step(cycle: number, host: Host): Host;
}

/** Far more than it takes to load a core. */
const LOADING_LIMIT = 10_000;
const REPLAYED_AT_ONCE = 4096;

async function coreRig(bytes: BufferSource, processor: Processor): Promise<Rig<void>> {
  const rtl = await RtlCore.load(bytes, processor);
  rtl.begin(processor.job);
  const { model } = rtl.pins;
  const layout = coreLayout(processor.machine, rtl.frame);
  return { model, layout, host: undefined, step: () => model.tick() };
}

/** At the core's level, time begins as the first core starts on the first job. */
async function systemRig(
  bytes: BufferSource,
  processor: Processor,
  system: MultiCore,
  level: Level,
): Promise<Rig<StreamCount>> {
  const rtl = await RtlSystem.load(bytes, processor, system);
  const { pins } = rtl;
  const jobs = streamOf(processor, processor.job, system.jobs);
  const step = (_: number, tally: StreamCount): StreamCount => {
    if (!pins.now()[pins.frame.signals.nothing_moves.at]) return rtl.shake(jobs, tally);
    pins.model.tick();
    return tally;
  };
  let host = rtl.begin(jobs);
  for (let cycle = 0; level === 'core' && !pins.observe('busy'); cycle++) {
    if (cycle > LOADING_LIMIT) throw new CheckError('The RTL never starts its first core.');
    host = step(cycle, host);
  }
  return { model: pins.model, layout: systemLayout(processor.machine, pins.frame), host, step };
}

/** The processor is only simulated: it gives the unit each instruction and its registers. */
async function unitRig(bytes: BufferSource, processor: Processor, core: Core): Promise<Rig<void>> {
  const model = await loadModel(bytes);
  const pins = new UnitPins(model);
  const { replay } = core.replay(processor, processor.job);
  let stretch = { from: -Infinity, inputs: [] as Presented[] };
  const enter = (cycle: number): void => {
    if (cycle >= replay.execution.cycles) return pins.cycle(false);
    if (!stretch.inputs[cycle - stretch.from])
      stretch = { from: cycle, inputs: inputsBetween(replay, cycle, cycle + REPLAYED_AT_ONCE) };
    const inputs = stretch.inputs[cycle - stretch.from];
    pins.present(inputs);
    pins.cycle(inputs.added && inputs.start === cycle);
  };
  enter(0);
  return { model, layout: unitLayout(), host: undefined, step: (cycle) => enter(cycle + 1) };
}

export function rigOf(
  bytes: BufferSource,
  core: Core,
  processor: Processor,
  level: Level,
): Promise<Rig> {
  const { firmware, system } = processor;
  if (firmware) return unitRig(bytes, processor, core);
  return system?.kind === 'multi-core'
    ? systemRig(bytes, processor, system, level)
    : coreRig(bytes, processor);
}
