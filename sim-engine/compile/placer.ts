// Puts tasks on units one at a time, each as early as it can go, with the copies that they need.
import { InputError } from '../base';
import type { Machine, Timing } from '../model';
import { Reservations } from './reservations';
import { valueName, type Option, type TaskGraph } from './task-graph';

/** A value as it stands in one slot: an input, or what one placement wrote. */
export interface Version {
  value: number;
  memories: number;
  /** The placement that wrote it; −1 for an input. */
  writer: number;
  issued: number;
  ready: number;
  lastReaderIssued: number;
  readUntil: number;
  /** Reads of it that are still to be placed. */
  unread: number;
}

export interface Placement {
  /** The value that it computes or, for a routing copy, carries. */
  value: number;
  routing: boolean;
  option: Option;
  start: number;
  sources: Version[];
  /** It writes the block's output variable, not a temporary. */
  final: boolean;
  /** Where temporaries are scarce: which one it writes, and the value that stood there. */
  register?: number;
  replaces?: Version;
}

/** No unit is forced: take the one that finishes first. */
export const ANY_UNIT = -1;

/** The first cycle in which an operation may be issued that reads `sources` and overwrites `old`. */
function overwritableFrom(
  old: Version | undefined,
  sources: Version[],
  { write, latency }: Timing,
): number {
  if (!old) return 0;
  if (old.unread > sources.filter((source) => source === old).length) return Infinity;
  return Math.max(
    old.lastReaderIssued,
    old.issued + 1,
    // Two results cannot land on one edge, even if nothing reads the first.
    old.ready + 1 - latency,

    Math.max(old.ready, old.readUntil) - write!.from,
  );
}

export class Placer {
  placements: Placement[] = [];
  /** How many results found no register. A schedule is valid only if none did. */
  overflow = 0;
  private registers: (Version | undefined)[] = [];
  private readonly reads: number[];
  private readonly reservations: Reservations;
  private versions: Version[][];
  /** For each output, the memories in which it stands in its variable. */
  private readonly delivered: Int32Array;
  private shifterReady = 0;
  private copyReady = 0;

  constructor(
    machine: Machine,
    private readonly graph: TaskGraph,
  ) {
    this.reservations = new Reservations(machine, graph);
    this.versions = [...graph.inputs, ...graph.tasks].map(() => []);
    this.delivered = new Int32Array(this.versions.length);
    const operands = graph.tasks.flatMap((task) => task.operands);
    this.reads = this.versions.map((_, value) => operands.filter((each) => each === value).length);
    this.clear();
  }

  /** The cycle by which everything placed has finished. */
  get end(): number {
    return this.reservations.end;
  }

  clear(): void {
    this.placements = [];
    this.reservations.clear();
    this.delivered.fill(0);
    this.shifterReady = this.overflow = 0;
    this.registers = Array(this.graph.registers ?? 0).fill(undefined);
    this.versions = this.versions.map(() => []);
    this.graph.inputs.forEach(({ homes }, value) => this.addVersion(value, homes, -1, 0, 0));
  }

  /** Places a task whose predecessors are placed, on its option number `choice` or on any. */
  placeTask(index: number, choice: number): void {
    const task = this.graph.tasks[index];
    const value = this.graph.inputs.length + index;
    const option = choice === ANY_UNIT ? this.soonest(index) : task.options[choice];
    for (let i = 0; i < task.operands.length; i++) {
      const operand = task.operands[i];
      if (!this.find(operand, option.readsFrom[i])) this.route(operand, option.readsFrom[i]);
    }
    this.put(value, false, option);
    while (this.missing(value)) this.route(value, this.missing(value), !task.output!.piecewise);
  }

