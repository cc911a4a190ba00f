import { expect, it } from 'vitest';
import { unlessRefused } from '../base/errors';
import { sizeOf } from './arithmetic';
import { CURVES, findCurve } from './curves';
import { defaultScalar } from './default-scalar';
import { bitLength, toHex } from './integers';
import { parsePoint, parseScalar, splitPoint } from './job';
import { isOnCurve } from './models';
import { ownCurve } from './own-curve';

const toy = findCurve('toy-p');
const parse = (text: string) => parsePoint(toy, splitPoint(text));

it.each([
  '6,19',
  ' (0x06, 0x19) ',
  '[6; 19]',
  '6 19',
  '06,\r\n19\r\n',
  '00 06, 00 19',
  '04:06:\n  19',
  '0306',
  '0x070619',
])('reads the point %j', (text) => expect(parse(text)).toEqual({ x: 6n, y: 25n }));

it.each([
  ['6', 'two coordinates'],
  ['6,19,1', 'two coordinates'],
  ['00 06 00 19', 'two coordinates'],
  ['6,', 'y is empty'],
  ['6,26', /not on the curve toy-p.$/],
  ['6,25', 'would be right as decimal: for that, write 06,19'],
  ['00', 'infinity'],
  ['040619ff', 'This has 4 bytes'],
  ['0201', 'no y goes with its x'],
  ['060619', 'does not go with its y'],
  ['d9,19', 'x is not reduced'],
])('refuses the point %j', (text, cause) => {
  expect(() => parse(text)).toThrow(cause);
});

it('takes a scalar above the order, but none that is too wide', () => {
  expect(parseScalar(toy, '00ff')).toBe(255n);
  expect(() => parseScalar(toy, '100')).toThrow('has 9 bits; toy-p takes at most 8');
});

it.each(CURVES)('has a default scalar of full length on $id', (curve) => {
  expect(bitLength(defaultScalar(curve))).toBe(curve.scalarBits);
});

it.each(['p256', 'P 256', 'p_256', 'prime256v1', 'SECP256R1', 'NIST P–256', '1.2.840.10045.3.1.7'])(
  'finds P-256 as %j',
  (name) => {
    expect(findCurve(name).id).toBe('P-256');
  },
);

it('says why the 571-bit curves are missing', () => {
  expect(() => findCurve('sect571k1')).toThrow('K-571 is too wide');
});

it('reads decimal, and hexadecimal in it after 0x', () => {
  expect(parseScalar(toy, ' 1_0 ', 'decimal')).toBe(10n);
  expect(parsePoint(toy, splitPoint('(6, 0x19)'), 'decimal')).toEqual({ x: 6n, y: 25n });
  expect(() => parseScalar(toy, '1f', 'decimal')).toThrow('Put 0x before');
  expect(() => parseScalar(toy, '197')).toThrow('would fit as decimal: for that, write c5');
});

const TEXTBOOK = { field: 'prime', modulus: '17', a: '2', b: '2', x: '5', y: '1' } as const;
const GF16 = ownCurve({ field: 'binary', modulus: 'x^4 + x + 1', a: '3', b: '1', x: '6', y: '8' });

// An even degree has no half-trace, and 211 is 3 modulo 4 where 17 is 1 modulo 16.
it.each([toy, findCurve('toy-2m'), GF16, ownCurve(TEXTBOOK)])(
  'the compressed strings of $id are its points, each once',
  (curve) => {
    const all = Array.from({ length: Number(sizeOf(curve.field)) }, (_, i) => BigInt(i));
    const points = all.flatMap((x) =>
      all.flatMap((y) => (isOnCurve(curve, { x, y }) ? `${x},${y}` : [])),
    );
    const decoded = all.flatMap((x) =>
      ['02', '03'].flatMap((form) => {
        const point = unlessRefused(() => parsePoint(curve, { x: form + toHex(x, 8) }));
        return point ? `${point.x},${point.y}` : [];
      }),
    );
    expect(decoded.toSorted()).toEqual(points.toSorted());
  },
);
