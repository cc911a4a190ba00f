// Integers as rows of words.
import { bitField, toHex } from '../../math';
import type { WordCell } from '../figure';

export const wordsOf = (value: bigint, bits: number, count: number): bigint[] =>
  Array.from({ length: count }, (_, i) => bitField(value, i * bits, bits));

export const joinWords = (words: bigint[], bits: number): bigint =>
  words.reduceRight((sum, word) => (sum << BigInt(bits)) + word, 0n);

/** A word that is `undefined` leaves its place empty. */
export function cellsOf(
  words: (bigint | undefined)[],
  bits: number,
  state: (index: number) => WordCell['state'] = () => undefined,
): (WordCell | undefined)[] {
  return words.map((word, i) =>
    word === undefined ? undefined : { text: toHex(word, bits), state: state(i) },
  );
}

export const subscript = (n: number): string =>
  [...String(n)].map((d) => '₀₁₂₃₄₅₆₇₈₉'[+d]).join('');
