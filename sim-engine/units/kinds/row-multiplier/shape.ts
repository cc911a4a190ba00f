// How a row is laid out for a field, and which primes it can reduce by with adders.
import { mod, negatedInverse, type Field } from '../../../math';

/** A DSP48E1 multiplies 24 by 17 unsigned bits. */
export const [WIDE_SIDE, NARROW_SIDE] = [24, 17];
/** Up to this width a digit multiplies in LUTs. */
export const WIDEST_IN_LUTS = 4;
/** A digit that falls out of one pass needs this long to come round for the next, and a sum to settle. */
const LEAST_DIGITS = 6;
const MOST_TERMS = 4;
const LARGEST_NEAR = 31n;

export const limbFor = (digit: number): number => (digit > NARROW_SIDE ? NARROW_SIDE : WIDE_SIDE);

export const digitsFor = (bits: number, digit: number): number =>
  Math.max(LEAST_DIGITS, Math.ceil(bits / digit));

/** The prime is 2^bits − c. c is `near`, and the signed powers of two that lie a digit or more up. */
export interface SparseForm {
  near: bigint;
  /** Of `near`, modulo 2^digit. */
  inverse: bigint;
  terms: { power: number; negative: boolean }[];
}

export function sparseForm({ modulus, bits }: Field, digit: number): SparseForm | undefined {
  const terms: SparseForm['terms'] = [];
  let near = 0n;
  for (let rest = (1n << BigInt(bits)) - modulus, power = 0; rest > 0n; rest >>= 1n, power++) {
    // The non-adjacent form has the fewest terms.
    const sign = rest & 1n ? 2n - (rest & 3n) : 0n;
    rest -= sign;
    if (power < digit) near += sign << BigInt(power);
    else if (sign) terms.push({ power, negative: sign < 0n });
  }
  const suits =
    near * near === 1n ? terms.length <= MOST_TERMS : terms.length === 0 && near <= LARGEST_NEAR;
  if (!suits) return undefined;
  const radix = 1n << BigInt(digit);
  return { near, inverse: mod(-negatedInverse(mod(near, radix), digit), radix), terms };
}
