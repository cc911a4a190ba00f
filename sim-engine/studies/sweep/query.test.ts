import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { formatQuery, parseQuery } from './query';

const FIXTURE = readFileSync('tests/fixtures/sweep-v1.txt', 'utf8').trim();

it('reads a link of version 1, and writes it back', () => {
  expect(parseQuery(FIXTURE)).toEqual({
    space: {
      designs: ['laue-huss', 'pontow-4'],
      curves: ['toy-p', 'toy-2m'],
      vary: { multipliers: '1..2', digit: '1..7:3' },
    },
    x: 'cycles',
    y: 'areaTime',
    logarithmic: false,
    clock: 50,
    weights: { luts: 1, flipFlops: 0, dsps: 80, brams: 150 },
    published: false,
    filters: { curve: 'toy-2m', dsps: 4, latency: 900 },
    exponents: [-2, -1, 0],
  });
  expect(formatQuery(parseQuery(FIXTURE))).toBe(FIXTURE);
});

it.each([
  ['v=2', /version "2"/],
  ['design=nothing', /no design/],
  ['axes=area,beauty', /no axis/],
  ['clock=0', /clock must be/],
  ['weights=1,2', /four numbers/],
  ['dsps=-1', /at least 0/],
  ['exponents=1,2,x', /exponent must be/],
])('refuses %s', (query, message) => {
  expect(() => parseQuery(query)).toThrow(message);
});
