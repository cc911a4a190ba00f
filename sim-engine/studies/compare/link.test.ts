import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { InputError } from '../../base/errors';
import { READY_MADE } from '../../designs/across-papers/comparisons';
import { settle } from '../../designs/config/resolve';
import { USUAL } from './comparison';
import { formatComparisonLink, parseComparisonLink } from './link';

it('reads a link of version 1, and writes it back as it was', () => {
  const [, query] = readFileSync('tests/fixtures/comparison-link-v1.txt', 'utf8').trim().split('?');
  const toy = (parameters: object) => ({
    design: 'laue-huss',
    curve: 'toy-p',
    parameters: { algorithm: 'binary', ...parameters },
  });
  const link = parseComparisonLink(query);
  expect(link).toEqual({
    comparison: {
      designs: [toy({ multipliers: '1' }), toy({ multipliers: '2' }), toy({ clock: '50' })],
      alike: true,
      axis: 'time',
      layout: 'overlaid',
      alignment: { on: 'operation', digit: 5, operation: { block: 'double', name: 'yy' } },
      ports: true,
      scope: 'iteration',
    },
    cursor: 120,
    window: { from: -200.5, to: 3000 },
  });
  expect(formatComparisonLink(link)).toBe(query);
});

it('needs only two designs', () => {
  expect(parseComparisonLink('a=saqib&b=pontow-4').comparison).toMatchObject(USUAL);
});

it.each(READY_MADE)('carries the comparison "$title"', ({ comparison: own }) => {
  const comparison = { ...USUAL, ...own };
  const read = parseComparisonLink(formatComparisonLink({ comparison })).comparison;
  expect({ ...read, designs: [] }).toEqual({ ...comparison, designs: [] });
  expect(read.designs.map(settle)).toEqual(comparison.designs.map(settle));
});

it.each([
  ['v=2&a=saqib&b=saqib', 'version "2"'],
  ['a=saqib', 'no design B'],
  ['a=saqib&b=saqib&d=saqib', 'no design C'],
  ['a=saqib&b=saqib&c=saqib&d=saqib&e=saqib', 'At most 4'],
  ['a=saqib&b=nobody', 'Design B: There is no design'],
  ['a=laue-huss&a.set.multipliers=99&b=saqib', 'Design A: multipliers must be'],
  ['a=saqib&b=saqib&axis=area', '"axis"'],
  ['a=saqib&b=saqib&align=operation.3', '"align"'],
  ['a=saqib&b=saqib&at=NaN', '"at"'],
  ['a=saqib&b=saqib&from=5&to=5', '"to"'],
  ['a=saqib&b=saqib&mark=5', 'only one of'],
  ['a=saqib&b=saqib&b.schedules=x', 'The schedule of design B is damaged'],
  ['a'.repeat(64_001), 'longer than'],
])('says what is wrong with damaged link %#', (query, message) => {
  expect(() => parseComparisonLink(query)).toThrow(InputError);
  expect(() => parseComparisonLink(query)).toThrow(message);
});
