// The power model without its noise: the bits of the words that cross the memories' ports.
import {
  accessesBetween,
  accessPorts,
  accessSlot,
  elementReader,
  wordOf,
  type Run,
  type Span,
} from '../../simulate';
import type { PowerModel } from './settings';

export type SignalModel = Pick<PowerModel, 'measure' | 'addresses'>;

interface Crossing {
  cycle: number;
  port: number;
  word: bigint;
  slot: number;
}

/** Cycles whose words are held in memory at one time. */
const WINDOW = 1 << 14;

function ones32(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function hammingWeight(word: bigint): number {
  let ones = 0;
  for (; word > 0xffffffffn; word >>= 32n) ones += ones32(Number(word & 0xffffffffn));
  return ones + ones32(Number(word));
}

/** In order of time. */
function crossings(run: Run, from: number, to: number): Crossing[] {
  const { machine } = run.processor;
  const found: Crossing[] = [];
  for (const executed of run.between(from, to)) {
    const accesses = accessesBetween(executed, from, to);
    if (accesses.length === 0) continue;
    const elementOf = elementReader(run, executed);
    for (const access of accesses) {
      const word = wordOf(machine, elementOf(access), access.word);
      const [cycle, slot] = [executed.start + access.offset, accessSlot(run, executed, access)];
      for (const port of accessPorts(machine, executed, access))
        found.push({ cycle, port, word, slot });
    }
  }
  return found.sort((a, b) => a.cycle - b.cycle);
}

/** The last word on a port before a cycle, if there has been one. */
function lastBefore(run: Run, port: number, cycle: number): Crossing | undefined {
  for (let [to, length] = [cycle, 4]; to > 0; to -= length, length *= 2) {
    const last = crossings(run, Math.max(0, to - length), to).findLast(
      (each) => each.port === port,
    );
    if (last) return last;
  }
}

/** Bits for each cycle of a span. A port holds its last word while it is idle, and starts at 0. */
export function signalOf(run: Run, { measure, addresses }: SignalModel, span: Span): Uint16Array {
  const signal = new Uint16Array(span.to - span.from);
  const latest: (Crossing | undefined)[] = [];
  for (let from = span.from; from < span.to; from += WINDOW) {
    for (const crossing of crossings(run, from, Math.min(from + WINDOW, span.to))) {
      const { cycle, port, word, slot } = crossing;
      // Operations that share a read put one word on the port between them.
      if (latest[port]?.cycle === cycle) continue;
      const held =
        measure === 'distance' ? (latest[port] ?? lastBefore(run, port, span.from)) : undefined;
      signal[cycle - span.from] +=
        hammingWeight(held ? word ^ held.word : word) +
        (addresses ? ones32(slot ^ (held?.slot ?? 0)) : 0);
      latest[port] = crossing;
    }
  }
  return signal;
}
