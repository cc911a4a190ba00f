// One set of operations for either kind of field.
import type { Random } from '../base';
import { invertMod, invertPolynomial, mod, multiplyPolynomials, type Field } from './fields';

export interface FieldOperations {
  /** The sum of so many ones. */
  whole(count: bigint): bigint;
  add(a: bigint, b: bigint): bigint;
  sub(a: bigint, b: bigint): bigint;
  mul(a: bigint, b: bigint): bigint;
  /** Zero for zero, as in the hardware. */
  invert(a: bigint): bigint;
  power(a: bigint, exponent: bigint): bigint;
}

export function operationsIn(field: Field): FieldOperations {
  const { modulus: p } = field;
  const prime = field.kind === 'prime';
  const mul: FieldOperations['mul'] = (a, b) =>
    prime ? (a * b) % p : multiplyPolynomials(a, b, field);
  return {
    whole: (count) => mod(count, prime ? p : 2n),
    add: (a, b) => (prime ? (a + b) % p : a ^ b),
    sub: (a, b) => (prime ? mod(a - b, p) : a ^ b),
    mul,
    invert: (a) => a && (prime ? invertMod(a, p) : invertPolynomial(a, field)),
    power: (a, exponent) =>
      [...exponent.toString(2)].reduce((r, bit) => mul(mul(r, r), bit === '1' ? a : 1n), 1n),
  };
}

export const sizeOf = ({ kind, bits, modulus }: Field): bigint =>
  kind === 'prime' ? modulus : 1n << BigInt(bits);

/** From 1 to `limit` − 1. */
export function randomBelow(limit: bigint, random: Random): bigint {
  let value = 0n;
  for (let span = 1n; span < limit << 16n; span <<= 16n)
    value = (value << 16n) | BigInt(random(2 ** 16));
  return 1n + (value % (limit - 1n));
}

/** Cipolla's square root in GF(p), if there is one. */
export function squareRootMod(value: bigint, field: Field): bigint | undefined {
  const { add, sub, mul, power } = operationsIn(field);
  const half = field.modulus >> 1n;
  if (value === 0n) return 0n;
  if (power(value, half) !== 1n) return undefined;
  let t = 0n;
  while (power(sub(mul(t, t), value), half) === 1n) t++;
  const square = sub(mul(t, t), value);
  if (square === 0n) return t;
  let [u, v] = [1n, 0n];
  for (const bit of (half + 1n).toString(2)) {
    [u, v] = [add(mul(u, u), mul(square, mul(v, v))), mul(2n * u, v)];
    if (bit === '1') [u, v] = [add(mul(u, t), mul(square, v)), add(u, mul(v, t))];
  }
  return u;
}
