import { squareRootMod } from '../../arithmetic';
import type { Curve } from '../../curve';
import { invertMod, mod } from '../../fields';
import { multiple, type CurveModel, type GroupLaw } from '../model';

const rightSide = ({ a, b, field }: Curve, x: bigint): bigint =>
  mod(x * x * x + a * x + b, field.modulus);

const law: GroupLaw = {
  add({ a, field: { modulus: p } }, P, Q) {
    const slope =
      P.x === Q.x
        ? mod((3n * P.x * P.x + a) * invertMod(2n * P.y, p), p)
        : mod((Q.y - P.y) * invertMod(Q.x - P.x, p), p);
    const x = mod(slope * slope - P.x - Q.x, p);
    return { x, y: mod(slope * (P.x - x) - P.y, p) };
  },
  negate: ({ field }, { x, y }) => ({ x, y: mod(-y, field.modulus) }),
};

export const weierstrass: CurveModel = {
  equation: 'y² = x³ + ax + b',
  element: 'Point P',
  coordinates: ['x', 'y'],
  law,
  multiply: (curve, scalar, point) => multiple(law, curve, scalar, point),
  holds: (curve, { x, y }) => mod(y * y, curve.field.modulus) === rightSide(curve, x),
  compression: {
    pointsAt(curve, x) {
      const y = squareRootMod(rightSide(curve, x), curve.field);
      return y === undefined ? [] : [{ x, y }, law.negate(curve, { x, y })];
    },
    signOf: (_, { y }) => y & 1n,
  },
};
