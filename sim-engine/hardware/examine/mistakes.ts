// Names the mistake that explains a unit's wrong answers, if a known one does.
import { formatCount } from '../../base';
import { bitLength, CURVES, mod, sizeOf, type Field } from '../../math';
import {
  answerer,
  describeArithmetic,
  halved,
  isPowerOfTwo,
  isProduct,
  isUnreduced,
  recognise,
  times,
  type Arithmetic,
} from './arithmetic';
import type { Answer, Operands } from './rig';

export interface Trial extends Answer {
  operands: Operands;
  expected: bigint;
}

export interface Setting {
  arithmetic: Arithmetic;
  field: Field;
  widths: Parameters<typeof recognise>[2];
  /** Whether any function explained the first answers. */
  isRecognised: boolean;
  hasModulus: boolean;
}

type Wrong = Required<Pick<Trial, 'got' | 'operands' | 'expected'>> & Trial;

const LOOKED_AT = 40;

/** A carry that is lost at one place takes a power of two off the sum, before or after its reduction. */
function losesCarry({ got, expected }: Wrong, { field, arithmetic, widths }: Setting): boolean {
  if (field.kind === 'binary' || field.bits < 32) return false;
  const missing = mod(expected - got, field.modulus);
  const scaled = (missing << BigInt(arithmetic.shift ?? 0)) % field.modulus;
  const powers = new Set(
    Array.from({ length: 2 * widths.operands[0] + 2 }, (_, i) => (1n << BigInt(i)) % field.modulus),
  );
  return (
    isPowerOfTwo(expected ^ got) ||
    [missing, scaled].some((each) => powers.has(each) || powers.has(field.modulus - each))
  );
}

/** The power k for which got = expected · 2^k, nearest to zero first. */
function powerBetween({ got, expected }: Wrong, { field }: Setting): number | undefined {
  let [down, up] = [expected, expected];
  for (let k = 1; k <= (field.bits < 32 ? 2 : 2 * field.bits + 64) && expected !== 0n; k++) {
    [down, up] = [halved(down, field), times(up, 2n, field)];
    if (got === down || got === up) return got === up ? k : -k;
  }
  return undefined;
}

function elsewhere(trials: Trial[], { field, widths }: Setting): string | undefined {
  const samples = trials.slice(-12);
  for (const curve of CURVES.filter(
    (each) => each.field.modulus !== field.modulus && each.field.bits === field.bits,
  )) {
    const match = recognise(samples, curve.field, widths);
    if (match.score > samples.length / 2)
      return `It computes ${describeArithmetic(match, curve.field)} for ${curve.id}, whose field is another.`;
  }
  return undefined;
}

/** The failure that shows it best, and the mistake. */
export function diagnose(trials: Trial[], setting: Setting): { trial: Trial; hint?: string } {
  const { field, arithmetic, widths, isRecognised, hasModulus } = setting;
  const failed = trials.filter(({ got, expected }) => got !== expected);
  const hung = failed.find(({ got }) => got === undefined);
  if (hung)
    return {
      trial: hung,
      hint: `It had not finished after ${formatCount(hung.latency)} cycles, and was stopped. Check what ends its loop, and what sets done.`,
    };
  // The last are random, and so free of the accidents that special operands bring.
  const wrong = failed.slice(-LOOKED_AT) as Wrong[];
  const answer = answerer(arithmetic, field);
  const withoutTop = (value: bigint): bigint => BigInt.asUintN(field.bits - 1, value);
  const power = powerBetween(wrong.at(-1)!, setting);
  const two = field.kind === 'prime' ? '2' : 'x';
  const mistakes: [(each: Wrong) => boolean, string][] = [
    [
      ({ after, expected }) => after === expected,
      'Done comes a cycle too soon: the right result stands one cycle later.',
    ],
    [
      ({ got, expected }) => isUnreduced(got, expected, field, widths.result),
      arithmetic.does === 'subtract'
        ? 'The last correction is missing: a difference below zero needs the modulus added.'
        : wrong.every(({ got }) => got === field.modulus)
          ? 'The last subtraction is left out when the result equals the modulus: compare with >=, not >.'
          : 'The last subtraction is missing: these results are too large by the modulus, or that with the top bit cut off.',
    ],
    [
      ({ got, operands: [a, b] }) =>
        field.kind === 'prime' &&
        isProduct(arithmetic) &&
        got === BigInt.asUintN(widths.result, a * (arithmetic.does === 'square' ? a : b)),
      'It is the product of two integers, and is not reduced at all.',
    ],
    [
      ({ got, operands: [a, b] }) =>
        got === answer([withoutTop(a), b]) || got === answer([a, withoutTop(b)]),
      `The top bit of an operand is left out, so the loop ends one round too soon${arithmetic.shift ? `. That also gives a wrong power of two: ${two}^−${arithmetic.shift}` : ''}.`,
    ],
    [
      (each) => power !== undefined && powerBetween(each, setting) === power,
      `A wrong power of two: the result is the right one times ${two}^${`${power}`.replace('-', '−')}. Count the rounds of the loop.`,
    ],
    [
      (each) => losesCarry(each, setting),
      'A lost carry: the result is off by one power of two. Check that each sum has a bit for its carry.',
    ],
  ];
  for (const [fits, hint] of mistakes) {
    if (wrong.filter(fits).length > wrong.length / 2) return { trial: wrong.findLast(fits)!, hint };
  }
  const isSmall = ({ operands }: Trial): boolean =>
    operands.every((each) => 2 * bitLength(each) < field.bits);
  const trial = wrong.at(-1)!;
  const otherField = elsewhere(trials, setting);
  if (otherField) return { trial, hint: otherField };
  if (
    isRecognised &&
    field.kind === 'prime' &&
    !failed.some(isSmall) &&
    trial.got < 2n * sizeOf(field)
  )
    return {
      trial,
      hint: 'It is right on small operands and wrong on large ones, which points to a lost carry. Check that each sum has a bit for its carry, and is reduced before it is stored.',
    };
  if (isRecognised && field.kind === 'binary' && !failed.some(isSmall))
    return {
      trial,
      hint: 'It is right while the product fits in the field, so its reduction is wrong, or is for another polynomial.',
    };
  if (isRecognised) return { trial };
  const unknown = `Its results are no product, square, sum or difference in this field.${hasModulus ? '' : ' It has no port for the modulus, so it may be made for another.'}`;
  return { trial, hint: unknown };
}
