// A point as one string of bytes: SEC 1, version 2, section 2.3.4, with ANSI X9.62's hybrid form.
import { InputError } from '../errors';
import { arithmeticOf, sizeOf, squareRootMod } from './arithmetic';
import type { Curve, Point } from './curves';
import { solveQuadratic, squareRootPolynomial } from './fields';

const digitsOfCoordinate = ({ field }: Curve): number => 2 * Math.ceil(field.bits / 8);

export const hasSec1 = ({ kind }: Curve): boolean => kind === 'weierstrass' || kind === 'binary';

/** Whether hexadecimal digits have the first byte and the length of a point on this curve. */
export function isSec1(curve: Curve, digits: string): boolean {
  const n = digitsOfCoordinate(curve);
  const form = new RegExp(`^0([23][0-9a-f]{${n}}|[467][0-9a-f]{${2 * n}})$`, 'i');
  return hasSec1(curve) && form.test(digits);
}

export function describeSec1(curve: Curve): string {
  const bytes = digitsOfCoordinate(curve) / 2;
  return `${1 + 2 * bytes} bytes that begin with 04, or ${1 + bytes} that begin with 02 or 03`;
}

/** The bit that tells a point from its negative. */
function signOf({ field }: Curve, { x, y }: Point): bigint {
  const { mul, invert } = arithmeticOf(field);
  return (field.kind === 'prime' ? y : mul(y, invert(x))) & 1n;
}

function pointsAt({ field, a, b }: Curve, x: bigint): Point[] {
  const { add, sub, mul, invert } = arithmeticOf(field);
  if (x >= sizeOf(field)) return [];
  if (field.kind === 'prime') {
    const y = squareRootMod(add(mul(add(mul(x, x), a), x), b), field);
    return y === undefined ? [] : [y, sub(0n, y)].map((y) => ({ x, y }));
  }
  if (x === 0n) return [{ x, y: squareRootPolynomial(b, field) }];
  // Divided by x², the curve's equation is z² + z = x + a + b/x², for z = y/x.
  const z = solveQuadratic(x ^ a ^ mul(b, invert(mul(x, x))), field);
  return z === undefined ? [] : [z, z ^ 1n].map((z) => ({ x, y: mul(x, z) }));
}

/** For digits that `isSec1` takes. A point with both coordinates may yet be off the curve. */
export function decodeSec1(curve: Curve, digits: string): Point {
  const n = digitsOfCoordinate(curve);
  const [form, x, y] = [digits.slice(0, 2), digits.slice(2, 2 + n), digits.slice(2 + n) || '0'].map(
    (part) => BigInt(`0x${part}`),
  );
  if (form === 4n) return { x, y };
  const candidates = form < 4n ? pointsAt(curve, x) : [{ x, y }];
  const point = candidates.find((each) => signOf(curve, each) === (form & 1n));
  if (point) return point;
  throw new InputError(
    form < 4n
      ? `The point is not on the curve ${curve.id}: no y goes with its x.`
      : `The point begins with 0${form}, which does not go with its y.`,
    'point',
  );
}
