// Questions about one moment of a stream.
import { memoise } from '../../base';
import type { JobInterval, SystemLane, SystemRun } from '../../model';
import { countUpTo } from '../trace/run';

/** Every cycle in which something begins or ends, in order. */
export const eventsOf = memoise(({ lanes }: SystemRun): number[] =>
  [
    ...new Set(lanes.flatMap(({ intervals }) => intervals.flatMap(({ from, to }) => [from, to]))),
  ].sort((a, b) => a - b),
);

export function nextEvent(stream: SystemRun, cycle: number, direction: 1 | -1): number {
  const events = eventsOf(stream);
  return (
    (direction > 0
      ? events.find((event) => event > cycle)
      : events.findLast((event) => event < cycle)) ?? cycle
  );
}

/** How many jobs wait for the bottleneck at each of the events. */
export function queueLengths(stream: SystemRun): number[] {
  const waits = stream.jobs.map(({ queued }) => queued).filter(({ from, to }) => from < to);
  const [joins, leaves] = (['from', 'to'] as const).map((end) => {
    const cycles = waits.map((wait) => wait[end]).sort((a, b) => a - b);
    return (by: number): number => countUpTo(cycles.length, (i) => cycles[i], by);
  });
  return eventsOf(stream).map((cycle) => joins(cycle) - leaves(cycle));
}

export function intervalAt({ intervals }: SystemLane, cycle: number): JobInterval | undefined {
  const interval = intervals[countUpTo(intervals.length, (i) => intervals[i].from, cycle) - 1];
  return interval && cycle < interval.to ? interval : undefined;
}

/** The jobs that wait for the bottleneck, first in line first. */
export function queueAt({ jobs }: SystemRun, cycle: number): number[] {
  return jobs.flatMap(({ queued: { from, to } }, job) => (cycle >= from && cycle < to ? job : []));
}

/** The cycles from `from` up to `to` in which a lane works. */
export function workIn({ intervals }: SystemLane, from: number, to: number): number {
  const working = intervals.filter(({ stage }) => stage !== 'wait');
  return working.reduce(
    (sum, interval) => sum + Math.max(0, Math.min(to, interval.to) - Math.max(from, interval.from)),
    0,
  );
}