  /**
   * Places one operation at `start`, or as early as it can go. Returns false, and places nothing,
   * if an operand is out of its reach or `start` is not free.
   */
  put(value: number, routing: boolean, option: Option, start?: number): boolean {
    const task = this.graph.tasks[value - this.graph.inputs.length];
    const operands = routing ? [value] : task.operands;
    const { table } = option;
    const sources: Version[] = [];
    let from = table.opcode === 'load' ? this.shifterReady : 0;
    for (let i = 0; i < operands.length; i++) {
      const source = this.find(operands[i], option.readsFrom[i]);
      if (!source) return false;
      sources.push(source);
      from = Math.max(from, source.issued, source.ready - table.reads[i].from);
    }
    const output = task?.output;
    const missing = this.missing(value);
    const final =
      !!output &&
      (missing & option.writesTo) !== 0 &&
      (output.piecewise || (missing & ~option.writesTo) === 0);
    if (final) {
      for (const input of output.overwrites) {
        const old = this.versions[input][0];
        from = Math.max(from, old.lastReaderIssued, old.readUntil - table.write!.from);
      }
    }
    const scarce = !final && table.write && this.graph.registers !== undefined;
    const freeFrom = scarce
      ? this.registers.map((old) => overwritableFrom(old, sources, table))
      : undefined;
    const firstFree = freeFrom ? Math.min(...freeFrom) : 0;
    if (firstFree === Infinity) this.overflow++;
    else from = Math.max(from, firstFree);
    let issued = this.reservations.earliest(option, from, sources);
    if (start !== undefined && start > issued) issued = this.reservations.earliest(option, start);
    if (start !== undefined && issued !== start) return false;

    this.reservations.reserve(option, issued, sources);
    for (let i = 0; i < sources.length; i++) {
      const source = sources[i];
      source.unread--;
      source.lastReaderIssued = Math.max(source.lastReaderIssued, issued);
      source.readUntil = Math.max(source.readUntil, issued + table.reads[i].to);
    }
    const ready = issued + table.latency;
    if (table.write) this.addVersion(value, option.writesTo, this.placements.length, issued, ready);
    if (table.opcode === 'load') this.shifterReady = ready;
    if (final) this.delivered[value] |= option.writesTo;
    const placement: Placement = { value, routing, option, start: issued, sources, final };
    if (freeFrom && firstFree < Infinity) {
      // The register that came free last leaves the others to operations that could go earlier.
      placement.register = freeFrom.indexOf(
        Math.max(...freeFrom.filter((cycle) => cycle <= issued)),
      );
      placement.replaces = this.registers[placement.register];
      this.registers[placement.register] = this.versions[value].at(-1);
    }
    this.placements.push(placement);
    return true;
  }

  /** Whether every output has reached all of its homes. */
  isComplete(): boolean {
    const { inputs, tasks } = this.graph;
    return tasks.every((_, i) => !this.missing(inputs.length + i));
  }

  /** The homes that a value has yet to reach; none unless it is an output. */
  private missing(value: number): number {
    const { inputs, tasks } = this.graph;
    return (tasks[value - inputs.length]?.output?.homes ?? 0) & ~this.delivered[value];
  }

  private addVersion(
    value: number,
    memories: number,
    writer: number,
    issued: number,
    ready: number,
  ): void {
    this.versions[value].push({
      value,
      memories,
      writer,
      issued,
      ready,
      lastReaderIssued: 0,
      readUntil: 0,
      unread: this.reads[value],
    });
  }

  /** The earliest version of a value that stands in one of `memories`. */
  private find(value: number, memories: number): Version | undefined {
    for (const version of this.versions[value]) if (version.memories & memories) return version;
    return undefined;
  }

  /** The copy that can soonest bring a value to one of `memories`, or to `all`. It leaves `copyReady` set. */
  private bestCopy(value: number, memories: number, all = false): Option {
    let best: Option | undefined;
    this.copyReady = Infinity;
    for (const option of this.graph.copies) {
      const source = this.find(value, option.readsFrom[0]);
      if (!source || !(option.writesTo & memories) || (all && memories & ~option.writesTo))
        continue;
      const ready = this.reservations.earliest(option, source.ready) + option.table.latency;
      if (ready >= this.copyReady) continue;
      best = option;
      this.copyReady = ready;
    }
    if (best) return best;
    const name = valueName(this.graph, value);
    throw new InputError(`No unit of this machine can copy ${name} to the memory that needs it.`);
  }

  private route(value: number, memories: number, all = false): void {
    this.put(value, true, this.bestCopy(value, memories, all));
  }

  private soonest(index: number): Option {
    const { options, operands, output } = this.graph.tasks[index];
    let best = options[0];
    if (options.length === 1) return best;
    let bestCost = Infinity;
    for (const option of options) {
      let ready = 0;
      let copies = output && output.homes & ~option.writesTo ? 1 : 0;
      for (let i = 0; i < operands.length; i++) {
        const source = this.find(operands[i], option.readsFrom[i]);
        if (!source) {
          this.bestCopy(operands[i], option.readsFrom[i]);
          copies++;
        }
        ready = Math.max(ready, source ? source.ready : this.copyReady);
      }
      // Of two units that finish together, prefer the one that needs fewer copies.
      if (4 * (ready + option.table.latency) + copies >= bestCost) continue;
      const cost = 4 * (this.reservations.earliest(option, ready) + option.table.latency) + copies;
      if (cost >= bestCost) continue;
      best = option;
      bestCost = cost;
    }
    return best;
  }
}
