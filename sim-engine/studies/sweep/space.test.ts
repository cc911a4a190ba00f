import { expect, it } from 'vitest';
import { EXAMPLES } from '../../designs/across-papers/sweeps';
import { parseQuery } from './query';
import { expand, MAX_SWEEP_POINTS } from './space';

const sweep = (vary: Record<string, string>, designs = ['pontow-4'], curves: string[] = []) =>
  expand({ designs, curves, vary });

it.each([
  ['digit', '4, 8,4', [4, 8]],
  ['digit', '1..3,8..30:8', [1, 2, 3, 8, 16, 24]],
  ['clock', '0.1..0.3:0.1', [0.1, 0.2, 0.3]],
  ['schedule', 'ALL', ['paper', 'best', 'overlapped']],
  ['multipliers', 'all', [1, 2]],
])('reads %s=%s', (name, text, values) => {
  expect(sweep({ [name]: text }).map(({ parameters }) => parameters[name])).toEqual(values);
});

it('gives each design only the parameters, values and curves that it takes', () => {
  expect(
    sweep({ digit: '2', multipliers: '2,3' }, ['laue-huss', 'pontow-4'], ['toy-p', 'toy2m']),
  ).toEqual([
    { design: 'laue-huss', curve: 'toy-p', parameters: { multipliers: 2 } },
    { design: 'laue-huss', curve: 'toy-p', parameters: { multipliers: 3 } },
    { design: 'pontow-4', curve: 'toy-2m', parameters: { digit: 2, multipliers: 2 } },
  ]);
});

it.each([
  [{ digit: '8..1' }, /must go upwards/],
  [{ digit: '1..8:0' }, /must go upwards/],
  [{ digit: '1..x' }, /not a range/],
  [{ digit: '1,,2' }, /missing/],
  [{ digit: '0..4' }, /from 1 to 167, not "0"/],
  [{ clock: 'all' }, /no end/],
  [{ colour: '1' }, /no parameter "colour"/],
  [{ digit: '1', Digit: '2' }, /given twice/],
  [{ clock: '1..1000000000', digit: '1,2' }, /has 2,000,000,000 points; the most is 2,000/],
])('refuses %o', (vary, message) => {
  expect(() => sweep(vary)).toThrow(message);
});

it('refuses a curve that nothing runs, and a design that has nothing to run', () => {
  expect(() => sweep({}, ['saqib'], ['B-163', 'P-256'])).toThrow(/can run P-256/);
  expect(() => sweep({}, ['saqib', 'laue-huss'], ['P-256'])).toThrow(/saqib cannot run/);
});

it('takes exactly the most points', () => {
  expect(sweep({ clock: `1..${MAX_SWEEP_POINTS}` })).toHaveLength(MAX_SWEEP_POINTS);
  expect(() => sweep({ clock: `1..${MAX_SWEEP_POINTS + 1}` })).toThrow(/2,001 points/);
});

it.each(EXAMPLES)('can sweep the example "$label"', ({ query }) => {
  expect(expand(parseQuery(query).space).length).toBeGreaterThan(1);
});
