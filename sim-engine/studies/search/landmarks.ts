// The lengths that a search is measured against.
import { busyWindow } from '../../model';
import { sameProcessor, type Choice, type Study } from '../../designs';
import type { Allocation } from './allocation';

export interface Landmarks {
  multipliers: number;
  bound: number;
  compiled: number;
  /** Where a paper gives the multipliers' usage in this block, and the length that it implies. */
  published?: { cycles: number; usage: number; where: string };
  /** The names of the machine's units. */
  units: string[];
  /** For each unit and timing: the cycles for which it is busy, and until its result stands. */
  durations: { busy: number; latency: number }[][];
}

/** A paper's figure holds for its machine, whichever of our searches schedules that. */
const unscheduled = (choice: Choice): Choice => ({
  ...choice,
  parameters: { ...choice.parameters, schedule: 'best' },
});

function publishedLength(
  { choice, machine, graph, multipliers }: Allocation,
  block: string,
  studies: Study[],
): Landmarks['published'] {
  let work = 0;
  for (const { unit, table } of graph.tasks.map(({ options }) => options[0])) {
    const { from, to } = busyWindow(table);
    if (machine.units[unit].purpose === 'multiplier') work += to - from;
  }
  for (const { where, figures } of studies.flatMap(({ groups }) => groups)) {
    const usage = figures.find(
      ({ measure, against, choice: theirs }) =>
        measure.of === 'usage' &&
        measure.block === block &&
        !against &&
        sameProcessor(unscheduled(theirs), unscheduled(choice)),
    )?.published;
    if (usage) return { cycles: Math.round((100 * work) / (usage * multipliers)), usage, where };
  }
  return undefined;
}

export function landmarksOf(allocation: Allocation, block: string, studies: Study[]): Landmarks {
  const { multipliers, bound, compiled, machine } = allocation;
  return {
    multipliers,
    bound,
    compiled,
    published: publishedLength(allocation, block, studies),
    units: machine.units.map(({ name }) => name),
    durations: machine.units.map(({ timings }) =>
      timings.map((table) => ({ busy: busyWindow(table).to, latency: table.latency })),
    ),
  };
}
