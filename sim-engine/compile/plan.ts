// A block's schedule as plain data. Configurations and links carry these, so that they keep their
// timing when the search improves.
import { InputError, quote } from '../base';
import type { Machine } from '../model';
import { replayChained } from './chaining';
import { Placer, type Placement } from './placer';
import { valueName, type Option, type TaskGraph } from './task-graph';

/**
 * In order of placement: an operation's name, its unit's id, its cycle within the block, and which
 * of the unit's ways of doing it is taken, if not the first.
 */
export type Plan = [operation: string, unit: string, start: number, way?: number][];

/** A row of a plan, with its names looked up. */
export type PlannedOperation = Pick<Placement, 'value' | 'routing' | 'option' | 'start'>;

/** A task, or a copy of a value. */
export type Work = Pick<PlannedOperation, 'value' | 'routing'>;

export function optionsOf(graph: TaskGraph, { value, routing }: Work): Option[] {
  return routing ? graph.copies : graph.tasks[value - graph.inputs.length].options;
}

export function operandsOf(graph: TaskGraph, { value, routing }: Work): number[] {
  return routing ? [value] : graph.tasks[value - graph.inputs.length].operands;
}

export function placementName(graph: TaskGraph, { value, routing }: Work): string {
  return `${routing ? 'copy ' : ''}${valueName(graph, value)}`;
}

export function toPlan(machine: Machine, graph: TaskGraph, placements: PlannedOperation[]): Plan {
  return placements.map((placement) => {
    const { option, start } = placement;
    const options = optionsOf(graph, placement);
    // A chained unit's way follows from what else is in its cycle.
    const way =
      machine.sequencer.issue === 'chained'
        ? 0
        : options.filter(({ unit }) => unit === option.unit).indexOf(option);
    const step: Plan[number] = [
      placementName(graph, placement),
      machine.units[option.unit].id,
      start,
    ];
    return way > 0 ? [step[0], step[1], start, way] : step;
  });
}

const misfit = (block: string, why: string): InputError =>
  new InputError(`The saved schedule of block ${block} does not fit: ${why}.`, 'schedules');

/** Looks up a plan's names. It need not be whole, nor able to run. */
export function stepsOf(
  machine: Machine,
  graph: TaskGraph,
  plan: Plan,
  block: string,
): PlannedOperation[] {
  const names = [...graph.inputs, ...graph.tasks].map(({ name }) => name);
  const placed = new Set<number>();
  return plan.map(([name, id, start, way = 0]) => {
    const routing = name.startsWith('copy ');
    const value = names.indexOf(routing ? name.slice('copy '.length) : name);
    if (value < (routing ? 0 : graph.inputs.length))
      throw misfit(block, `there is no operation ${quote(name)}`);
    if (!routing && placed.has(value)) throw misfit(block, `${name} is placed twice`);
    if (!routing) placed.add(value);
    const option = optionsOf(graph, { value, routing }).filter(
      ({ unit }) => machine.units[unit].id === id,
    )[way];
    if (!option) throw misfit(block, `there is no unit ${quote(id)} that can do ${name}`);
    return { value, routing, option, start };
  });
}

/** Whether one command can start these two products: their parts match, and so does what they share. */
export function canPair(
  graph: TaskGraph,
  lead: PlannedOperation,
  follower: PlannedOperation,
): boolean {
  const [first, second] = [lead, follower].map(({ option }) => option.table.part);
  if (first === 'lead') return second === 'follow';
  return (
    first === 'leadShared' &&
    second === 'followShared' &&
    operandsOf(graph, lead)[1] === operandsOf(graph, follower)[0]
  );
}

/** Whether a step is one half of a command whose other half is not where it must be. */
export function lacksPartner(
  graph: TaskGraph,
  steps: PlannedOperation[],
  step: PlannedOperation,
): boolean {
  const paired = (lead: PlannedOperation, follower: PlannedOperation): boolean =>
    canPair(graph, lead, follower) && follower.start === lead.start + lead.option.table.partnerAt!;
  return (
    step.option.table.part !== undefined &&
    !steps.some((other) => paired(step, other) || paired(other, step))
  );
}

/** Places a plan's operations exactly where it says, and refuses one that the machine cannot run. */
export function replay(machine: Machine, graph: TaskGraph, plan: Plan, block: string): Placement[] {
  const refuse = (why: string): never => {
    throw misfit(block, why);
  };
  const { inputs, tasks } = graph;
  const steps = stepsOf(machine, graph, plan, block);
  const taskOf = ({ value, routing }: PlannedOperation): number =>
    routing ? -1 : value - inputs.length;
  if (steps.filter(({ routing }) => !routing).length < tasks.length)
    refuse('operations are missing');
  if (machine.sequencer.issue === 'chained') {
    const bound = steps.map((step) => ({
      task: taskOf(step),
      unit: step.option.unit,
      start: step.start,
    }));
    return replayChained(machine, graph, bound, refuse);
  }

  const placer = new Placer(machine, graph);
  const [placed, overwritten] = [new Set<number>(), new Set<number>()];
  for (const step of steps) {
    const { value, routing, option, start } = step;
    const [name, task] = [placementName(graph, step), tasks[value - inputs.length]];
    if (option.table.opcode === 'load' && !task.after.every((each) => placed.has(each)))
      refuse(`${name} is out of order`);
    placed.add(taskOf(step));
    if (!placer.put(value, routing, option, start))
      refuse(`${name} cannot start in cycle ${start}`);
    if (placer.overflow > 0) refuse(`no register is free for ${name}`);
    if (lacksPartner(graph, steps, step)) refuse(`${name} lacks the other product of its pair`);
    const { sources, final } = placer.placements.at(-1)!;
    if (sources.some((source) => source.writer < 0 && overwritten.has(source.value)))
      refuse(`${name} is out of order`);
    if (final) for (const input of task.output!.overwrites) overwritten.add(input);
  }
  return placer.isComplete() ? placer.placements : refuse('operations are missing');
}
