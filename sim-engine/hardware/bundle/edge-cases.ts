// The jobs on which cores go wrong, and those that a core must refuse.
import {
  defaultScalar,
  hasInvalidPoints,
  isOnCurve,
  referenceMultiply,
  type Curve,
  type Job,
  type Point,
} from '../../math';

export type NamedJob = [name: string, job: Job];

const ones = (bits: number): bigint => (1n << BigInt(bits)) - 1n;

/** On the point of `job`. */
export function edgeScalars({ order, scalarBits }: Curve, job: Job): NamedJob[] {
  const scalars: Record<string, bigint> = {
    ...(order && { 'k = n + 2': order + 2n }),
    'k = 0': 0n,
    'k = 1': 1n,
    ...(order && { 'k = n - 1': order - 1n, 'k = n': order }),
    'k all ones': ones(scalarBits),
  };
  return Object.entries(scalars).flatMap(([name, scalar]): NamedJob[] =>
    scalar <= ones(scalarBits) ? [[name, { ...job, scalar }]] : [],
  );
}

const withScalar = (curve: Curve, points: Record<string, Point>): NamedJob[] =>
  Object.entries(points).map(([name, point]) => [name, { scalar: defaultScalar(curve), point }]);

export function edgePoints(curve: Curve, { point }: Job): NamedJob[] {
  const { field } = curve;
  if (!hasInvalidPoints(curve)) {
    return withScalar(curve, {
      'x = 0': { x: 0n },
      'x = 1, of low order': { x: 1n },
      'x = p + 9, not reduced': { x: field.modulus + 9n },
      'x all ones': { x: ones(field.bits + 1) },
    });
  }
  const other = referenceMultiply(curve, 3n, point);
  return typeof other === 'string' ? [] : withScalar(curve, { 'another point': other });
}

export function invalidPoints(curve: Curve, { point }: Job): NamedJob[] {
  if (!hasInvalidPoints(curve)) return [];
  const { kind, modulus, bits } = curve.field;
  const each = (name: string, change: (value: bigint) => bigint): [string, Point][] =>
    Object.entries(point).map(([key, value]) => [
      `${key} ${name}`,
      { ...point, [key]: change(value) },
    ]);
  const zeros = Object.fromEntries(Object.keys(point).map((key) => [key, 0n]));
  const off = [
    ...each('one bit off', (value) => value ^ 1n),
    ['all zeros', zeros] as [string, Point],
  ];
  const unreduced = each('not reduced', (value) =>
    value + modulus <= ones(bits) ? value + modulus : ones(bits),
  );
  return withScalar(
    curve,
    Object.fromEntries([
      ...off.filter(([, candidate]) => !isOnCurve(curve, candidate)),
      ...(kind === 'prime' ? unreduced : []),
    ]),
  );
}
