// Straight-line code on as many words as it likes; allocate.ts then fits it into the registers.
// Each word knows which of its bits can be set, so work on bits that are always zero is left out.
import { ADDED, BASE, MASK, type Extension, type Mnemonic } from '../isa';
import type { CodeLine, Touch } from './line';

export interface Word {
  /** The bits that can be set. */
  mask: number;
  /** A number or a label, for a word that can be made again in place of being saved. */
  constant?: number | string;
}

export interface KernelLine extends Omit<CodeLine, 'operands'> {
  inputs: Word[];
  outputs: Word[];
  /** So many leading inputs are overwritten by the outputs. */
  overwrites: number;
  immediate?: number | string;
  /** The registers that the last inputs must be in. */
  implicit?: number[];
}

export const ZERO: Word = { mask: 0, constant: 0 };
export const ALL_BITS = 0xffffffff;

/** The lowest `bits` bits of a word; none if that is negative, and all if it is above 32. */
export const lowBits = (bits: number): number => 2 ** Math.max(0, Math.min(32, bits)) - 1;

/** The number of bits up to the highest that can be set. */
export const widthOf = ({ mask }: Word): number => 32 - Math.clz32(mask);

/** To the left if `by` is positive. */
const moved = (mask: number, by: number): number =>
  Math.abs(by) >= 32 ? 0 : by >= 0 ? (mask << by) >>> 0 : mask >>> -by;

export class Kernel {
  readonly steps: KernelLine[] = [];
  /** The addresses of the result and the operands, and the way back, as the caller leaves them. */
  readonly given: Record<Touch['role'] | 'link', Word> = {
    result: { mask: ALL_BITS },
    a: { mask: ALL_BITS },
    b: { mask: ALL_BITS },
    link: { mask: ALL_BITS },
  };
  private readonly constants = new Map<number | string, Word>();
  private heading?: string;

  constructor(
    readonly extension: Extension,
    /** The width of an operand. */
    readonly bits: number,
  ) {}

  get words(): number {
    return Math.ceil(this.bits / 32);
  }

  has(mnemonic: Mnemonic): boolean {
    return ADDED[this.extension].includes(mnemonic);
  }

  /** Comments on the code that follows, as "Part: what it does." */
  explain(heading: string): void {
    this.heading = heading;
  }

  constant(constant: number | string): Word {
    const mask = typeof constant === 'number' ? constant : ALL_BITS;
    if (!this.constants.has(constant)) this.constants.set(constant, { mask, constant });
    return this.constants.get(constant)!;
  }

  operand(role: 'a' | 'b', word: number): Word {
    const notes = { touch: { role, word }, comment: `${role}[${word}]` };
    return this.load(this.given[role], word, lowBits(this.bits - 32 * word), notes);
  }

  /** Stores the result only now that every operand has been read, so it may replace one. */
  deliver(words: Word[]): void {
    words.forEach((value, word) =>
      this.store(value, this.given.result, word, {
        touch: { role: 'result', word },
        comment: `result[${word}]`,
      }),
    );
  }

  load(pointer: Word, word: number, mask: number, notes?: Partial<KernelLine>): Word {
    return this.compute('ld', [pointer], mask, { overwrites: 0, immediate: 4 * word, ...notes });
  }

  store(value: Word, pointer: Word, word: number, notes?: Partial<KernelLine>): void {
    this.effect('st', [value, pointer], { immediate: 4 * word, ...notes });
  }

  xor(a: Word, b: Word): Word {
    if (!a.mask || !b.mask) return a.mask ? a : b;
    return this.compute('xor', [a, b], a.mask | b.mask);
  }

  and(a: Word, mask: number): Word {
    if (!(a.mask & ~mask)) return a;
    if (mask < 32) return this.compute('andi', [a], a.mask & mask, { immediate: mask });
    return this.compute('and', [a, this.constant(mask)], a.mask & mask);
  }

  add(a: Word, b: Word): Word {
    return this.compute('add', [a, b], ALL_BITS);
  }

  /** To the left if `by` is positive. */
  shift(a: Word, by: number): Word {
    if (by === 0) return a;
    const immediate = Math.abs(by);
    return this.compute(by > 0 ? 'lsli' : 'lsri', [a], moved(a.mask, by), { immediate });
  }

  xorShifted(sum: Word, a: Word, by: number): Word {
    const mask = moved(a.mask, by);
    if (!this.has('lsrixor') || by === 0 || !mask || !sum.mask) {
      return this.xor(sum, this.shift(a, by));
    }
    const immediate = Math.abs(by);
    return this.compute(by > 0 ? 'lslixor' : 'lsrixor', [sum, a], sum.mask | mask, { immediate });
  }

  /** The address of the entry of `table` that `bits` bits of `a` choose, from bit `from` up. */
  entry(table: string, entryBytes: number, a: Word, from: number, bits: number): Word {
    const scale = Math.log2(entryBytes);
    const [mask, base] = [lowBits(bits) << scale, this.constant(table)];
    if (!this.has('lsriandadd') || from < scale) {
      return this.add(this.and(this.shift(a, scale - from), mask), base);
    }
    return this.compute('lsriandadd', [a, this.constant(mask), base], ALL_BITS, {
      overwrites: 0,
      immediate: from - scale,
      implicit: [MASK, BASE],
    });
  }

  /** The two words of a carry-less product, lowest first. */
  multiply(a: Word, b: Word): Word[] {
    const bits = widthOf(a) + widthOf(b) - 1;
    const outputs = [{ mask: lowBits(bits) }, { mask: lowBits(bits - 32) }];
    this.effect('mulgf2', [a, b], { outputs, overwrites: 2 });
    return outputs;
  }

  /** An instruction with one result, which takes the place of its first input unless told otherwise. */
  compute(mnemonic: Mnemonic, inputs: Word[], mask: number, more?: Partial<KernelLine>): Word {
    if (!mask) return ZERO;
    const output = { mask: mask >>> 0 };
    this.effect(mnemonic, inputs, { outputs: [output], overwrites: 1, ...more });
    return output;
  }

  effect(mnemonic: Mnemonic, inputs: Word[], more?: Partial<KernelLine>): void {
    const { heading } = this;
    this.steps.push({ mnemonic, inputs, outputs: [], overwrites: 0, heading, ...more });
    this.heading = undefined;
  }
}
