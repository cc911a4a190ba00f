// Times a straight run of written operations, and describes it as a block for the views.
import { memoise } from '../../base';
import {
  at,
  hasResult,
  isDirect,
  isSerial,
  type Block,
  type FormulaLine,
  type Machine,
  type Place,
  type Sequencer,
} from '../../model';
import type { Schedule } from '../image';
import { Placer } from '../placer';
import { describeSchedule } from '../schedule-block';
import { optionsFor, selectTasks } from '../select';
import type { Option, TaskGraph } from '../task-graph';
import type { AssemblyProblem, Token } from './parse';
import { mayOverlap, placeName } from './registers';

const issuing = (machine: Machine, issue: Sequencer['issue']): Machine => ({
  ...machine,
  sequencer: { ...machine.sequencer, issue },
});
const unpaired = memoise((machine: Machine) => issuing(machine, 'serial'));

/** A written instruction waits for the one before it, even where the hardware could overlap them. */
export const inTurn = (machine: Machine): Machine =>
  isSerial(machine.sequencer) ? machine : unpaired(machine);

/** Each value gets a name of its own: that of its register, with a prime for each earlier one. */
function blockOf(words: Token[], name: string): Block {
  const inputs: string[] = [];
  const uses = new Map<string, number>();
  let standing: { place: Place; value: string }[] = [];
  const fresh = (base: string): string => {
    const earlier = uses.get(base) ?? 0;
    uses.set(base, earlier + 1);
    return base + (earlier < 3 ? "'".repeat(earlier) : `'${earlier}`);
  };
  const read = (place: Place): string => {
    const known = standing.find((each) => placeName(each.place) === placeName(place));
    if (known) return known.value;
    inputs.push(fresh(placeName(place)));
    standing.push({ place, value: inputs.at(-1)! });
    return inputs.at(-1)!;
  };
  const assignments = words.map(({ definition, destination, sources }): FormulaLine => {
    const opcode = definition.opcode!;
    const operands = sources.map(read);
    const value = fresh(destination ? placeName(destination) : `${opcode} ${operands[0]}`);
    // A test or a load changes which register of a pair an index picks.
    standing = standing.filter(({ place }) =>
      destination ? !mayOverlap(place, destination) : place.index === 'direct',
    );
    if (destination) standing.push({ place: destination, value });
    return { name: value, opcode, operands };
  });
  const role = (['double', 'add', 'step'] as const).find((each) =>
    new RegExp(`^${each}(_?\\d+)?$`, 'i').test(name),
  );
  return {
    name,
    title: name,
    role: role ?? 'other',
    formula: { inputs, assignments, finals: new Map() },
    inputs: Object.fromEntries(inputs.map((input) => [input, at(input)])),
    outputs: {},
  };
}

/** A written program has no copies or chains, so it keeps its values in the first RAM, or in all mirrors. */
function isWritable(machine: Machine, { table, readsFrom, writesTo }: Option): boolean {
  const home = isDirect(machine) ? -1 : 1;
  return (
    readsFrom.every((memories) => memories & home) &&
    (!hasResult(table.opcode) || !!(writesTo & home))
  );
}

function tasksOf(machine: Machine, block: Block): TaskGraph {
  const graph = selectTasks(unpaired(machine), block, () => 2 ** machine.memories.length - 1);
  for (const task of graph.tasks)
    task.options = optionsFor(unpaired(machine), task.opcode).filter((option) =>
      isWritable(machine, option),
    );
  return graph;
}

export function* outOfReach(machine: Machine, words: Token[]): Generator<AssemblyProblem> {
  for (const word of words.filter(({ definition }) => definition.opcode)) {
    if (tasksOf(machine, blockOf([word], '')).tasks[0].options.length > 0) continue;
    const message = `No unit that does ${word.definition.opcode} is joined to ${machine.memories[0].name}, where a written program keeps its values.`;
    yield { line: word.line, message };
  }
}

/** The schedule's operations are in the order of `words`. */
export function scheduleRun(machine: Machine, words: Token[], name: string): Schedule {
  const block = blockOf(words, name);
  const graph = tasksOf(machine, block);
  const placer = new Placer(inTurn(machine), graph);
  graph.tasks.forEach(({ options }, i) => {
    const beside = words[i].partner && options.find(({ unit }) => unit !== options[0].unit);
    placer.put(graph.inputs.length + i, false, beside || options[0]);
  });
  return describeSchedule(inTurn(machine), block, graph, placer.placements).schedule;
}
