import { p384, p521 } from '@noble/curves/nist.js';
import { checkPrimeSync } from 'node:crypto';
import { expect, it } from 'vitest';
import { CURVES_OF_ONES_OWN, fromNoble } from '../../tests/support/own';
import { InputError } from '../base/errors';
import { CURVES, findCurve } from './curves';
import { curveText, ownCurve, type CurveText } from './own-curve';
import { isIrreducible, isPrime } from './primes';

const { p17, p23, gf16 } = CURVES_OF_ONES_OWN;
const P192 = curveText(findCurve('P-192'));

it('tells primes as OpenSSL does', () => {
  const pseudoprimes = [561n, 3215031751n, 3825123056546413051n, 318665857834031151167461n];
  const near = [0n, 1n << 32n, 1n << 127n].flatMap((from) =>
    Array.from({ length: 200 }, (_, i) => from + BigInt(i)),
  );
  for (const n of [...pseudoprimes, ...near]) expect(isPrime(n), String(n)).toBe(checkPrimeSync(n));
});

it('finds as many irreducible polynomials as Gauss’s formula gives', () => {
  const count = (degree: number) =>
    Array.from({ length: 2 ** degree }, (_, low) => BigInt(2 ** degree + low)).filter(isIrreducible)
      .length;
  expect([4, 5, 6, 7, 8, 9].map(count)).toEqual([3, 6, 9, 18, 30, 56]);
});

it.each(CURVES.filter(({ kind, order }) => order && /weierstrass|binary/.test(kind)))(
  'accepts $id, with its cofactor',
  (curve) => {
    const { field, a, b, base, order, cofactor } = curve;
    expect(ownCurve(curveText(curve))).toMatchObject({ field, a, b, base, order, cofactor });
  },
);

it('counts the points of textbook curves, and takes the widest standard ones', () => {
  expect([p17, p23].map((text) => ownCurve(text).order)).toEqual([19n, 28n]);
  expect([p384, p521].map((each) => ownCurve(fromNoble(each)).field.bits)).toEqual([384, 521]);
});

it.each<[CurveText, Partial<CurveText>]>([
  [p17, { modulus: ' 0X11\r\n', a: '−15', order: '19' }],
  [p17, { modulus: '2^4 + 1', order: ' ' }],
  [gf16, { modulus: 'Z⁴+z+1', a: '0x3', y: 't**3' }],
  [
    P192,
    { modulus: '2^192 - 2^64 - 1', b: '64210519 E59C80E7 0FA7E9AB 72243049\nFEB8DEEC C146B9B1' },
  ],
])('reads numbers as people write them, case %#', (plain, typed) => {
  expect(ownCurve({ ...plain, ...typed })).toEqual(ownCurve(plain));
});

it.each<[CurveText, Partial<CurveText>, string, string]>([
  [p17, { modulus: '21' }, 'modulus', 'not prime'],
  [p17, { modulus: '7' }, 'modulus', '4 to 521'],
  [p17, { modulus: '2^607 - 1' }, 'modulus', '4 to 521'],
  [p17, { modulus: '1'.repeat(1001) }, 'modulus', 'longer than 1000'],
  [p17, { modulus: '1234 5678' }, 'modulus', 'decimal or hexadecimal'],
  [p17, { a: 'two' }, 'a', 'not a number'],
  [p17, { a: '17' }, 'a', 'not reduced'],
  [p17, { a: '-3' }, 'b', 'singular'],
  [p17, { x: '' }, 'x', 'empty'],
  [p17, { y: '2' }, 'y', 'not on the curve'],
  [p17, { order: '38' }, 'order', 'is 19, not 38'],
  [gf16, { modulus: 'x^4 + x^2 + 1' }, 'modulus', 'not irreducible'],
  [gf16, { modulus: '0x1ffff' }, 'modulus', 'at most 5 terms'],
  [gf16, { b: '0' }, 'b', 'singular'],
  [P192, { order: undefined }, 'order', 'Give the base point’s order'],
  [P192, { order: P192.modulus }, 'order', 'not the base point’s order'],
  [
    curveText(findCurve('B-163')),
    { order: String(2n * findCurve('B-163').order!) },
    'order',
    'must be prime',
  ],
])('refuses a curve with the reason, case %#', (plain, typed, entry, cause) => {
  const read = () => ownCurve({ ...plain, ...typed });
  expect(read).toThrow(InputError);
  expect(read).toThrow(
    expect.objectContaining({ field: `curve.${entry}`, message: expect.stringContaining(cause) }),
  );
});
