import { isSerial, resources, type Claim, type Machine } from '../model';
import type { Option, TaskGraph } from './task-graph';

/** Operations that start together on a SIMD machine. */
interface SimdGroup {
  start: number;
  end: number;
  kind: string;
}

/**
 * Leaves out the claims that cannot collide before the unit's own does: those on a resource that
 * no other unit in this block uses, and that the unit always lets go first. It makes the search
 * several times as fast.
 */
function contestedClaims(options: Option[]): Map<Option, Claim[]> {
  const isContested = (option: Option, claim: Claim): boolean =>
    options.some((other) =>
      other.claims.some(
        ({ resource, to }) =>
          resource === claim.resource &&
          (other.unit !== option.unit || to > other.table.initiationInterval),
      ),
    );
  return new Map(
    options.map((option) => [
      option,
      option.claims.filter((claim, i) => i === 0 || isContested(option, claim)),
    ]),
  );
}

/** Who holds what, and when, within one block. */
export class Reservations {
  /** The cycle by which everything reserved so far has finished. */
  end = 0;
  /** For each resource, its busy intervals as from, to, from, to, … in order. */
  private readonly busy: number[][];
  private readonly claims: Map<Option, Claim[]>;
  private steps: SimdGroup[] = [];
  /** A multiplication that opened the last command, and could still be given a partner. */
  private unpaired?: { option: Option; start: number; sources: unknown[] };

  constructor(
    private readonly machine: Machine,
    graph: TaskGraph,
  ) {
    this.busy = resources(machine).map(() => []);
    const options = new Set([...graph.copies, ...graph.tasks.flatMap((task) => task.options)]);
    this.claims = contestedClaims([...options]);
  }

  clear(): void {
    for (let i = 0; i < this.busy.length; i++) if (this.busy[i].length > 0) this.busy[i] = [];
    if (this.steps.length > 0) this.steps = [];
    this.end = 0;
    this.unpaired = undefined;
  }

  /** The first cycle from `from` on in which `option` can be issued. */
  earliest(option: Option, from: number, sources: unknown[] = []): number {
    const { issue, fetch } = this.machine.sequencer;
    if (isSerial(this.machine.sequencer)) {
      return (
        this.besidePartner(option, from, sources) ??
        Math.max(from, this.end > 0 ? this.end + fetch : 0)
      );
    }
    if (issue === 'free') return this.firstFit(option, from);
    const kind = this.stepKind(option);
    const joined = this.steps.find(
      ({ start, end, kind: stepKind }) =>
        stepKind === kind &&
        start >= from &&
        (start + option.table.latency <= end || end === this.end) &&
        this.firstFit(option, start) === start,
    );
    return joined?.start ?? this.firstFit(option, Math.max(from, this.end));
  }

  reserve(option: Option, start: number, sources: unknown[]): void {
    const opensPair =
      this.machine.sequencer.issue === 'paired' &&
      option.table.opcode === 'mul' &&
      start >= this.end + Math.sign(this.end);
    this.unpaired = opensPair ? { option, start, sources } : undefined;
    for (const { resource, from, to } of this.claims.get(option)!) {
      const intervals = this.busy[resource];
      let at = intervals.length;
      for (; at > 0 && intervals[at - 2] > start + from; at -= 2) {
        intervals[at] = intervals[at - 2];
        intervals[at + 1] = intervals[at - 1];
      }
      intervals[at] = start + from;
      intervals[at + 1] = start + to;
    }
    const end = start + option.table.latency;
    this.end = Math.max(this.end, end);
    if (this.machine.sequencer.issue !== 'simd') return;
    const step = this.steps.find((candidate) => candidate.start === start);
    if (step) step.end = Math.max(step.end, end);
    else this.steps.push({ start, end, kind: this.stepKind(option) });
  }

  /** The second of a pair reads as soon as the bus is free, or joins the first's last read. */
  private besidePartner(option: Option, from: number, sources: unknown[]): number | undefined {
    const first = this.unpaired;
    if (!first || option.table.opcode !== 'mul' || option.unit === first.option.unit)
      return undefined;
    const { reads, write, part, partnerAt } = first.option.table;
    if (option.table.part || part)
      return option.table.part?.startsWith('follow') ? first.start + partnerAt! : undefined;
    if (
      reads[1].shared &&
      reads[1].from >= reads[0].to &&
      sources[0] === first.sources[1] &&
      from <= first.start + reads[1].from &&
      reads[1].from + reads[1].to <= write!.from
    ) {
      return first.start + reads[1].from;
    }
    return from < this.end ? this.firstFit(option, Math.max(from, first.start)) : undefined;
  }

  private stepKind(option: Option): string {
    return this.machine.units[option.unit].purpose;
  }

  private firstFit(option: Option, start: number): number {
    const claims = this.claims.get(option)!;
    for (let clear = 0, i = 0; clear < claims.length; i = (i + 1) % claims.length) {
      const { resource, from, to } = claims[i];
      const intervals = this.busy[resource];
      const before = start;
      for (let at = 0; at < intervals.length && intervals[at] < start + to; at += 2) {
        if (intervals[at + 1] > start + from) start = intervals[at + 1] - from;
      }
      clear = start === before ? clear + 1 : 1;
    }
    return start;
  }
}
