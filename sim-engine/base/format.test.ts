import { expect, it } from 'vitest';
import { abridge, formatPercent, formatTime } from './format';

it.each([
  [1, 100, '10.0 ns'],
  [628_200, 100, '6.28 ms'],
  [99_999, 100, '1.00 ms'],
  [5_000_000, 0.001, '5,000 s'],
  [0, 100, '0.00 ns'],
])('shows %d cycles at %d MHz as %s', (cycles, clockMHz, text) => {
  expect(formatTime(cycles, clockMHz)).toBe(text);
});

it('does not round a little work down to none', () => {
  expect([0, 0.001, 0.948].map(formatPercent)).toEqual(['0 %', '< 1 %', '95 %']);
});

it('keeps both ends of a long number', () => {
  expect([abridge('0123456789', 7), abridge('0123456', 7)]).toEqual(['012…789', '0123456']);
});
