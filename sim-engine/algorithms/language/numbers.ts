// Whole numbers that are worked out while a text is compiled.
import { quote } from '../../base';
import { bitLength } from '../../math';
import { refuse } from './lines';

const MOST_BITS = 4096;

type Operator = (a: bigint, b: bigint) => bigint | boolean;

const divisor = (b: bigint): bigint => b || refuse('This divides by zero.');
const remainder = (a: bigint, b: bigint): bigint => ((a % divisor(b)) + b) % b;

/** From the loosest to the tightest. */
const LEVELS: Record<string, Operator>[] = [
  { or: (a, b) => !!(a || b) },
  { and: (a, b) => !!(a && b) },
  {
    '==': (a, b) => a === b,
    '!=': (a, b) => a !== b,
    '<=': (a, b) => a <= b,
    '>=': (a, b) => a >= b,
    '<': (a, b) => a < b,
    '>': (a, b) => a > b,
  },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => (a - remainder(a, b)) / b, mod: remainder },
];
const COMPARISON = 2;

const tooLarge = (): never => refuse(`A number has more than ${MOST_BITS} bits.`);

function raised(base: bigint, exponent: bigint): bigint {
  if (exponent < 0n) refuse('An exponent is below zero.');
  return BigInt(bitLength(base) - 1) * exponent > MOST_BITS ? tooLarge() : base ** exponent;
}

/** A comparison gives 1 or 0, and a division rounds down. */
export function evaluate(text: string, valueOf: (name: string) => bigint): bigint {
  const tokens = text.match(/\w+|[=!<>]=|\S/g) ?? [];
  const misread = (): never => refuse(`${quote(text)} is not a number that can be worked out.`);
  const takes = (token: string): boolean => tokens[0] === token && !!tokens.shift();
  if (tokens.length > 200) misread();
  const factor = (): bigint => {
    if (takes('-')) return -factor();
    let value: bigint;
    if (takes('(')) {
      value = level(0);
      if (!takes(')')) misread();
    } else {
      const token = tokens.shift() ?? '';
      if (/^(\d+|0x[\da-f]+)$/i.test(token)) value = BigInt(token);
      else value = /^[a-z]/i.test(token) ? valueOf(token) : misread();
    }
    return takes('^') ? raised(value, factor()) : value;
  };
  const level = (depth: number): bigint => {
    if (depth === LEVELS.length) return factor();
    if (depth === COMPARISON && takes('not')) return BigInt(!level(depth));
    let value = level(depth + 1);
    while (Object.hasOwn(LEVELS[depth], tokens[0] ?? '')) {
      value = BigInt(LEVELS[depth][tokens.shift()!](value, level(depth + 1)));
      if (bitLength(value) > MOST_BITS) tooLarge();
    }
    return value;
  };
  const value = level(0);
  return tokens.length > 0 ? misread() : value;
}
