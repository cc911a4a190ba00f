// A person's own curve: from the numbers that they typed to a Curve, or to the reason why not.
import { InputError, quote } from '../base';
import { operationsIn, sizeOf, squareRootMod } from './arithmetic';
import { sameResult, type Curve, type Point } from './curve';
import { lowTerms, type Field } from './fields';
import { bitLength, parseHex } from './integers';
import { isOnCurve, referenceMultiply } from './models';
import { isIrreducible, isPrime } from './primes';

export interface CurveText {
  field: Field['kind'];
  modulus: string;
  a: string;
  b?: string;
  /** In place of b, for the twisted Edwards curve ax² + y² = 1 + dx²y². */
  d?: string;
  x: string;
  y: string;
  /** Of the base point. On a small field it is counted if it is left out. */
  order?: string;
}

export const CURVE_LIMITS = {
  bits: { prime: [4, 521], binary: [4, 409] },
  /** Up to here the points are counted, so any order and any polynomial will do. */
  countedBits: 12,
  terms: 5,
  characters: 1000,
};

const NAMES = {
  modulus: 'The modulus',
  a: 'a',
  b: 'b',
  d: 'd',
  x: 'x',
  y: 'y',
  order: 'The order',
};
type CurveEntry = keyof typeof NAMES;

export const isOwnCurve = (id: string): boolean => /^\s*own(-[\da-f]+)?\s*$/i.test(id);

function refuse(entry: CurveEntry, message: string): never {
  throw new InputError(message, `curve.${entry}`);
}

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** A sum of powers of x (or z, or t), or for a prime field of multiples and powers of two. */
function parseSum(text: string, binary: boolean): bigint | undefined {
  const power = binary ? /^\+?(?:[xzt](?:\^(\d{1,3}))?|(1))$/i : /^([-+]?)(?:2\^(\d{1,3})|(\d+))$/;
  const terms = text.split(/(?=[-+])/).map((term) => power.exec(term));
  if (!terms.every((term) => term !== null)) return undefined;
  if (binary)
    return terms.reduce((sum, [, n = '1', one]) => sum ^ (one ? 1n : 1n << BigInt(n)), 0n);
  return terms.reduce(
    (sum, [, sign, n, plain]) => sum + BigInt(`${sign}1`) * (n ? 1n << BigInt(n) : BigInt(plain)),
    0n,
  );
}

/**
 * Decimal, unless it has 0x or a hexadecimal letter. Digits alone in groups, as standards print
 * hexadecimal, could be either.
 */
function parseNumber(entry: CurveEntry, typed: string, polynomial: boolean): bigint {
  const what = NAMES[entry];
  if (typed.length > CURVE_LIMITS.characters)
    refuse(entry, `${what} is longer than ${CURVE_LIMITS.characters} characters.`);
  const text = typed
    .replace(/[−–]/g, '-')
    .replaceAll('**', '^')
    .replace(
      /[⁰¹²³⁴-⁹]+/g,
      (raised) => `^${[...raised].map((digit) => SUPERSCRIPTS.indexOf(digit)).join('')}`,
    )
    .trim();
  if (!text) refuse(entry, `${what} is empty.`);
  if (/^(0x|[\d\s:_]*[a-f][\da-f\s:_]*$)/i.test(text))
    return parseHex(text, what, `curve.${entry}`);
  if (/^\d{1,3}([\s,_]\d{3})+$/.test(text)) return BigInt(text.replace(/\D/g, ''));
  if (/^\d+([\s:_]+\d+)+$/.test(text))
    refuse(
      entry,
      `${what} could be decimal or hexadecimal. Put 0x before it, or take out the gaps.`,
    );
  const bare = text.replace(/[\s{}]/g, '');
  const forms = polynomial ? 'x^7 + x + 1' : '2^31 - 1';
  return (
    (/^\d+$/.test(bare) ? BigInt(bare) : parseSum(bare, polynomial)) ??
    refuse(
      entry,
      `${what} is not a number: ${quote(text)}. Write decimal, 0x and hexadecimal, or a sum like ${forms}.`,
    )
  );
}

export function parseField({
  field: kind,
  modulus: typed,
}: Pick<CurveText, 'field' | 'modulus'>): Field {
  const binary = kind === 'binary';
  const modulus = parseNumber('modulus', typed, binary);
  const bits = modulus > 0n ? bitLength(modulus) - Number(binary) : 0;
  const [fewest, most] = CURVE_LIMITS.bits[kind];
  if (bits < fewest || bits > most)
    refuse('modulus', `The field has ${bits} bits; a ${kind} field may have ${fewest} to ${most}.`);
  const field = { kind, bits, modulus };
  if (!binary) return isPrime(modulus) ? field : refuse('modulus', 'The modulus is not prime.');
  if (bits > CURVE_LIMITS.countedBits && lowTerms(field).length >= CURVE_LIMITS.terms)
    refuse(
      'modulus',
      `Above degree ${CURVE_LIMITS.countedBits} the polynomial may have at most ${CURVE_LIMITS.terms} terms.`,
    );
  return isIrreducible(modulus)
    ? field
    : refuse('modulus', 'The polynomial is not irreducible, so it makes no field.');
}

function parseElement(field: Field, entry: CurveEntry, typed: string): bigint {
  const value = parseNumber(entry, typed, field.kind === 'binary');
  const size = sizeOf(field);
  if (value >= size || value <= -size) {
    const rule =
      field.kind === 'prime'
        ? 'it must be less than p'
        : `its degree must be less than ${field.bits}`;
    refuse(entry, `${NAMES[entry]} is not reduced: ${rule}.`);
  }
  return value < 0n ? value + size : value;
}

