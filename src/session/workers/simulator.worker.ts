// Compiles and simulates. It does nothing slow besides, so a change of parameter never queues.
import { expose, transfer } from 'comlink';
import { outputsOf } from '../../../sim-engine/math';
import type { SystemRun } from '../../../sim-engine/model';
import { isConstantTime } from '../../../sim-engine/compile';
import {
  buildProcessor,
  hostInputs,
  resolve,
  withAllTasks,
  type Choice,
  type Configuration,
  type Processor,
} from '../../../sim-engine/designs';
import { timeStream, type Execution, type Outcome, type Trace } from '../../../sim-engine/simulate';
import { fetchCore, loadCore } from './site';

export interface Simulated {
  processor: Processor;
  outcome: Outcome;
  trace: Trace;
  system?: SystemRun;
  execution?: Execution;
}

const simulator = {
  /** `asExported`: on the core for all tasks, if the target asks for that. */
  async simulate(configuration: Configuration, asExported = false): Promise<Simulated> {
    const core = await loadCore();
    const alone = buildProcessor(configuration);
    const processor = asExported ? withAllTasks(alone) : alone;
    const { outcome, trace, execution } = core.trace(
      processor,
      hostInputs(processor, processor.job),
    );
    const { result } = outcome;
    // Such a core has the outputs of every task.
    if (processor.tasks && typeof result === 'object')
      outcome.result = Object.fromEntries(
        outputsOf(processor.curve, processor.job).map((name) => [name, result[name]]),
      );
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
