// The curve's constants, by the names under which the database's formulas read them.
import { arithmeticOf } from '../../math/arithmetic';
import type { Curve } from '../../math/curve';
import { squareRootPolynomial } from '../../math/fields';
import { memoise } from '../../base/memoise';

export interface Constant {
  value: bigint;
  meaning: string;
}

/** A name has several readings where sources disagree. The check keeps the first that works. */
export const parametersOf = memoise(({ kind, field, a, b }: Curve): Map<string, Constant[]> => {
  const { add, sub, mul, invert, whole } = arithmeticOf(field);
  const is = (value: bigint, meaning: string): Constant => ({ value, meaning });
  const [A, B] = [is(a, "the curve's a"), is(b, "the curve's b")];
  const table = (rows: Record<string, Constant | Constant[]>): Map<string, Constant[]> =>
    new Map(Object.entries(rows).map(([name, readings]) => [name, [readings].flat()]));
  if (field.kind === 'binary') {
    const root = is(squareRootPolynomial(b, field), "the square root of the curve's b");
    const fourth = is(squareRootPolynomial(root.value, field), "the fourth root of the curve's b");
    return table({
      a2: A,
      a6: B,
      sqrta6: root,
      roota6: fourth,
      a21: is(a ^ 1n, 'a + 1'),
      a226: is(mul(a, a) ^ b, 'a² + b'),
      a: A,
      b: B,
      c: [root, fourth],
    });
  }
  const half = is(invert(2n), '1/2');
  if (kind === 'montgomery') {
    const plus = is(mul(add(a, 2n), invert(4n)), '(a + 2) / 4');
    const minus = is(mul(sub(a, 2n), invert(4n)), '(a − 2) / 4');
    return table({ a: A, a24: [plus, minus], am24: minus, half });
  }
  const times = (count: bigint, name: 'a' | 'b'): Constant =>
    is(mul(whole(count), { a, b }[name]), `${count}${name}`);
  return table({
    a: A,
    b: B,
    a2: times(2n, 'a'),
    a4: [A, times(4n, 'a')],
    a6: B,
    b2: times(2n, 'b'),
    b3: times(3n, 'b'),
    b4: times(4n, 'b'),
    b8: times(8n, 'b'),
    half,
  });
});
