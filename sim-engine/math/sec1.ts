// A point as one string of bytes: SEC 1, version 2, section 2.3.4, with ANSI X9.62's hybrid form.
import { InputError } from '../base';
import { sizeOf } from './arithmetic';
import type { Curve, Point } from './curve';
import { modelOf } from './models';

const digitsOfCoordinate = ({ field }: Curve): number => 2 * Math.ceil(field.bits / 8);

export const hasSec1 = (curve: Curve): boolean => modelOf(curve).compression !== undefined;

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

/** For digits that `isSec1` takes. A point with both coordinates may yet be off the curve. */
export function decodeSec1(curve: Curve, digits: string): Point {
  const n = digitsOfCoordinate(curve);
  const [form, x, y] = [digits.slice(0, 2), digits.slice(2, 2 + n), digits.slice(2 + n) || '0'].map(
    (part) => BigInt(`0x${part}`),
  );
  if (form === 4n) return { x, y };
  const { pointsAt, signOf } = modelOf(curve).compression!;
  const candidates = form > 4n ? [{ x, y }] : x < sizeOf(curve.field) ? pointsAt(curve, x) : [];
  const point = candidates.find((each) => signOf(curve, each) === (form & 1n));
  if (point) return point;
  throw new InputError(
    form < 4n
      ? `The point is not on the curve ${curve.id}: no y goes with its x.`
      : `The point begins with 0${form}, which does not go with its y.`,
    'point',
  );
}
