// The functions that a unit may compute, and which of them its answers show.
import { mod, multiplyPolynomials, type Field } from '../../math';
import type { UnitFunction } from '../../designs';
import type { Operands } from './rig';

/** A product or a square carries a factor 2^−shift, or in a binary field x^−shift. */
export interface Arithmetic {
  does: UnitFunction;
  shift?: number;
}

export const isProduct = ({ does }: Arithmetic): boolean => does !== 'add' && does !== 'subtract';

export function times(a: bigint, b: bigint, field: Field): bigint {
  return field.kind === 'prime' ? (a * b) % field.modulus : multiplyPolynomials(a, b, field);
}

export function halved(value: bigint, { kind, modulus }: Field): bigint {
  return (value & 1n ? (kind === 'prime' ? value + modulus : value ^ modulus) : value) >> 1n;
}

export function answerer(
  { does, shift = 0 }: Arithmetic,
  field: Field,
): (operands: Operands) => bigint {
  let factor = 1n;
  for (let i = 0; i < shift; i++) factor = halved(factor, field);
  return ([a, b]) => {
    if (does === 'add' || does === 'subtract')
      return field.kind === 'binary' ? a ^ b : mod(does === 'add' ? a + b : a - b, field.modulus);
    const product = times(a, does === 'square' ? a : b, field);
    return shift ? times(product, factor, field) : product;
  };
}

export interface Sample {
  operands: Operands;
  got?: bigint;
}

/** Whether a result is one modulus off, or that with its top cut off. */
export function isUnreduced(
  got: bigint,
  expected: bigint,
  { kind, modulus }: Field,
  bits: number,
): boolean {
  const offsets =
    kind === 'prime'
      ? [expected + modulus, expected - modulus, expected + 2n * modulus]
      : [expected ^ modulus];
  return got !== expected && offsets.some((each) => BigInt.asUintN(bits, each) === got);
}

export const isPowerOfTwo = (value: bigint): boolean => value > 0n && !(value & (value - 1n));

/** In a small field too many values are a power of two apart for that to mean anything. */
const isCarryShort = (got: bigint, expected: bigint, { kind, bits, modulus }: Field): boolean =>
  kind === 'prime' && bits >= 32 && isPowerOfTwo(mod(expected - got, modulus));

export interface Match extends Arithmetic {
  /** A right answer counts 1, and one that only lacks its last reduction or one carry a half. */
  score: number;
}

/**
 * The function that explains the most answers. In a small field several powers of two are the same
 * factor: then none is preferred, and next the first from the operands' width on.
 */
export function recognise(
  samples: Sample[],
  field: Field,
  { operands, result }: { operands: number[]; result: number },
): Match {
  const score = (expected: bigint[]): number =>
    samples.reduce(
      (sum, { got }, i) =>
        sum +
        (got === expected[i]
          ? 1
          : got !== undefined &&
              (isUnreduced(got, expected[i], field, result) ||
                isCarryShort(got, expected[i], field))
            ? 0.5
            : 0),
      0,
    );
  const answers = (does: UnitFunction): bigint[] =>
    samples.map((each) => answerer({ does }, field)(each.operands));
  const plain: UnitFunction[] =
    operands.length > 1 ? ['multiply', 'add', 'subtract', 'square'] : ['square'];
  const matches = plain.map((does): Match => ({ does, score: score(answers(does)) }));
  const shifted: Match[] = [];
  for (let [shift, products] = [1, answers(plain[0])]; shift <= 2 * operands[0] + 64; shift++) {
    products = products.map((each) => halved(each, field));
    shifted.push({
      does: operands.length > 1 ? 'montgomery' : 'square',
      shift,
      score: score(products),
    });
  }
  matches.push(...shifted.slice(operands[0] - 1), ...shifted.slice(0, operands[0] - 1).reverse());
  return matches.reduce((best, each) => (each.score > best.score ? each : best));
}

/** `a · b · 2^−256 mod p` */
export function describeArithmetic({ does, shift }: Arithmetic, { kind, bits }: Field): string {
  const sum = {
    multiply: 'a · b',
    montgomery: 'a · b',
    square: 'a²',
    add: 'a + b',
    subtract: 'a − b',
  }[does];
  return `${sum}${shift ? ` · ${kind === 'prime' ? 2 : 'x'}^−${shift}` : ''} ${kind === 'prime' ? 'mod p' : `in GF(2^${bits})`}`;
}
