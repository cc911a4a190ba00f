// Operations and their ways, in words.
import { formatCycles } from '../../../sim-engine/base';
import { formatAssignment, KIND_OF } from '../../../sim-engine/model';
import {
  optionsOf,
  placementName,
  valueName,
  type Option,
  type TaskGraph,
  type Work,
} from '../../../sim-engine/compile';
import { memoryNames, type Exercise } from '../../../sim-engine/studies';

/** "A = X · Z", or "copy A". */
export function formulaOf(graph: TaskGraph, work: Work): string {
  if (work.routing) return placementName(graph, work);
  const task = graph.tasks[work.value - graph.inputs.length];
  return formatAssignment({
    ...task,
    operands: task.operands.map((value) => valueName(graph, value)),
  });
}

export const kindClass = (graph: TaskGraph, work: Work): string =>
  `kind-${KIND_OF[optionsOf(graph, work)[0].table.opcode]}`;

/** What tells one of a unit's ways from the others. */
export function wayName({ machine }: Exercise, way: Option, ways: Option[]): string {
  const traits: ((option: Option) => string)[] = [
    ({ writesTo }) => `writes ${memoryNames(machine, writesTo)}`,
    ({ table }) => formatCycles(table.latency),
    ({ table }) =>
      table.part?.startsWith('lead')
        ? 'first of a pair'
        : table.part
          ? 'second of a pair'
          : 'alone',
  ];
  const telling = traits.filter((trait) => new Set(ways.map(trait)).size > 1);
  return telling.map((trait) => trait(way)).join(', ') || `way ${ways.indexOf(way) + 1}`;
}
