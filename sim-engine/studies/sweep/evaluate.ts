// One point of a sweep: compiled, run on the core, checked against the reference, and estimated.
import { CheckError, InputError } from '../../base';
import {
  formatJob,
  modelOf,
  referenceResult,
  taskOf,
  sameResult,
  type Job,
  type Result,
} from '../../math';
import { isConstantTime } from '../../compile';
import { buildProcessor, type Processor } from '../../designs';
import { requireRightAlgorithm, runStream, type Core } from '../../simulate';
import { estimateOf, type Estimate } from '../../hardware';
import type { Candidate } from './space';

/** Which clock turns cycles into time. A number is the user's own, in MHz. */
export type Clock = 'paper' | 'estimate' | number;

export interface Measurement {
  status: 'ok';
  cycles: number;
  /** From one result to the next: fewer than `cycles` where jobs overlap. */
  cyclesPerResult: number;
  constantTime: boolean;
  /** The value of its `clock` parameter. */
  clockMHz: number;
  /** Or why there is none. */
  estimate: Estimate | string;
  /** A processor runs its program, and is no part of its area. */
  hosted: boolean;
  /** Present if it has a bus whose own clock is fixed, so that its cycles hold for this clock only. */
  onlyAt?: Clock;
}

/** `refused`: the design does not allow this combination. `wrong`: the run failed its check. */
export type Evaluation = Measurement | { status: 'refused' | 'wrong'; problem: string };

export function megahertzOf(
  clock: Clock,
  { clockMHz, estimate }: Pick<Measurement, 'clockMHz' | 'estimate'>,
): number | undefined {
  if (clock === 'estimate') return typeof estimate === 'string' ? undefined : estimate.MHz;
  return clock === 'paper' ? clockMHz : clock;
}

type Simulator = Pick<Core, 'run' | 'runAlone' | 'complete'>;

/** The reference costs more than a run, so all points on a curve share their jobs, and its answers. */
export class Evaluator {
  private readonly references = new Map<string, Result>();

  constructor(private readonly core: Simulator) {}

  evaluate(candidate: Candidate, clock: Clock): Evaluation {
    try {
      return this.measure(buildProcessor(candidate), clock);
    } catch (error) {
      if (error instanceof InputError) return { status: 'refused', problem: error.message };
      if (error instanceof CheckError) return { status: 'wrong', problem: error.message };
      throw error;
    }
  }

  private measure(processor: Processor, clock: Clock): Measurement {
    const { job, image, clockMHz, machine, system } = processor;
    requireRightAlgorithm(this.core, processor);
    const { cycles, result } = this.core.run(processor, job);
    this.check(processor, job, result);
    const alone: Measurement = {
      status: 'ok',
      cycles,
      cyclesPerResult: cycles,
      constantTime: isConstantTime(image),
      clockMHz,
      estimate: estimateOf(processor),
      hosted: machine.host !== undefined,
    };
    if (!system) return alone;
    const MHz = megahertzOf(clock, alone) ?? clockMHz;
    const { inputs, results, throughput } = runStream(this.core, { ...processor, clockMHz: MHz });
    inputs.forEach((input, i) => this.check(processor, input, results[i]));
    return {
      ...alone,
      cyclesPerResult: (1e6 * MHz) / throughput,
      onlyAt: system.kind === 'shared-core' ? clock : undefined,
    };
  }

  private check({ curve }: Processor, job: Job, result: Result): void {
    if (result === 'refused' && modelOf(curve).beyondFormulas)
      throw new InputError(taskOf(job).refusal);
    const key = JSON.stringify([curve.id, job.task, formatJob(curve, job)]);
    if (!this.references.has(key)) this.references.set(key, referenceResult(curve, job));
    if (!sameResult(result, this.references.get(key)!))
      throw new CheckError(`The result is wrong for the scalar ${job.scalar.toString(16)}.`);
    if (result === 'refused') throw new InputError(taskOf(job).refusal);
  }
}
