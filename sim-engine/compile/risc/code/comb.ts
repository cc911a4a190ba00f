// López and Dahab's left-to-right comb, for a processor that cannot multiply polynomials. Without
// a cache, a look-up takes the same time whichever entry it reads.
import { lowBits, ZERO, type Kernel, type Word } from './kernel';

export const COMB_TABLE = 'multiples';
const WINDOW = 4;
/** The words that one pointer reaches, by the offset of a load or a store. */
const REACH = 16;

const entryWords = (bits: number): number => Math.ceil((bits + WINDOW - 1) / 32);
/** A power of two, so that a shift makes an address of a digit. */
const strideWords = (bits: number): number => 2 ** Math.ceil(Math.log2(entryWords(bits)));

export const combTableBytes = (bits: number): number => 4 * strideWords(bits) * 2 ** WINDOW;

/** Entry u is u·b. Counting from u − 1 to u flips a run of low bits, so each entry costs one XOR. */
function tabulate(kernel: Kernel): void {
  let below = ZERO;
  for (let i = 0; i < entryWords(kernel.bits); i++) {
    kernel.explain(`Table: word ${i} of u·b, for u = 1 to ${2 ** WINDOW - 1}.`);
    const word = kernel.operand('b', i);
    const runs = [word];
    for (let by = 1; by < WINDOW; by++) {
      runs.push(kernel.xorShifted(kernel.xorShifted(runs[by - 1], word, by), below, by - 32));
    }
    let [multiple, pointer, reached] = [ZERO, kernel.constant(COMB_TABLE), 0];
    for (let u = 1; u < 2 ** WINDOW; u++) {
      const at = u * strideWords(kernel.bits) + i;
      for (; at >= reached + REACH; reached += REACH) {
        pointer = kernel.add(pointer, kernel.constant(4 * REACH));
      }
      multiple = kernel.xor(multiple, runs[Math.log2(u & -u)]);
      kernel.store(multiple, pointer, at - reached);
    }
    below = word;
  }
}

/** The unreduced product of the operands. */
export function combProduct(kernel: Kernel): Word[] {
  const { bits, words } = kernel;
  tabulate(kernel);
  const sum: Word[] = Array(2 * words + 1).fill(ZERO);
  for (let from = 32 - WINDOW; from >= 0; from -= WINDOW) {
    // A word is shifted just before this round first adds to it, so it is fetched only once.
    let shifted = Math.ceil((2 * bits - 1) / 32);
    const shiftDownTo = (lowest: number): void => {
      for (; shifted > lowest; shifted--) {
        const [word, below = ZERO] = [sum[shifted - 1], sum[shifted - 2]];
        sum[shifted - 1] = kernel.xorShifted(kernel.shift(word, WINDOW), below, WINDOW - 32);
      }
    };
    for (let j = words - 1; j >= 0; j--) {
      if (32 * j + from >= bits) continue;
      kernel.explain(
        `Comb: add u·b at word ${j}, for u = bits ${from} to ${from + WINDOW - 1} of a[${j}].`,
      );
      shiftDownTo(j);
      const digits = kernel.operand('a', j);
      const entry = kernel.entry(COMB_TABLE, 4 * strideWords(bits), digits, from, WINDOW);
      const width = bits + Math.min(WINDOW, bits - 32 * j - from) - 1;
      for (let i = entryWords(bits) - 1; i >= 0; i--) {
        sum[j + i] = kernel.xor(sum[j + i], kernel.load(entry, i, lowBits(width - 32 * i)));
      }
    }
  }
  return sum;
}
