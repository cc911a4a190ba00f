// Drives a person's module as ls_handshake.v does, a cycle at a time.
import type { Random } from '../../base';
import { randomBelow, readLimbs, writeLimbs, type Field } from '../../math';
import { isInput, portFor, type Handshake, type ModulePort, type PortRole } from '../../model';
import { constantAt } from '../../units';
import type { NetlistModel } from '../netlist/compile';
import type { Place } from '../netlist/state';

export type Operands = [a: bigint, b: bigint];

export interface Wiring {
  ports: ModulePort[];
  handshake: Handshake;
}

export interface Answer {
  /** Absent if it never came. */
  got?: bigint;
  latency: number;
  /** What stood there a cycle later. */
  after?: bigint;
}

export interface Pace {
  latency: number;
  /** From each start to the next. */
  spacing(): number;
  /** Gives the noise that takes the operands' place after the start. */
  noise?: Random;
}

/** Cycles for which a module is left alone before an operation on its own. */
export const REST = 16;

export class UnitRig {
  /** Called in every cycle, once the outputs have settled. */
  watch?: () => void;
  private readonly words: Uint32Array;
  private readonly pins: Partial<Record<PortRole, Place & { inverted: number }>>;
  private busy = false;
  private armed = false;
  private resetting = false;

  constructor(
    private readonly model: NetlistModel,
    private readonly places: Record<string, Place>,
    readonly wiring: Wiring,
    private readonly field: Field,
  ) {
    this.words = new Uint32Array(model.memory.buffer);
    this.pins = Object.fromEntries(
      wiring.ports.map(({ name, role, inverted }) => [
        role,
        { ...places[name], inverted: Number(!!inverted) },
      ]),
    );
  }

  get hasDone(): boolean {
    return !!portFor(this.wiring, 'done');
  }

  /** As at power-up, and then a reset of one cycle. */
  reset(): void {
    this.model.create();
    this.tie(this.field);
    [this.busy, this.resetting] = [false, true];
    this.cycle(false);
  }

  /** One operation, with its operands held, and perhaps an `other` modulus. Without done, the result is what the output comes to rest at. */
  alone(operands: Operands, limit: number, other?: Field): Answer {
    const { ready } = this.pins;
    for (
      let i = 0;
      i < REST || (ready && !this.words[ready.address / 4] && i < Math.min(limit, 64 * REST));
      i++
    )
      this.cycle(false);
    if (other) this.tie(other);
    this.present(operands);
    const answer: Answer = { latency: 0 };
    if (!this.hasDone) {
      for (let cycle = 0; cycle <= limit; cycle++)
        this.cycle(cycle === 0, () => {
          const got = this.result();
          if (got !== answer.got) Object.assign(answer, { got, latency: cycle });
        });
      return answer.latency < limit ? answer : { latency: limit };
    }
    const take = (finishes: boolean): void => void (finishes && (answer.got = this.result()));
    for (this.cycle(true); answer.got === undefined && answer.latency < limit; answer.latency++)
      this.cycle(false, take);
    this.cycle(false, () => (answer.after = this.result()));
    return answer;
  }

  /** Operations on a fixed schedule, as in a machine. One that overruns has no result. */
  inTurn(
    all: Operands[],
    { latency, spacing, noise }: Pace,
    overlaps: boolean,
  ): (bigint | undefined)[] {
    const results: (bigint | undefined)[] = [];
    const due: number[] = [];
    const garbage =
      noise &&
      (['a', 'b'] as const).map((role) =>
        randomBelow(1n << BigInt(this.pins[role]?.bits ?? 1), noise),
      );
    let kept: bigint | undefined;
    this.reset();
    for (let cycle = 0, next = REST; results.length < all.length; cycle++) {
      const starts = cycle === next && due.length < all.length;
      if (starts) {
        this.present(all[due.length]);
        due.push(cycle + latency);
        next += spacing();
      } else if (garbage && cycle === due.at(-1)! - latency + 1) this.present(garbage as Operands);
      this.cycle(starts, (finishes) => {
        if (finishes) kept = this.result();
        if (cycle !== due[results.length]) return;
        const sampled = overlaps || !this.hasDone;
        results.push(sampled ? (this.isDone() ? this.result() : undefined) : kept);
        kept = undefined;
      });
    }
    return results;
  }

  private tie(field: Field): void {
    for (const port of this.wiring.ports.filter(isInput))
      this.put(this.places[port.name], constantAt(port, this.wiring, field));
  }

  private present([a, b]: Operands): void {
    this.put(this.pins.a, a);
    this.put(this.pins.b, b);
  }

  private put(place?: Place, value?: bigint): void {
    if (place && value !== undefined)
      writeLimbs(value, this.words, place.address / 4, Math.ceil(place.bits / 32));
  }

  private result(): bigint {
    const { address, bits } = this.pins.result!;
    return readLimbs(this.words, address / 4, Math.ceil(bits / 32));
  }

  private isDone(): boolean {
    const { done } = this.pins;
    return !done || this.words[done.address / 4] !== done.inverted;
  }

  private cycle(starts: boolean, look?: (finishes: boolean) => void): void {
    const {
      words,
      pins: { start, reset, done },
    } = this;
    const { level, edge, restart } = this.wiring.handshake;
    const starting = starts || (!!level && this.busy);
    if (start) words[start.address / 4] = Number(starting) ^ start.inverted;
    if (reset)
      words[reset.address / 4] =
        Number((this.resetting && !starts) || (starting && !start && !!done)) ^ reset.inverted;
    this.model.settle();
    const isDone = this.isDone();
    const finishes = this.busy && isDone && (!edge || this.armed);
    look?.(finishes);
    this.watch?.();
    this.model.clock();
    this.busy = starts || (this.busy && !finishes);
    this.armed = !isDone || (this.armed && !starts);
    this.resetting = !!restart && finishes;
  }
}
