import { lowTerms, type Field } from '../../../math';
import { lowBits, ZERO, type Kernel, type Word } from './kernel';

/**
 * Reduces a product a word at a time, from the top: x^m is the sum of the polynomial's low terms,
 * so each word above x^m is added once for each term, further down.
 */
export function reduce(kernel: Kernel, field: Field, product: Word[]): Word[] {
  const m = field.bits;
  const terms = lowTerms(field);
  const words = [...product];
  // Karatsuba's sums cancel above x^(2m − 2), which their masks cannot know.
  words.forEach((word, i) => {
    if (word.constant === undefined) word.mask = (word.mask & lowBits(2 * m - 1 - 32 * i)) >>> 0;
  });
  const fold = (high: Word, power: number): void => {
    for (const term of terms) {
      const at = power - m + term;
      const [i, by] = [Math.floor(at / 32), at % 32];
      words[i] = kernel.xorShifted(words[i], high, by);
      words[i + 1] = kernel.xorShifted(words[i + 1] ?? ZERO, high, by - 32);
    }
  };
  const sum = terms.map((term) => (term > 1 ? `x^${term}` : term ? 'x' : '1')).join(' + ');
  kernel.explain(`Reduce: x^${m} = ${sum}.`);
  for (let i = words.length - 1; 32 * (i + 1) > m; i--) {
    const kept = Math.max(0, m - 32 * i);
    // A term close to x^m lands in the word that it came from, which then needs another round.
    while (words[i].mask & ~lowBits(kept)) {
      const high = kernel.shift(words[i], -kept);
      words[i] = kernel.and(words[i], lowBits(kept));
      fold(high, 32 * i + kept);
    }
  }
  return words.slice(0, kernel.words);
}
