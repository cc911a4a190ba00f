// What units in GF(2^m) share.
import { lowTerms, type Field } from '../../math';
import type { ModuleParameters } from '../../model';
import type { UnitSetting } from '../kind';

export function fieldParameters(field: Field): ModuleParameters {
  const terms = lowTerms(field);
  return { M: field.bits, TERMS: terms.length, EXPONENTS: terms };
}

/** The bits of one operand that ls_digit_array takes in a cycle. */
export const DIGIT: UnitSetting = {
  range: ({ bits }) => [1, bits],
  usual: ({ bits }) => Math.min(16, bits),
};

/** Where ls_karatsuba stops splitting. */
export const SCHOOLBOOK_BITS = 16;

/** The bit products at the leaves of ls_karatsuba's recursion, and the bits that it adds on the way. */
export function karatsubaTerms(bits: number): [products: number, sums: number] {
  if (bits <= SCHOOLBOOK_BITS) return [bits * bits, 0];
  const low = 2 ** (Math.ceil(Math.log2(bits)) - 1);
  const [lows, highs] = [karatsubaTerms(low), karatsubaTerms(bits - low)];
  return [2 * lows[0] + highs[0], 2 * lows[1] + highs[1] + bits];
}
