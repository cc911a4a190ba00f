// A square over GF(2) is its operand with a zero after every bit.
import { lowBits, ZERO, type Kernel, type Word } from './kernel';

export const SQUARE_TABLE = 'squares';

/** The square of every byte: its binary digits, read in base 4. */
export const BYTE_SQUARES = Array.from({ length: 256 }, (_, byte) => parseInt(byte.toString(2), 4));

function eachWord(kernel: Kernel, square: (word: Word, bits: number) => Word[]): Word[] {
  return Array.from({ length: kernel.words }, (_, i) => {
    kernel.explain(`Spread: a[${i}] over two words.`);
    return square(kernel.operand('a', i), kernel.bits - 32 * i);
  }).flat();
}

export function squareByTable(kernel: Kernel): Word[] {
  return eachWord(kernel, (word, bits) => {
    const spread = (from: number): Word => {
      if (from >= bits) return ZERO;
      const mask = lowBits(Math.min(16, 2 * (bits - from)) - 1);
      return kernel.load(kernel.entry(SQUARE_TABLE, 4, word, from, 8), 0, mask);
    };
    return [0, 16].map((from) => kernel.xorShifted(spread(from), spread(from + 8), 16));
  });
}

export function squareByProduct(kernel: Kernel): Word[] {
  return eachWord(kernel, (word) => kernel.multiply(word, word));
}
