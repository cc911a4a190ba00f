import { InputError, unlessRefused } from '../base';
import { sizeOf } from './arithmetic';
import type { Curve, Point, Result } from './curve';
import { bitField, bitLength, toHex, withoutSeparators } from './integers';
import { byCoordinate, coordinateBits, CURVE_MODELS, isOnCurve, modelOf } from './models';
import { DecimalError, formatInteger, parseInteger, type Notation } from './notation';
import { decodeSec1, describeSec1, hasSec1, isSec1 } from './sec1';

/** One scalar multiplication to perform: the inputs of a program for k·P, by their names. */
export type Job = { scalar: bigint; point: Point };

/** By coordinate. A point that is one string, as in SEC 1, has only `x`. */
export type PointText = Record<string, string>;
/** A job as it is stored. What is left out is the default. */
export interface JobText {
  scalar?: string;
  point?: PointText;
}
export type ResultText = PointText | Extract<Result, string>;

export const REFUSAL =
  'A divisor on the way is outside the frequent case that the explicit formulas cover, so the core gives no result.';

const COORDINATE_LISTS = Object.values(CURVE_MODELS).map(({ coordinates }) => coordinates);

/** One more than any point has, so that a vast text is refused without being listed. */
const MOST_PARTS = 5;

/** The first fractional bits of π: fixed for good, and about half of them are ones. */
const PI_BITS = 0x243f6a8885a308d313198a2e03707344a4093822299f31d0082efa98ec4e6c89452821e638d01377n;

/** A fixed scalar of the curve's full length, below the order wherever the order leaves room. */
export function defaultScalar(curve: Curve): bigint {
  const top = 1n << BigInt(curve.scalarBits - 1);
  // Wider curves take the bits twice.
  const low = bitField((PI_BITS << 320n) | PI_BITS, 640 - curve.scalarBits, curve.scalarBits - 1);
  // An order just above a power of two would force a long run of zeros.
  const room = (curve.order ?? 0n) - top;
  return top + (room > top >> 4n ? low % room : low);
}

export const referenceResult = (curve: Curve, { scalar, point }: Job): Result =>
  modelOf(curve).multiply(curve, scalar, point);

export function parseScalar(curve: Curve, text: string, notation: Notation = 'hex'): bigint {
  const scalar = parseInteger(text, notation, 'The scalar', 'scalar');
  if (bitLength(scalar) <= curve.scalarBits) return scalar;
  const message = `The scalar has ${bitLength(scalar)} bits; ${curve.id} takes at most ${curve.scalarBits}.`;
  const meant = notation === 'hex' && unlessRefused(() => parseScalar(curve, text, 'decimal'));
  if (!meant) throw new InputError(message, 'scalar');
  throw new DecimalError(
    `${message} It was read as hexadecimal, and would fit as decimal: for that, write ${toHex(meant, curve.scalarBits)}.`,
    'scalar',
  );
}

/** Why this is no point to multiply, if it is not. */
export function faultOf(curve: Curve, point: Point): string | undefined {
  const { field } = curve;
  const { coordinates, rfc7748 } = modelOf(curve);
  // RFC 7748 ignores the top bit, and reduces the rest.
  const bits = coordinateBits(curve);
  if (rfc7748)
    return bitLength(point.x) > bits ? `The point's x has more than ${bits} bits.` : undefined;
  const unreduced = coordinates.find((name) => point[name] >= sizeOf(field));
  if (unreduced) {
    const rule =
      field.kind === 'prime'
        ? 'it must be less than p'
        : `its degree must be less than ${field.bits}`;
    return `The point's ${unreduced} is not reduced: ${rule}.`;
  }
  return isOnCurve(curve, point) ? undefined : `The point is not on the curve ${curve.id}.`;
}

