// Runs a stream of jobs through a system. Each job takes the cycles that it takes on the core.
import { bitField, defaultScalar, type Job, type Result } from '../../math';
import {
  SYSTEM_LIMITS,
  type Performance,
  type System,
  type SystemRun,
  type Timeline,
} from '../../model';
import { isConstantTime } from '../../compile';
import type { Processor } from '../../designs';
import type { Core } from '../core/core';
import { multiCoreTimeline } from './multi-core';
import { sharedCoreTimeline } from './shared-core';

/** Each core or host gets this many jobs in a stream that only measures scaling. */
const SETTLING_ROUNDS = 6;

/** The given job, and then others on the same point. Their scalars step by a fixed, odd, full-length one. */
export function streamOf({ curve }: Processor, job: Job, count: number): Job[] {
  const step = defaultScalar(curve) | 1n;
  return Array.from({ length: count }, (_, i) => ({
    ...job,
    scalar: bitField(job.scalar + BigInt(i) * step, 0, curve.scalarBits),
  }));
}

function timelineOf(processor: Processor, system: System, cycles: number[]): Timeline {
  return system.kind === 'multi-core'
    ? multiCoreTimeline(processor, system, cycles)
    : sharedCoreTimeline(processor, system, cycles);
}

/** The steady state is whole rounds of `width` jobs, counted back from the last result. */
function performanceOf({ jobs }: Timeline, width: number, clockMHz: number): Performance {
  const rounds = Math.floor((jobs.length - 1) / width);
  const counted = jobs.slice(rounds > 0 ? -rounds * width : 0);
  const since = jobs.at(-counted.length - 1)?.to ?? 0;
  return {
    throughput: (1e6 * clockMHz * counted.length) / (jobs.at(-1)!.to - since),
    latency: jobs.reduce((sum, { from, to }) => sum + to - from, 0) / jobs.length,
  };
}

function placeInTime(processor: Processor, inputs: Job[], cycles: number[]): SystemRun {
  const { system, clockMHz } = processor as Required<Processor>;
  const timeline = timelineOf(processor, system, cycles);
  const [parameter, current] =
    system.kind === 'multi-core'
      ? (['cores', system.cores] as const)
      : (['hosts', system.hosts] as const);
  const points = Array.from({ length: SYSTEM_LIMITS[parameter] }, (_, i) => {
    const count = i + 1;
    const longer = Array.from(
      { length: SETTLING_ROUNDS * count },
      (_, n) => cycles[n % cycles.length],
    );
    return {
      count,
      ...performanceOf(
        timelineOf(processor, { ...system, [parameter]: count }, longer),
        count,
        clockMHz,
      ),
    };
  });
  return {
    ...timeline,
    ...performanceOf(timeline, current, clockMHz),
    cycles: timeline.jobs.at(-1)!.to,
    inputs,
    scaling: { parameter, current, points },
  };
}

export function runStream(
  core: Pick<Core, 'runAlone' | 'complete'>,
  processor: Processor,
  job = processor.job,
): SystemRun & { results: Result[] } {
  const inputs = streamOf(processor, job, processor.system!.jobs);
  const runs = inputs.map((each) => core.runAlone(processor, each));
  return {
    ...placeInTime(
      processor,
      inputs,
      runs.map(({ cycles }) => cycles),
    ),
    results: runs.map((run) => core.complete(processor, run).result),
  };
}

/** The same without the results. In constant time, one job then tells the length of all. */
export function timeStream(core: Pick<Core, 'runAlone'>, processor: Processor): SystemRun {
  const inputs = streamOf(processor, processor.job, processor.system!.jobs);
  const timed = isConstantTime(processor.image) ? inputs.slice(0, 1) : inputs;
  const cycles = timed.map((each) => core.runAlone(processor, each).cycles);
  return placeInTime(
    processor,
    inputs,
    inputs.map((_, i) => cycles[i % cycles.length]),
  );
}
