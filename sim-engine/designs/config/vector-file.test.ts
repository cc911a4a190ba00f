import { expect, it } from 'vitest';
import { findCurve } from '../../math/curves';
import { parseVectorFile } from './vector-file';

const toy = findCurve('toy-p');
const read = (...cases: object[]) =>
  parseVectorFile(Buffer.from(`\ufeff${JSON.stringify({ cases })}\r\n`)).sets[0].cases(toy, 'hex');

it('needs only a scalar of a case', () => {
  expect(read({ scalar: '0x1F' }, { name: 'zero', scalar: '0', result: 'Infinity' })).toEqual([
    { name: 'case 1', job: { scalar: 31n, point: toy.base } },
    { name: 'zero', job: { scalar: 0n, point: toy.base }, expected: 'infinity' },
  ]);
});

it('names the case that is wrong', () => {
  expect(() => read({ scalar: '1' }, { scalar: 'g' })).toThrow(
    'In "case 2": The scalar is not hex',
  );
  expect(() => read({ scalar: '1' }, { scalar: 10 })).toThrow('at cases.1.scalar');
});

it('names the first of 130,000 faults', () => {
  const bytes = Buffer.from(JSON.stringify({ cases: Array(130_000).fill({ scalar: 1 }) }));
  expect(() => parseVectorFile(bytes)).toThrow('at cases.0.scalar');
});
