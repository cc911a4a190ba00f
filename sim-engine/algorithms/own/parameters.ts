// The curve's constants, by the names under which the database's formulas read them.
import { memoise } from '../../base';
import { operationsIn, squareRootPolynomial, type Curve, type CurveKind } from '../../math';

export interface Constant {
  value: bigint;
  meaning: string;
}

type ParameterTable = (
  curve: Curve,
  A: Constant,
  B: Constant,
) => Record<string, Constant | Constant[]>;

const is = (value: bigint, meaning: string): Constant => ({ value, meaning });

const binary: ParameterTable = ({ field, a, b }, A, B) => {
  const root = is(squareRootPolynomial(b, field), "the square root of the curve's b");
  const fourth = is(squareRootPolynomial(root.value, field), "the fourth root of the curve's b");
  return {
    a2: A,
    a6: B,
    sqrta6: root,
    roota6: fourth,
    a21: is(a ^ 1n, 'a + 1'),
    a226: is(operationsIn(field).mul(a, a) ^ b, 'a² + b'),
    a: A,
    b: B,
    c: [root, fourth],
  };
};

const montgomery: ParameterTable = ({ field, a }, A) => {
  const { add, sub, mul, invert } = operationsIn(field);
  const plus = is(mul(add(a, 2n), invert(4n)), '(a + 2) / 4');
  const minus = is(mul(sub(a, 2n), invert(4n)), '(a − 2) / 4');
  return { a: A, a24: [plus, minus], am24: minus, half: is(invert(2n), '1/2') };
};

const weierstrass: ParameterTable = (curve, A, B) => {
  const { mul, invert, whole } = operationsIn(curve.field);
  const times = (count: bigint, name: 'a' | 'b'): Constant =>
    is(mul(whole(count), curve[name]), `${count}${name}`);
  return {
    a: A,
    b: B,
    a2: times(2n, 'a'),
    a4: [A, times(4n, 'a')],
    a6: B,
    b2: times(2n, 'b'),
    b3: times(3n, 'b'),
    b4: times(4n, 'b'),
    b8: times(8n, 'b'),
    half: is(invert(2n), '1/2'),
  };
};

const edwards: ParameterTable = ({ field, b }, A) => {
  const twice = is(operationsIn(field).add(b, b), '2d');
  return { a: A, d: is(b, "the curve's d"), d2: twice, k: twice };
};

const TABLES: Record<CurveKind, ParameterTable> = {
  edwards,
  weierstrass,
  binary,
  montgomery,
  genus2: () => ({}),
};

/** A name has several readings where sources disagree. The check keeps the first that works. */
export const parametersOf = memoise((curve: Curve): Map<string, Constant[]> => {
  const rows = TABLES[curve.kind](
    curve,
    is(curve.a, "the curve's a"),
    is(curve.b, "the curve's b"),
  );
  return new Map(Object.entries(rows).map(([name, readings]) => [name, [readings].flat()]));
});
