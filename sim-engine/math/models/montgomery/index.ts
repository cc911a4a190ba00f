import type { Curve } from '../../curve';
import { invertMod, mod } from '../../fields';
import { multiple, type CurveModel, type GroupLaw } from '../model';
import { clampScalar } from './x25519';

/** On b·y² = x³ + a·x² + x. */
const law: GroupLaw = {
  add({ a, b, field: { modulus: p } }, P, Q) {
    const slope =
      P.x === Q.x
        ? mod((3n * P.x * P.x + 2n * a * P.x + 1n) * invertMod(2n * b * P.y, p), p)
        : mod((Q.y - P.y) * invertMod(Q.x - P.x, p), p);
    const x = mod(b * slope * slope - a - P.x - Q.x, p);
    return { x, y: mod(slope * (P.x - x) - P.y, p) };
  },
  negate: ({ field }, { x, y }) => ({ x, y: mod(-y, field.modulus) }),
};

/** Any x lies on the curve or on its twist. Choosing b so that y is 1 serves for both. */
function withOrdinate(curve: Curve): Curve {
  const { modulus: p, bits } = curve.field;
  const x = mod(BigInt.asUintN(bits, curve.base.x), p);
  const b = mod(x * (x * x + curve.a * x + 1n), p);
  return { ...curve, b, base: { x, y: b === 0n ? 0n : 1n } };
}

export const montgomery: CurveModel = {
  equation: 'y² = x³ + ax² + x',
  element: 'Point P',
  coordinates: ['x'],
  law,
  withOrdinate,
  multiply(curve, scalar, point) {
    const group = withOrdinate({ ...curve, base: point });
    const product = multiple(law, group, clampScalar(scalar), group.base);
    return { x: product === 'infinity' ? 0n : product.x };
  },
  holds: () => true,
  rfc7748: true,
};
