// What `mulgf2` does, in plain instructions: a table of one word's small multiples, and a look-up
// for each digit of the other. Its shifts with XORs and its look-ups are just what ISE1 fuses.
import { lowBits, widthOf, ZERO, type Kernel, type Word } from './kernel';

export const WORD_TABLE = 'word_times';
/** The fastest of 2 to 4, with and without ISE1. */
const WINDOW = 3;
export const WORD_TABLE_BYTES = 4 * 2 ** WINDOW;
/** The multiples of so many bits fit in a word. */
const TABULATED = 33 - WINDOW;

/** Entry u is u·a. In the order of the Gray code each entry costs one XOR. Entry 0 is never written. */
function tabulate(kernel: Kernel, a: Word): void {
  const shifted = Array.from({ length: WINDOW }, (_, by) => kernel.shift(a, by));
  let multiple = ZERO;
  for (let i = 1; i < 2 ** WINDOW; i++) {
    multiple = kernel.xor(multiple, shifted[Math.log2(i & -i)]);
    kernel.store(multiple, kernel.constant(WORD_TABLE), i ^ (i >> 1));
  }
}

/** The two words of a carry-less product, lowest first. */
export function wordProduct(kernel: Kernel, a: Word, b: Word): Word[] {
  let [low, high] = [ZERO, ZERO];
  const add = (word: Word, at: number): void => {
    low = kernel.xorShifted(low, word, at);
    high = kernel.xorShifted(high, word, at - 32);
  };
  const lower = kernel.and(a, lowBits(TABULATED));
  tabulate(kernel, lower);
  for (let from = 0; from < widthOf(b); from += WINDOW) {
    const width = widthOf(lower) + Math.min(WINDOW, widthOf(b) - from) - 1;
    add(kernel.load(kernel.entry(WORD_TABLE, 4, b, from, WINDOW), 0, lowBits(width)), from);
  }
  // Each bit of a above the table becomes a mask, so that nothing branches.
  for (let bit = TABULATED; bit < widthOf(a); bit++) {
    const mask = kernel.compute('asri', [kernel.shift(a, 31 - bit)], lowBits(32), {
      immediate: 31,
    });
    add(kernel.compute('and', [mask, b], b.mask), bit);
  }
  return [low, high];
}
