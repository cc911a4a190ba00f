// Seeded curves of one's own, of any width. Above 12 bits the order must be given, so those are of
// families whose order has a formula.
import type { OwnCurve } from '../../sim-engine/designs/config/own';
import { InputError } from '../../sim-engine/base/errors';
import { operationsIn, randomBelow, sizeOf } from '../../sim-engine/math/arithmetic';
import type { Curve, Point } from '../../sim-engine/math/curve';
import type { Field } from '../../sim-engine/math/fields';
import { bitLength } from '../../sim-engine/math/integers';
import { referenceMultiply } from '../../sim-engine/math/models';
import { CURVE_LIMITS, ownCurve } from '../../sim-engine/math/own-curve';
import { isIrreducible, isPrime } from '../../sim-engine/math/primes';
import type { Random } from '../../sim-engine/base/random';

/** Either side of the widths of words, limbs and doubles. */
const PRIME_BITS = [13, 15, 16, 17, 24, 31, 32, 33, 53, 63, 64, 65, 96, 127, 128, 129, 257, 521];
/** Odd degrees, most of which have a Koblitz curve with a large prime order. */
const KOBLITZ = [13, 17, 19, 23, 31, 33, 41, 47, 59, 63, 65, 67, 83, 97, 101, 107, 113, 127, 131];

function until<T>(draw: () => T | false | undefined): T {
  for (;;) {
    const value = draw();
    if (value) return value;
  }
}

const ofWidth = (bits: number, random: Random): bigint =>
  (1n << BigInt(bits - 1)) + randomBelow(1n << BigInt(bits - 1), random);

/** The curve through (x, y), with the base point `cofactor` times that. */
function through(field: Field, a: bigint, { x, y }: Point, order?: bigint, cofactor = 1n) {
  const { add, sub, mul } = operationsIn(field);
  const binary = field.kind === 'binary';
  const b = binary
    ? mul(y, x ^ y) ^ mul(mul(x, x), x ^ a)
    : sub(mul(y, y), mul(x, add(mul(x, x), a)));
  const curve = { kind: binary ? 'binary' : 'weierstrass', field, a, b } as Curve;
  const base = referenceMultiply(curve, cofactor, { x, y });
  if (typeof base === 'string') return undefined;
  const numbers = Object.entries({
    modulus: field.modulus,
    a,
    b,
    ...base,
    ...(order && { order }),
  });
  const texts = numbers.map(([name, value]) => [name, `0x${value.toString(16)}`]);
  return { field: field.kind, ...Object.fromEntries(texts) } as OwnCurve;
}

function small(kind: Field['kind'], random: Random) {
  const bits = 4 + random(CURVE_LIMITS.countedBits - 3);
  const [width, makesField] = kind === 'prime' ? [bits, isPrime] : [bits + 1, isIrreducible];
  const modulus = until(() => [ofWidth(width, random)].find(makesField));
  const field = { kind, bits, modulus };
  const [a, x, y] = [0, 1, 2].map(() => BigInt(random(Number(sizeOf(field)))));
  return through(field, a, { x, y });
}

/** y² = x³ + b has p + 1 points where 3 divides that, and y² = x³ + ax where 4 does. */
function supersingular(random: Random) {
  const bits = PRIME_BITS[random(PRIME_BITS.length)];
  const order = until(() => [ofWidth((bits >> 1) + 4, random) | 1n].find(isPrime));
  const step = (random(2) ? 6n : 4n) * order;
  for (let tries = 4 * bits; tries > 0; tries--) {
    const modulus = (ofWidth(bits, random) / step) * step - 1n;
    if (bitLength(modulus) !== bits || !isPrime(modulus)) continue;
    const field = { kind: 'prime', bits, modulus } as const;
    const { sub, mul, invert } = operationsIn(field);
    const [x, y] = [0, 1].map(() => randomBelow(modulus, random));
    const a = step === 6n * order ? 0n : sub(mul(mul(y, y), invert(x)), mul(x, x));
    return through(field, a, { x, y }, order, (modulus + 1n) / order);
  }
}

/** y² + xy = x³ + ax² + 1 has 2^m + 1 − V(m) points, for a Lucas sequence V. */
function koblitz(random: Random) {
  const [bits, a] = [KOBLITZ[random(KOBLITZ.length)], BigInt(random(2))];
  const trace = 2n * a - 1n;
  let [before, lucas] = [2n, trace];
  for (let m = 1; m < bits; m++) [before, lucas] = [lucas, trace * lucas - 2n * before];
  const count = (1n << BigInt(bits)) + 1n - lucas;
  let order = count;
  for (let factor = 2n; factor < 5000n; factor++)
    while (order > factor && order % factor === 0n) order /= factor;
  if (!isPrime(order)) return undefined;
  const term = () => 1n << BigInt(1 + random(bits - 1));
  const sparse = () => (1n << BigInt(bits)) | term() | term() | term() | 1n;
  const field = {
    kind: 'binary',
    bits,
    modulus: until(() => [sparse()].find(isIrreducible)),
  } as const;
  const { mul, invert, power } = operationsIn(field);
  const point = until(() => {
    // With y = xz, z² + z = c, which the half-trace solves if anything does.
    const x = randomBelow(sizeOf(field), random);
    const c = x ^ a ^ invert(mul(x, x));
    let z = c;
    for (let i = 1; i < bits; i += 2) z = power(z, 4n) ^ c;
    return (mul(z, z) ^ z) === c && { x, y: mul(x, z) };
  });
  return through(field, a, point, order, count / order);
}

export function randomCurve(kind: Field['kind'], random: Random): OwnCurve {
  const large = kind === 'prime' ? supersingular : koblitz;
  return until(() => {
    const text = random(2) ? small(kind, random) : large(random);
    try {
      return text && ownCurve(text) && text;
    } catch (error) {
      if (!(error instanceof InputError && /singular|4√q/.test(error.message))) throw error;
    }
  });
}

/** Small, so that its points can be counted. */
export function randomEdwardsCurve(random: Random): OwnCurve {
  return until(() => {
    const bits = 5 + random(CURVE_LIMITS.countedBits - 4);
    const modulus = until(() => [ofWidth(bits, random)].find(isPrime));
    const { add, sub, mul, invert } = operationsIn({ kind: 'prime', bits, modulus });
    const [root, x, y] = [0, 1, 2].map(() => 1n + randomBelow(modulus - 1n, random));
    const a = modulus % 4n === 1n && random(2) ? modulus - 1n : mul(root, root);
    const [xx, yy] = [mul(x, x), mul(y, y)];
    const d = mul(sub(add(mul(a, xx), yy), 1n), invert(mul(xx, yy)));
    const texts = Object.entries({ modulus, a, d, x, y }).map(([name, value]) => [
      name,
      `${value}`,
    ]);
    const text = { field: 'prime', ...Object.fromEntries(texts) } as OwnCurve;
    try {
      return ownCurve(text) && text;
    } catch (error) {
      if (!(error instanceof InputError && /not be a square/.test(error.message))) throw error;
    }
  });
}
