// The ways to fill one cycle of a machine whose units are chained: which task goes on which unit,
// and where each operand comes from.
import type { Option, Task, TaskGraph } from './task-graph';

/** A task on a unit. Its operands may be swapped, to suit the unit's wires. */
export interface Packed {
  task: number;
  operands: number[];
  option: Option;
}

/** The same, before it is known whether the result must be written, and through which port. */
interface PackingChoice extends Omit<Packed, 'option'> {
  options: Option[];
  /** For each operand, its read port as a resource; −1 if it is chained. */
  ports: number[];
}

/** Far more than a built-in formula needs; it bounds the time spent on a very wide one. */
const MOST_TRIALS = 30_000;

function candidatesOf(
  { opcode, operands, options }: Task,
  task: number,
  unit: number,
): PackingChoice[] {
  const wirings = new Map<string, Option[]>();
  for (const option of options.filter((each) => each.unit === unit)) {
    const key = option.chainedFrom.join();
    wirings.set(key, [...(wirings.get(key) ?? []), option]);
  }
  const commutes = (opcode === 'mul' || opcode === 'add') && operands[0] !== operands[1];
  return (commutes ? [operands, operands.toReversed()] : [operands]).flatMap((order) =>
    [...wirings.values()].map((same) => ({
      task,
      operands: order,
      options: same,
      ports: order.map(
        (_, i) => same[0].claims.find(({ sharedOperand }) => sharedOperand === i)?.resource ?? -1,
      ),
    })),
  );
}

export class Packer {
  private readonly candidates: PackingChoice[][];
  private readonly consumers: number[][];
  private readonly portCount: number;

  constructor(
    units: number,
    private readonly graph: TaskGraph,
  ) {
    const { inputs, tasks } = graph;
    this.candidates = Array.from({ length: units }, (_, unit) =>
      tasks.flatMap((task, i) => candidatesOf(task, i, unit)),
    );
    this.portCount = 1 + Math.max(0, ...this.candidates.flat().flatMap(({ ports }) => ports));
    this.consumers = tasks.map((_, i) =>
      tasks.flatMap(({ operands }, j) => (operands.includes(inputs.length + i) ? j : [])),
    );
  }

  /**
   * One packing for each set of tasks that can follow those that are `done`. If `binding` gives a
   * task for each unit, or none, only that packing is tried.
   */
  packings(done: boolean[], binding?: (number | undefined)[]): Packed[][] {
    const first = this.graph.inputs.length;
    const found = new Map<string, Packed[]>();
    const chosen: (PackingChoice | undefined)[] = [];
    const placed = done.map(() => false);
    const [onPort, readers] = [0, 1].map(() => new Int32Array(this.portCount));
    const stored = (value: number): boolean => value < first || done[value - first];
    const open = this.candidates.map((all, unit) =>
      all.filter(
        ({ task, operands, ports }) =>
          !done[task] &&
          (!binding || binding[unit] === task) &&
          operands.every((value, i) => stored(value) === ports[i] >= 0),
      ),
    );
    const keep = (members: PackingChoice[]): void => {
      const key = members
        .map(({ task }) => task)
        .sort((a, b) => a - b)
        .join();
      const packing = key && !found.has(key) && this.complete(members, done);
      if (packing) found.set(key, packing);
    };
    const fits = ({ operands, ports, options }: PackingChoice): boolean => {
      for (let i = 0; i < ports.length; i++) {
        const there =
          ports[i] < 0
            ? chosen[options[0].chainedFrom[i]!]?.task === operands[i] - first
            : readers[ports[i]] === 0 || onPort[ports[i]] === operands[i];
        if (!there) return false;
      }
      return true;
    };
    const occupy = ({ operands, ports }: PackingChoice, change: 1 | -1): void => {
      for (let i = 0; i < ports.length; i++) {
        if (ports[i] < 0) continue;
        readers[ports[i]] += change;
        onPort[ports[i]] = operands[i];
      }
    };
    let trials = 0;
    const fill = (unit: number): void => {
      if (unit === open.length)
        return void (trials++, keep(chosen.filter((each) => each !== undefined)));
      for (let i = 0; i < open[unit].length && trials <= MOST_TRIALS; i++) {
        const candidate = open[unit][i];
        if (placed[candidate.task] || !fits(candidate)) continue;
        occupy(candidate, 1);
        chosen[unit] = candidate;
        placed[candidate.task] = true;
        fill(unit + 1);
        occupy(candidate, -1);
        chosen[unit] = undefined;
        placed[candidate.task] = false;
      }
      if (binding?.[unit] === undefined) fill(unit + 1);
    };
    fill(0);
    // A search that was cut short must still be able to take one step.
    if (trials > MOST_TRIALS)
      for (const each of open.flat()) if (each.ports.every((port) => port >= 0)) keep([each]);
    return [...found.values()];
  }

  /** Gives a write port to each result that outlives the cycle, if there are enough. */
  private complete(members: PackingChoice[], done: boolean[]): Packed[] | undefined {
    const { tasks } = this.graph;
    const now = (task: number): boolean => members.some((member) => member.task === task);
    if (!members.every(({ task }) => tasks[task].after.every((each) => done[each] || now(each))))
      return undefined;
    const taken = new Set<number>();
    const packed = new Map<PackingChoice, Packed>();
    for (const member of members.toSorted((a, b) => a.options.length - b.options.length)) {
      const { task, operands, options } = member;
      const kept = tasks[task].output !== undefined || !this.consumers[task].every(now);
      const option = options.find(
        ({ writesTo, claims }) =>
          (writesTo || !kept) &&
          claims.every(
            ({ resource, sharedOperand }) => sharedOperand !== undefined || !taken.has(resource),
          ),
      );
      if (!option) return undefined;
      for (const { resource } of option.claims) taken.add(resource);
      packed.set(member, { task, operands, option });
    }
    return members.map((member) => packed.get(member)!);
  }
}
