// What a shape of curve is: its equation, its group law, and how its points are checked and written.
// The arithmetic is the textbook's, in affine coordinates. It is the yardstick for everything else, so it
// shares nothing with the formulas or the core.
import type { Curve, Point, Result } from '../curve';

export type Affine = Point | 'infinity';

/** On points that have both x and y. */
export interface GroupLaw {
  /** Q is not −P. */
  add(curve: Curve, P: Point, Q: Point): Point;
  negate(curve: Curve, point: Point): Point;
  /** Where the neutral element is a point like any other. `add` then takes every pair. */
  neutral?: Point;
}

/** What SEC 1 needs to write a point as its x and one bit. */
export interface Compression {
  /** For a reduced x. */
  pointsAt(curve: Curve, x: bigint): Point[];
  /** The bit that tells a point from its negative. */
  signOf(curve: Curve, point: Point): bigint;
}

export interface CurveModel {
  equation: string;
  /** What the equation calls a curve's a and b, if not that. */
  coefficients?: [string, string];
  /** What is multiplied, and its coordinates in their usual order. */
  element: string;
  coordinates: string[];
  multiply(curve: Curve, scalar: bigint, point: Point): Result;
  /** For reduced coordinates. */
  holds(curve: Curve, point: Point): boolean;
  /** Absent where what is multiplied is not a point. */
  law?: GroupLaw;
  /** Where points have only an x: the same group on a curve whose base point has a y. */
  withOrdinate?(curve: Curve): Curve;
  compression?: Compression;
  /** Where a point is one string that is not SEC 1's: the point of these hexadecimal digits, if they are one. */
  decode?(curve: Curve, digits: string): Point | undefined;
  /**
   * It follows RFC 7748: numbers are byte strings with the lowest byte first, any such string is a
   * point, a scalar is clamped, and infinity is written as 0.
   */
  rfc7748?: boolean;
  /** When a core may refuse a valid input, as the end of a sentence. */
  beyondFormulas?: string;
}

export function sum(law: GroupLaw, curve: Curve, P: Affine, Q: Affine): Affine {
  if (P === 'infinity') return Q;
  if (Q === 'infinity') return P;
  return !law.neutral && P.x === Q.x && law.negate(curve, P).y === Q.y
    ? 'infinity'
    : law.add(curve, P, Q);
}

export function multiple(law: GroupLaw, curve: Curve, scalar: bigint, point: Point): Affine {
  let total: Affine = law.neutral ?? 'infinity';
  for (const bit of scalar.toString(2)) {
    total = sum(law, curve, total, total);
    if (bit === '1') total = sum(law, curve, total, point);
  }
  return total;
}