/** The numbers alone, whether or not they are on the curve. */
export function parseCoordinates(
  curve: Curve,
  text: PointText,
  notation: Notation,
  what: 'point' | 'result',
): Point {
  const [given, names] = [Object.keys(text).sort().join(), modelOf(curve).coordinates];
  if (given === names.toSorted().join())
    return byCoordinate(curve, (name) =>
      parseInteger(text[name], notation, `The ${what}'s ${name}`, what),
    );
  const digits = given === 'x' ? withoutSeparators(text.x) : '';
  if (isSec1(curve, digits)) return decodeSec1(curve, digits);
  const shape =
    names.length === 1
      ? `one coordinate, ${names[0].toUpperCase()}`
      : `${names.length === 2 ? 'two' : 'four'} coordinates with a comma between them: ${names.join().toUpperCase()}`;
  const sec1 = hasSec1(curve) ? ` Or it is in SEC 1's form: ${describeSec1(curve)}.` : '';
  const length = sec1 && /^([0-9a-f]{2})+$/i.test(digits) && digits.length / 2;
  const found =
    digits === '00'
      ? ' 00 is infinity, which has no coordinates.'
      : length && length > 1
        ? ` This has ${length} bytes, and begins with ${digits.slice(0, 2)}.`
        : '';
  throw new InputError(`On ${curve.id}, a ${what} is ${shape}.${sec1}${found}`, what);
}

export function parsePoint(curve: Curve, text: PointText, notation: Notation = 'hex'): Point {
  const point = parseCoordinates(curve, text, notation, 'point');
  const fault = faultOf(curve, point);
  if (!fault) return point;
  const meant = notation === 'hex' && unlessRefused(() => parsePoint(curve, text, 'decimal'));
  if (!meant) throw new InputError(fault, 'point');
  throw new DecimalError(
    `${fault} It was read as hexadecimal, and would be right as decimal: for that, write ${joinPoint(formatPoint(curve, meant))}.`,
    'point',
  );
}

/**
 * Splits "X,Y", with or without brackets, and names the parts by their number. Spaces alone
 * separate coordinates only if that gives as many as `curve` has.
 */
export function splitPoint(text: string, curve?: Curve, notation: Notation = 'hex'): PointText {
  const named = (parts: string[]): PointText => {
    const names = COORDINATE_LISTS.find(({ length }) => length === parts.length);
    return Object.fromEntries(parts.map((part, i) => [names?.[i] ?? i, part]));
  };
  const bare = text.trim().replace(/^[([](.*)[)\]]$/s, '$1');
  // RFC 7748's bytes may have commas between them.
  if (notation === 'bytes') return named([bare]);
  if (/[,;]/.test(bare)) return named(bare.split(/[,;]/, MOST_PARTS));
  const spaced = bare.trim().split(/(?<![:\s])\s+/, MOST_PARTS);
  if (spaced.length !== (curve ? modelOf(curve).coordinates.length : 2)) return named([bare]);
  // A SEC 1 string may be broken over two lines.
  const whole =
    curve &&
    isSec1(curve, withoutSeparators(bare)) &&
    !unlessRefused(() => parsePoint(curve, named(spaced), notation)) &&
    unlessRefused(() => parsePoint(curve, named([bare])));
  return named(whole ? [bare] : spaced);
}

/** The coordinates in their usual order, however the record has them. */
export function joinPoint(point: PointText, separator = ','): string {
  const names = [...new Set(COORDINATE_LISTS.flat())];
  return names.flatMap((name) => point[name] ?? []).join(separator);
}

export function formatPoint(curve: Curve, point: Point, notation: Notation = 'hex'): PointText {
  return byCoordinate(curve, (name) => formatInteger(point[name], curve.field.bits, notation));
}

export function formatJob(curve: Curve, { scalar, point }: Job): Required<JobText> {
  return { scalar: toHex(scalar, curve.scalarBits), point: formatPoint(curve, point) };
}

export function formatResult(curve: Curve, result: Result, notation: Notation = 'hex'): ResultText {
  return typeof result === 'string' ? result : formatPoint(curve, result, notation);
}
