// Frames of consecutive cycles, and a signal's value in them.
import { readLimbs } from '../../math';
import type { Span } from '../../simulate';
import type { WaveSignal } from './signals';

export interface Samples extends Span {
  /** In a frame. */
  words: number;
  frames: Uint32Array;
}

const wordsOf = ({ bits }: WaveSignal): number => Math.ceil(bits / 32);
const indexOf = ({ from, words }: Samples, at: number, cycle: number): number =>
  (cycle - from) * words + at;

/** Its lowest 32 bits. */
export function lowWordAt(
  samples: Samples,
  { at, shift, bits }: WaveSignal,
  cycle: number,
): number {
  const word = samples.frames[indexOf(samples, at, cycle)];
  return bits >= 32 ? word : ((word >>> shift) & (~0 >>> (32 - bits))) >>> 0;
}

export function valueAt(samples: Samples, signal: WaveSignal, cycle: number): bigint {
  return signal.bits <= 32
    ? BigInt(lowWordAt(samples, signal, cycle))
    : readLimbs(samples.frames, indexOf(samples, signal.at, cycle), wordsOf(signal));
}

/** Whether its value differs from that of the cycle before. */
export function changesAt(samples: Samples, signal: WaveSignal, cycle: number): boolean {
  if (signal.bits <= 32)
    return lowWordAt(samples, signal, cycle) !== lowWordAt(samples, signal, cycle - 1);
  const { frames, words } = samples;
  const first = indexOf(samples, signal.at, cycle);
  for (let i = first; i < first + wordsOf(signal); i++)
    if (frames[i] !== frames[i - words]) return true;
  return false;
}

/** An idle port's wires still carry something, which nothing reads. */
export function mattersAt(samples: Samples, { when }: WaveSignal, cycle: number): boolean {
  if (!when) return true;
  return (samples.frames[indexOf(samples, when.at, cycle - when.delay)] & when.mask) === when.value;
}

export function formatValue({ bits, decimal }: WaveSignal, value: bigint): string {
  return decimal ? value.toString() : value.toString(16).padStart(Math.ceil(bits / 4), '0');
}

export const covers = (outer: Span | undefined, { from, to }: Span): boolean =>
  outer !== undefined && outer.from <= from && outer.to >= to;
