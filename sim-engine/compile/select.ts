// Turns a block's formula into tasks: which units can do each, and what must come before it.
import { InputError, memoise } from '../base';
import {
  claims,
  mayAlias,
  reach,
  writtenMemories,
  type Block,
  type FormulaLine,
  type Machine,
  type Opcode,
  type Place,
} from '../model';
import { pairProducts } from './pairing';
import { formulaOrder, type Option, type Task, type TaskGraph } from './task-graph';

const allOptions = memoise((machine: Machine): Option[] =>
  machine.units.flatMap(({ timings, links }, unit) =>
    timings.map((table, timing) => ({
      unit,
      timing,
      table,
      claims: claims(machine, unit, table),
      readsFrom: table.reads.map(({ link }) => reach(machine, links[link])),
      chainedFrom: table.reads.map(({ link }) => links[link].from),
      writesTo: writtenMemories(machine, machine.units[unit], table),
    })),
  ),
);

/** A person's own unit is tested on reduced operands only, so any others go to the unit that it stands beside. */
export function optionsFor(
  machine: Machine,
  opcode: Opcode,
  squarings?: number,
  { unreduced, moduloOrder }: Pick<Block, 'unreduced' | 'moduloOrder'> = {},
): Option[] {
  return allOptions(machine).filter(
    ({ table, unit }) =>
      table.opcode === opcode &&
      table.squarings === squarings &&
      table.modulo !== (moduloOrder ? 'field' : 'order') &&
      !(unreduced ? machine.units[unit].own : table.retired),
  );
}

/** Rewrites an operation that the machine lacks as one that it has. */
function legalise(machine: Machine, assignment: FormulaLine): FormulaLine {
  const { opcode, operands, squarings } = assignment;
  // Formulas on prime curves know no squarer, but a person may have brought one.
  const isSquare =
    opcode === 'mul' && operands[0] === operands[1] && machine.field.kind === 'prime';
  if (isSquare && optionsFor(machine, 'sqr').length > 0)
    return { ...assignment, opcode: 'sqr', operands: [operands[0]] };
  if (optionsFor(machine, opcode, squarings).length > 0) return assignment;
  if (squarings)
    throw new InputError(
      `No unit of this machine squares ${squarings} times at once, which ${assignment.name} needs.`,
    );
  if (opcode === 'sqr')
    return { ...assignment, opcode: 'mul', operands: [...operands, ...operands] };
  if (opcode === 'sub' && machine.field.kind === 'binary') return { ...assignment, opcode: 'add' };
  throw new InputError(`No unit of this machine can do ${opcode}, which ${assignment.name} needs.`);
}

function dependsOn(
  tasks: Task[],
  task: number,
  ancestor: number,
  seen = new Set<number>(),
): boolean {
  if (task === ancestor) return true;
  if (seen.has(task)) return false;
  seen.add(task);
  return tasks[task].after.some((earlier) => dependsOn(tasks, earlier, ancestor, seen));
}

/** An output is written in place if every reader of the old value can go first; else it is copied. */
function attachOutputs(graph: TaskGraph, block: Block, homes: (place: Place) => number): void {
  const { inputs, tasks } = graph;
  for (const [name, place] of Object.entries(block.outputs)) {
    const overwrites = inputs.flatMap((input, value) =>
      mayAlias(block.inputs[input.name], place) ? value : [],
    );
    let writer = tasks.findIndex((task) => task.name === name);
    const readers = tasks.flatMap((task, i) =>
      task.operands.some((value) => overwrites.includes(value)) ? i : [],
    );
    if (readers.some((reader) => reader !== writer && dependsOn(tasks, reader, writer))) {
      const operands = [inputs.length + writer];
      const options = graph.copies;
      tasks.push({ name: `${name}'`, opcode: 'copy', operands, options, after: [writer] });
      writer = tasks.length - 1;
    }
    tasks[writer].after.push(...readers.filter((reader) => reader !== writer));
    tasks[writer].output = { name, homes: homes(place), overwrites };
  }
}

function planDelivery({ output, options }: Task, copies: Option[]): void {
  if (!output) return;
  const reachesAll = ({ writesTo }: Option): boolean => !(output.homes & ~writesTo);
  const isDelivered = (option: Option): boolean =>
    reachesAll(option) ||
    copies.some((copy) => reachesAll(copy) && copy.readsFrom[0] & option.writesTo);
  if (!options.every(isDelivered)) output.piecewise = true;
}

/** A unit with a choice of memories to write writes just those in which its result is needed. */
function narrowWrites({ inputs, tasks }: TaskGraph): void {
  for (const index of formulaOrder({ tasks }).reverse()) {
    const task = tasks[index];
    if (task.options.length === 1) continue;
    const needs = tasks.flatMap(({ operands, options }) =>
      operands.flatMap((value, i) => {
        const sources = new Set(options.map(({ readsFrom }) => readsFrom[i]));
        return value === inputs.length + index && sources.size === 1 ? [...sources] : [];
      }),
    );
    const homes = task.output?.homes ?? 0;
    const enough = task.options.filter(
      ({ writesTo }) => !(homes & ~writesTo) && needs.every((need) => need & writesTo),
    );
    const least = enough.filter(
      ({ unit, writesTo }) =>
        !enough.some(
          (other) =>
            other.unit === unit && other.writesTo !== writesTo && !(other.writesTo & ~writesTo),
        ),
    );
    if (least.length > 0) task.options = least;
  }
}

export function selectTasks(
  machine: Machine,
  block: Block,
  homes: (place: Place) => number,
  registers?: number,
): TaskGraph {
  const { formula } = block;
  const inputs = formula.inputs.map((name) => ({ name, homes: homes(block.inputs[name]) }));
  const names = [...formula.inputs, ...formula.assignments.map(({ name }) => name)];
  let lastLoad: number[] = [];
  const tasks = formula.assignments.map((assignment, i): Task => {
    const { name, opcode, operands, squarings } = legalise(machine, assignment);
    const values = operands.map((operand) => names.indexOf(operand));
    const after = values.map((value) => value - inputs.length).filter((task) => task >= 0);
    if (opcode === 'load') {
      after.push(...lastLoad);
      lastLoad = [i];
    }
    const options = optionsFor(machine, opcode, squarings, block);
    if (options.length === 0)
      throw new InputError(
        `An operand of ${name} may be above the modulus, which a unit of yours is not tested for. Reduce it first, by adding nil.`,
      );
    return { name, opcode, squarings, operands: values, options, after };
  });
  const graph = { inputs, tasks, copies: optionsFor(machine, 'copy'), registers };
  attachOutputs(graph, block, homes);

  // Whether a chained result is written at all depends on the schedule.
  if (machine.sequencer.issue !== 'chained') {
    narrowWrites(graph);
    for (const task of tasks) planDelivery(task, graph.copies);
  }
  return machine.sequencer.issue === 'paired' ? { ...graph, order: pairProducts(graph) } : graph;
}
