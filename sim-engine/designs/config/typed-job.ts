// A scalar and a point as people give them, turned into what a configuration stores.
import { InputError } from '../../base';
import {
  formatPoint,
  modelOf,
  parsePoint,
  parseScalar,
  referenceMultiply,
  sameName,
  splitPoint,
  toHex,
  type Curve,
  type JobText,
  type Notation,
  type Point,
  type PointText,
} from '../../math';
import type { Key } from './key-structures';

export interface GivenJob {
  /** The word `default` asks for the default. */
  scalar?: Key | string;
  /** The word `base` asks for the base point. */
  point?: Key | string | PointText;
  notation?: Notation;
}

export const isKey = (given: unknown): given is Key =>
  typeof (given as Key | undefined)?.curve === 'object';

function requireCurve(curve: Curve, key: Key, field: 'scalar' | 'point'): void {
  if (key.curve.id === curve.id) return;
  const other = key.own ? `a curve of its own, of ${key.curve.field.bits} bits` : key.curve.id;
  throw new InputError(`The ${field}'s key is for ${other}, not ${curve.id}.`, field);
}

function scalarOf(curve: Curve, given: Key | string, notation: Notation): bigint {
  if (!isKey(given)) return parseScalar(curve, given, notation);
  requireCurve(curve, given, 'scalar');
  if (given.scalar !== undefined) return parseScalar(curve, given.scalar.toString(16));
  throw new InputError('A public key holds no scalar. Give it as the point.', 'scalar');
}

/** A private key stands for its public point. */
export function pointOf(
  curve: Curve,
  given: NonNullable<GivenJob['point']>,
  notation: Notation,
): Point {
  if (typeof given === 'string')
    return parsePoint(curve, splitPoint(given, curve, notation), notation);
  if (!isKey(given)) return parsePoint(curve, given, notation);
  requireCurve(curve, given, 'point');
  if (given.encoded) return parsePoint(curve, { x: given.encoded });
  const point =
    given.point ?? referenceMultiply(curve, scalarOf(curve, given, notation), curve.base);
  if (typeof point === 'object') return point;
  throw new InputError('The key’s public point is infinity.', 'point');
}

/** It has a key for each of the two that is given. */
export function storedJob(curve: Curve, { scalar, point, notation = 'hex' }: GivenJob): JobText {
  if (notation === 'bytes' && !modelOf(curve).rfc7748)
    throw new InputError(`--bytes is for RFC 7748's byte strings, which ${curve.id} does not use.`);
  const says = (given: unknown, word: string): boolean =>
    typeof given === 'string' && sameName(given, word);
  const job: JobText = {};
  if (scalar !== undefined)
    job.scalar = says(scalar, 'default')
      ? undefined
      : toHex(scalarOf(curve, scalar, notation), curve.scalarBits);
  if (point !== undefined)
    job.point = says(point, 'base')
      ? undefined
      : formatPoint(curve, pointOf(curve, point, notation));
  return job;
}
