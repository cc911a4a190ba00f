// Every shape of curve, and the reference arithmetic on any of them.
import type { Curve, CurveKind, Point, Result } from '../curve';
import { binary } from './binary';
import { edwards } from './edwards';
import { genus2 } from './genus2';
import { sum, type Affine, type CurveModel } from './model';
import { montgomery } from './montgomery';
import { weierstrass } from './weierstrass';

export const CURVE_MODELS: Record<CurveKind, CurveModel> = {
  weierstrass,
  binary,
  montgomery,
  edwards,
  genus2,
};

export const modelOf = ({ kind }: Pick<Curve, 'kind'>): CurveModel => CURVE_MODELS[kind];

export const coefficientsOf = (curve: Pick<Curve, 'kind'>): [string, string] =>
  modelOf(curve).coefficients ?? ['a', 'b'];

/** Builds a record with one entry for each of a curve's coordinates, in their order. */
export function byCoordinate<T>(
  curve: Pick<Curve, 'kind'>,
  make: (name: string, i: number) => T,
): Record<string, T> {
  return Object.fromEntries(modelOf(curve).coordinates.map((name, i) => [name, make(name, i)]));
}

/** RFC 7748's strings are whole bytes, which is a bit more than its field has. */
export const coordinateBits = (curve: Curve): number =>
  curve.field.bits + Number(!!modelOf(curve).rfc7748);

export const hasInvalidPoints = (curve: Curve): boolean => !modelOf(curve).rfc7748;

export const isOnCurve = (curve: Curve, point: Point): boolean =>
  modelOf(curve).holds(curve, point);

export const referenceMultiply = (curve: Curve, scalar: bigint, point: Point): Result =>
  modelOf(curve).multiply(curve, scalar, point);

/** These two are for curves whose model has a `law`. */
export const addPoints = (curve: Curve, P: Affine, Q: Affine): Affine =>
  sum(modelOf(curve).law!, curve, P, Q);

export const negatePoint = (curve: Curve, point: Affine): Affine =>
  point === 'infinity' ? point : modelOf(curve).law!.negate(curve, point);
