import { operationsIn } from '../../arithmetic';
import { solveQuadratic, squareRootPolynomial } from '../../fields';
import { multiple, type CurveModel, type GroupLaw } from '../model';

const law: GroupLaw = {
  add({ a, field }, P, Q) {
    const { mul, invert } = operationsIn(field);
    const slope = P.x === Q.x ? P.x ^ mul(P.y, invert(P.x)) : mul(P.y ^ Q.y, invert(P.x ^ Q.x));
    const x = mul(slope, slope) ^ slope ^ P.x ^ Q.x ^ a;
    return { x, y: mul(slope, P.x ^ x) ^ x ^ P.y };
  },
  negate: (_, { x, y }) => ({ x, y: x ^ y }),
};

export const binary: CurveModel = {
  equation: 'y² + xy = x³ + ax² + b',
  element: 'Point P',
  coordinates: ['x', 'y'],
  law,
  multiply: (curve, scalar, point) => multiple(law, curve, scalar, point),
  holds({ a, b, field }, { x, y }) {
    const { mul } = operationsIn(field);
    return mul(y ^ x, y) === (mul(mul(x, x), x ^ a) ^ b);
  },
  compression: {
    pointsAt({ a, b, field }, x) {
      const { mul, invert } = operationsIn(field);
      if (x === 0n) return [{ x, y: squareRootPolynomial(b, field) }];
      // Divided by x², the curve's equation is z² + z = x + a + b/x², for z = y/x.
      const z = solveQuadratic(x ^ a ^ mul(b, invert(mul(x, x))), field);
      return z === undefined ? [] : [z, z ^ 1n].map((each) => ({ x, y: mul(x, each) }));
    },
    signOf({ field }, { x, y }) {
      const { mul, invert } = operationsIn(field);
      return mul(y, invert(x)) & 1n;
    },
  },
};
