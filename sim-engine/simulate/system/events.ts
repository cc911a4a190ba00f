// Questions about one moment of a stream.
import { memoise } from '../../base/memoise';
import { countUpTo } from '../trace/run';
import type { Stint, SystemLane, SystemRun } from '../../model/system';

/** Every cycle in which something begins or ends, in order. */
export const eventsOf = memoise(({ lanes }: SystemRun): number[] =>
  [...new Set(lanes.flatMap(({ stints }) => stints.flatMap(({ from, to }) => [from, to])))].sort(
    (a, b) => a - b,
  ),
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

export function stintAt({ stints }: SystemLane, cycle: number): Stint | undefined {
  const stint = stints[countUpTo(stints.length, (i) => stints[i].from, cycle) - 1];
  return stint && cycle < stint.to ? stint : undefined;
}

/** The jobs that wait for the bottleneck, first in line first. */
export function queueAt({ jobs }: SystemRun, cycle: number): number[] {
  return jobs.flatMap(({ queued: { from, to } }, job) => (cycle >= from && cycle < to ? job : []));
}

/** The cycles from `from` up to `to` in which a lane works. */
export function workIn({ stints }: SystemLane, from: number, to: number): number {
  const working = stints.filter(({ doing }) => doing !== 'wait');
  return working.reduce(
    (sum, stint) => sum + Math.max(0, Math.min(to, stint.to) - Math.max(from, stint.from)),
    0,
  );
}
