// Schedules for machines whose units are chained within a cycle. A schedule is a series of packings.
import { InputError } from '../base';
import type { Machine } from '../model';
import { criticalPaths, earliestEnd } from './bound';
import { Packer, type Packed } from './packing';
import type { Placement, Version } from './placer';
import type { TaskGraph } from './task-graph';

/** The width of the first search, and how much patience buys one more place in a second. */
const [NARROW_BEAM, PATIENCE_PER_PLACE] = [6, 10];

function toPlacements({ inputs, tasks }: TaskGraph, cycles: Packed[][]): Placement[] {
  const unused = { lastReaderIssued: 0, readUntil: 0, unread: 0 };
  const versions = inputs.map(({ homes }, value): Version => ({
    value,
    memories: homes,
    writer: -1,
    issued: 0,
    ready: 0,
    ...unused,
  }));
  const placements: Placement[] = [];
  cycles.forEach((packing, start) => {
    for (const { task, operands, option } of packing) {
      const value = inputs.length + task;
      const sources = operands.map((operand, i) =>
        option.chainedFrom[i] === undefined
          ? versions[operand]
          : { ...versions[operand], ready: start },
      );
      versions[value] = {
        value,
        memories: option.writesTo,
        writer: placements.length,
        issued: start,
        ready: start + 1,
        ...unused,
      };
      placements.push({
        value,
        routing: false,
        option,
        start,
        sources,
        final: tasks[task].output !== undefined,
      });
    }
  });
  return placements;
}

const after = (done: boolean[], packing: Packed[]): boolean[] =>
  done.map((was, task) => was || packing.some((each) => each.task === task));

/** Follows the `width` most promising series from each cycle to the next. */
function beamSearch(machine: Machine, graph: TaskGraph, width: number): Packed[][] {
  const { tasks } = graph;
  const packer = new Packer(machine.units.length, graph);
  const { tail } = criticalPaths(graph);
  const multipliers = machine.units.filter(({ purpose }) => purpose === 'multiplier').length;
  /** First the cycles that must still come, then the products, then the other operations. */
  const remaining = (done: boolean[]): number => {
    const left = [...tasks.keys()].filter((task) => !done[task]);
    const products = left.filter((task) => tasks[task].opcode === 'mul').length;
    const cycles = Math.max(Math.ceil(products / multipliers), ...left.map((task) => tail[task]));
    return (cycles * (tasks.length + 1) + products) * (tasks.length + 1) + left.length;
  };
  let beam = [{ done: tasks.map(() => false), cycles: [] as Packed[][], cost: Infinity }];
  while (beam[0].cost > 0) {
    const next = new Map<string, (typeof beam)[number]>();
    for (const { done: before, cycles } of beam) {
      for (const packing of packer.packings(before)) {
        const done = after(before, packing);
        const key = done.join();
        if (!next.has(key))
          next.set(key, { done, cycles: [...cycles, packing], cost: remaining(done) });
      }
    }
    if (next.size === 0) {
      const { name } = tasks[beam[0].done.indexOf(false)];
      throw new InputError(`The wires of this machine give no way to compute and store ${name}.`);
    }
    beam = [...next.values()].sort((a, b) => a.cost - b.cost).slice(0, width);
  }
  return beam[0].cycles;
}

export function searchChained(machine: Machine, graph: TaskGraph, patience: number): Placement[] {
  const quick = beamSearch(machine, graph, NARROW_BEAM);
  const width = Math.floor(patience / PATIENCE_PER_PLACE);
  const wide =
    quick.length > earliestEnd(graph) && width > NARROW_BEAM
      ? beamSearch(machine, graph, width)
      : quick;
  return toPlacements(graph, wide.length < quick.length ? wide : quick);
}

/** Runs given tasks on given units in given cycles. `refuse` is told of a cycle that cannot be wired. */
export function replayChained(
  machine: Machine,
  graph: TaskGraph,
  steps: { task: number; unit: number; start: number }[],
  refuse: (why: string) => never,
): Placement[] {
  const packer = new Packer(machine.units.length, graph);
  const cycles: Packed[][] = [];
  let done = graph.tasks.map(() => false);
  for (const start of [...new Set(steps.map((step) => step.start))].sort((a, b) => a - b)) {
    const own = steps.filter((step) => step.start === start);
    const [packing] = packer.packings(
      done,
      machine.units.map((_, unit) => own.find((step) => step.unit === unit)?.task),
    );
    if (packing?.length !== own.length)
      refuse(`for want of a wire or a port, some operation cannot start in cycle ${start}`);
    cycles[start] = packing;
    done = after(done, packing);
  }
  return toPlacements(graph, cycles);
}
