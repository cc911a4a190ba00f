// Twisted Edwards curves. With a square and d not, the addition law has no exceptions.
import { squareRootMod } from '../../arithmetic';
import type { Curve, Point } from '../../curve';
import { invertMod, mod } from '../../fields';
import { fromLittleEndian, toLittleEndian } from '../../integers';
import { multiple, type CurveModel, type GroupLaw } from '../model';

const law: GroupLaw = {
  add({ a, b: d, field: { modulus: p } }, P, Q) {
    const t = (((d * P.x * Q.x) % p) * P.y * Q.y) % p;
    const inverse = invertMod((1n + t) * (1n - t), p);
    return {
      x: mod((P.x * Q.y + P.y * Q.x) * (1n - t) * inverse, p),
      y: mod((P.y * Q.y - a * P.x * Q.x) * (1n + t) * inverse, p),
    };
  },
  negate: ({ field }, { x, y }) => ({ x: mod(-x, field.modulus), y }),
  neutral: { x: 0n, y: 1n },
};

/** RFC 8032's strings have y, lowest byte first, and the lowest bit of x at the top. */
const bytesOf = ({ field }: Curve): number => Math.ceil((field.bits + 1) / 8);

export const encodeEdwards = (curve: Curve, { x, y }: Point): string =>
  toLittleEndian(y | ((x & 1n) << BigInt(8 * bytesOf(curve) - 1)), bytesOf(curve));

/** Section 5.1.3. */
export function decodeEdwards(curve: Curve, digits: string): Point | undefined {
  const { a, b: d, field } = curve;
  const [p, top] = [field.modulus, 8 * bytesOf(curve) - 1];
  if (digits.length !== 2 * bytesOf(curve) || /[^\da-f]/i.test(digits)) return undefined;
  const whole = fromLittleEndian(digits);
  const [y, sign] = [BigInt.asUintN(top, whole), whole >> BigInt(top)];
  const x = squareRootMod(mod((y * y - 1n) * invertMod(d * y * y - a, p), p), field);
  if (y >= p || x === undefined || (x === 0n && sign)) return undefined;
  return { x: (x & 1n) === sign ? x : p - x, y };
}

export const edwards: CurveModel = {
  equation: 'ax² + y² = 1 + dx²y²',
  coefficients: ['a', 'd'],
  element: 'Point P',
  coordinates: ['x', 'y'],
  law,
  multiply: (curve, scalar, point) => multiple(law, curve, scalar, point),
  holds: ({ a, b: d, field }, { x, y }) =>
    mod(a * x * x + y * y - 1n - d * x * x * y * y, field.modulus) === 0n,
  decode: decodeEdwards,
};
