import { InputError, unlessRefused } from '../base';
import { sizeOf } from './arithmetic';
import type { Curve, Point, Result } from './curve';
import { bitLength, toHex, withoutSeparators } from './integers';
import { byCoordinate, coordinateBits, CURVE_MODELS, isOnCurve, modelOf } from './models';
import { DecimalError, formatInteger, parseInteger, type Notation } from './notation';
import type { TaskName } from './tasks/names';
import { decodeSec1, describeSec1, hasSec1, isSec1 } from './sec1';

/** A program's inputs, by their names. For k·P those are all; another task adds the numbers that it takes. */
export type Job = {
  scalar: bigint;
  point: Point;
  task?: TaskName;
  /** Its further inputs, as they are stored. */
  inputs?: Record<string, string>;
};

/** By coordinate. A point that is one string, as in SEC 1, has only `x`. */
export type PointText = Record<string, string>;
/** A job as it is stored. What is left out is the default. */
export interface JobText {
  scalar?: string;
  point?: PointText;
  /** A task's further inputs, in hexadecimal. */
  inputs?: Record<string, string>;
}
export type ResultText = PointText | { valid: boolean } | Extract<Result, string>;

const COORDINATE_LISTS = Object.values(CURVE_MODELS).map(({ coordinates }) => coordinates);

/** One more than any point has, so that a vast text is refused without being listed. */
const MOST_PARTS = 5;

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
  const decoded = modelOf(curve).decode?.(curve, digits);
  if (decoded) return decoded;
  const shape =
    names.length === 1
      ? `one coordinate, ${names[0].toUpperCase()}`
      : `${names.length === 2 ? 'two' : 'four'} coordinates with a comma between them: ${names.join().toUpperCase()}`;
  const other = modelOf(curve).decode ? ' Or it is a point’s string, as in RFC 8032.' : '';
  const sec1 = hasSec1(curve) ? ` Or it is in SEC 1's form: ${describeSec1(curve)}.` : '';
  const length = sec1 && /^([0-9a-f]{2})+$/i.test(digits) && digits.length / 2;
  const found =
    digits === '00'
      ? ' 00 is infinity, which has no coordinates.'
      : length && length > 1
        ? ` This has ${length} bytes, and begins with ${digits.slice(0, 2)}.`
        : '';
  throw new InputError(`On ${curve.id}, a ${what} is ${shape}.${sec1}${other}${found}`, what);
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

export function formatJob(
  curve: Curve,
  { scalar, point, inputs }: Job,
): JobText & Required<Omit<JobText, 'inputs'>> {
  return {
    scalar: toHex(scalar, curve.scalarBits),
    point: formatPoint(curve, point),
    ...(inputs && { inputs }),
  };
}

export function formatResult(curve: Curve, result: Result, notation: Notation = 'hex'): ResultText {
  if (typeof result === 'string') return result;
  if ('valid' in result) return { valid: result.valid !== 0n };
  const bits = 'r' in result ? bitLength(curve.order!) : curve.field.bits;
  const names =
    'r' in result ? ['r', 's'] : modelOf(curve).coordinates.filter((name) => name in result);
  return Object.fromEntries(
    names.map((name) => [name, formatInteger(result[name], bits, notation)]),
  );
}

export const isVerdict = (result: object): result is { valid: boolean } => 'valid' in result;

/** On one line: "7b,4f", "infinity", "valid". */
export function joinResult(result: ResultText, separator = ','): string {
  if (typeof result === 'string') return result;
  return isVerdict(result)
    ? result.valid
      ? 'valid'
      : 'invalid'
    : Object.values(result).join(separator);
}
