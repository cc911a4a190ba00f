import { expect, it } from 'vitest';
import { EFFICIENCY_VARIANTS, WEIGHTINGS } from '../../designs/across-papers/points';
import { efficiencies, microjoulesOf, ourCosts } from './efficiency';

it.each([
  ['normal', ['1.00', '1.24', '5.76', '5.53'], 'ISE2'],
  ['power', ['1.00', '1.49', '41.60', '23.51'], 'ISE2'],
  ['speed', ['1.00', '1.74', '74.86', '98.69'], 'ISE3'],
])('reproduces the %s weighting from the published inputs', (name, expected, winner) => {
  const scores = efficiencies(EFFICIENCY_VARIANTS, WEIGHTINGS[name]);
  expect(scores.map((score) => score.toFixed(2))).toEqual(expected);
  expect(EFFICIENCY_VARIANTS[scores.indexOf(Math.max(...scores))].label).toBe(winner);
});

it('reproduces the energies', () => {
  const energies = EFFICIENCY_VARIANTS.map((each) => microjoulesOf(each).toFixed(1));
  expect(energies).toEqual(['531.6', '483.2', '194.2', '242.3']);
});

it('puts our cycles with the published power and area, once all are there', () => {
  const costs = ourCosts(({ parameters }) => 8e6 / 2 ** Number(parameters.ise))!;
  expect(costs[2]).toEqual({ microseconds: 10_000, milliwatts: 7.35, squareMicrometres: 59290 });
  expect(efficiencies(costs, [-1, 0, 0])).toEqual([1, 2, 4, 8]);
  expect(ourCosts(({ parameters }) => (parameters.ise ? 1 : undefined))).toBeUndefined();
});