/** With infinity. Each x has as many points as its quadratic in y has roots. */
function countPoints({ kind, field, a, b }: Curve): bigint {
  const { add, sub, mul, invert } = operationsIn(field);
  const elements = Array.from({ length: Number(sizeOf(field)) }, (_, i) => BigInt(i));
  const binary = field.kind === 'binary';
  const solvable = new Set(elements.map((y) => add(mul(y, y), binary ? y : 0n)));
  return elements.reduce(
    (count, x) => {
      const xx = mul(x, x);
      const right = binary
        ? x ^ a ^ mul(b, invert(xx))
        : kind === 'edwards'
          ? mul(sub(1n, mul(a, xx)), invert(sub(1n, mul(b, xx))))
          : add(mul(add(xx, a), x), b);
      return count + ((binary ? x : right) === 0n ? 1n : solvable.has(right) ? 2n : 0n);
    },
    kind === 'edwards' ? 0n : 1n,
  );
}

function orderOf(curve: Curve, typed = ''): Pick<Curve, 'order' | 'cofactor'> {
  const given = typed.trim() ? parseNumber('order', typed, false) : undefined;
  const kills = (n: bigint): boolean =>
    sameResult(referenceMultiply(curve, n, curve.base), referenceMultiply(curve, 0n, curve.base));
  if (curve.field.bits <= CURVE_LIMITS.countedBits) {
    const count = countPoints(curve);
    let order = 2n;
    while (count % order !== 0n || !kills(order)) order++;
    if (given !== undefined && given !== order)
      refuse('order', `The base point’s order is ${order}, not ${given}.`);
    return { order, cofactor: count / order };
  }
  if (given === undefined)
    refuse(
      'order',
      `Give the base point’s order. It is counted only on fields of up to ${CURVE_LIMITS.countedBits} bits.`,
    );
  const q = sizeOf(curve.field);
  if (given > 2n * q || given < 2n || !kills(given))
    refuse('order', 'This is not the base point’s order: the point times it is not infinity.');
  if (!isPrime(given)) refuse('order', 'The order must be prime.');
  // Only one multiple of it then lies within Hasse's bounds.
  if (given * given <= 16n * q)
    refuse('order', 'The order must be more than 4√q, for a field of q elements.');
  return { order: given, cofactor: (q + 1n + given / 2n) / given };
}

/** FNV-1a, so that two curves share an id only if they are one. */
function fingerprint(numbers: bigint[]): string {
  const hash = [...numbers.join()].reduce(
    (sum, c) => Math.imul(sum ^ c.charCodeAt(0), 0x01000193),
    0x811c9dc5,
  );
  return (hash >>> 0).toString(16).padStart(8, '0');
}

function validate(text: CurveText): Curve {
  const field = parseField(text);
  const [prime, edwards] = [field.kind === 'prime', text.d !== undefined];
  if (edwards && (!prime || text.b !== undefined))
    refuse(
      'd',
      'A curve with d is a twisted Edwards curve, which is over a prime field and has no b.',
    );
  const [a, b, x, y] = (['a', edwards ? 'd' : 'b', 'x', 'y'] as const).map((entry) =>
    parseElement(field, entry, text[entry] ?? ''),
  );
  if (edwards) {
    const why = 'Only then can every two points be added by one formula.';
    if (!squareRootMod(a, field)) refuse('a', `a must be a square other than 0. ${why}`);
    if (squareRootMod(b, field) !== undefined) refuse('d', `d must not be a square. ${why}`);
    if (x === 0n) refuse('x', 'A base point with x = 0 has order 1 or 2.');
  } else if (prime ? (4n * a ** 3n + 27n * b ** 2n) % field.modulus === 0n : b === 0n)
    refuse('b', `The curve is singular: ${prime ? '4a³ + 27b²' : 'b'} is zero.`);
  const base: Point = { x, y };
  const curve: Curve = {
    id: `own-${fingerprint([BigInt(prime) + BigInt(edwards), field.modulus, a, b, x, y])}`,
    kind: edwards ? 'edwards' : prime ? 'weierstrass' : 'binary',
    field,
    scalarBits: field.bits,
    a,
    b,
    base,
    generated: true,
  };
  if (!isOnCurve(curve, base)) refuse('y', 'The base point is not on the curve.');
  const { order, cofactor } = orderOf(curve, text.order);
  return { ...curve, order, cofactor, scalarBits: Math.max(field.bits, bitLength(order!)) };
}

const REMEMBERED = 32;
const known = new Map<string, Curve>();

/** An InputError's field names the entry at fault, as `curve.modulus`. */
export function ownCurve(text: CurveText): Curve {
  const key = JSON.stringify([
    text.field,
    text.modulus,
    text.a,
    text.b,
    text.d,
    text.x,
    text.y,
    text.order,
  ]);
  if (known.size > REMEMBERED) known.clear();
  if (!known.has(key)) known.set(key, validate(text));
  return known.get(key)!;
}

/** A curve's numbers, as a person would type them. */
export function curveText({ kind, field, a, b, base, order }: Curve): CurveText {
  const small = field.bits <= CURVE_LIMITS.countedBits;
  const show = (value: bigint): string =>
    small || value < 10n ? String(value) : `0x${value.toString(16)}`;
  const powers = [field.bits, ...lowTerms(field)].map((n) => ['1', 'x'][n] ?? `x^${n}`);
  return {
    field: field.kind,
    modulus: field.kind === 'prime' ? show(field.modulus) : powers.join(' + '),
    a:
      field.kind === 'prime' && [1n, 3n].includes(field.modulus - a)
        ? String(a - field.modulus)
        : show(a),
    [kind === 'edwards' ? 'd' : 'b']: show(b),
    x: show(base.x),
    y: show(base.y),
    order: small ? undefined : show(order!),
  };
}
