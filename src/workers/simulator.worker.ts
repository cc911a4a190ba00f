// Compiles and simulates. It does nothing slow besides, so a change of parameter never queues.
import { expose, transfer } from 'comlink';
import { isConstantTime } from '../../sim-engine/compile/image';
import type { Choice, Configuration } from '../../sim-engine/designs/config/configuration';
import { buildProcessor, type Processor } from '../../sim-engine/designs/config/processor';
import { resolve } from '../../sim-engine/designs/config/resolve';
import type { Outcome } from '../../sim-engine/simulate/core/host';
import type { Execution } from '../../sim-engine/simulate/risc/execute';
import { timeStream } from '../../sim-engine/simulate/system/stream';
import type { SystemRun } from '../../sim-engine/model/system';
import type { Trace } from '../../sim-engine/simulate/trace/trace';
import { fetchCore, loadCore } from './site';

export interface Simulated {
  processor: Processor;
  outcome: Outcome;
  trace: Trace;
  system?: SystemRun;
  execution?: Execution;
}

const simulator = {
  async simulate(configuration: Configuration): Promise<Simulated> {
    const core = await loadCore();
    const processor = buildProcessor(configuration);
    const { outcome, trace, execution } = core.trace(processor, processor.job);
    const buffers = Object.values(trace).flatMap((column) =>
      typeof column === 'object' ? column.buffer : [],
    );
    const system = processor.system && timeStream(core, processor);
    return transfer({ processor, outcome, trace, system, execution }, buffers);
  },
  /** Builds the machine, whose slow parts are remembered for the run. */
  prepare: (configuration: Configuration): void => void resolve(configuration),
  /** Throws what a run would. The schedules that it finds are remembered for that run. */
  compile: (configuration: Configuration): void => void buildProcessor(configuration),
  isConstantTime: (choice: Choice): boolean => isConstantTime(buildProcessor(choice).image),
  fetchCore,
};

export type Simulator = typeof simulator;
expose(simulator);
