import { csvParse } from 'd3-dsv';
import { expect, it } from 'vitest';
import { ladderscope, ladderscopeJson } from '../support/command-line.js';

const sweep = (line: string) => ladderscope('sweep', ...line.split(' '));

it('reads a comma as a list, unless the parameter takes fractions', () => {
  const { points } = ladderscopeJson(
    ...'sweep pontow-4 --curve toy-2m --set digit=2,4 --set clock=12,5'.split(' '),
  );
  expect(points.map(({ parameters }) => parameters)).toEqual(
    [2, 4].map((digit) => ({ digit, clock: 12.5 })),
  );
});

it('prints a row for each combination, with the cycles that `run` gives', () => {
  const { status, stdout } = sweep('pontow-4 --curve toy-2m --vary digit=1..3 --set multipliers=2');
  const rows = csvParse(stdout);
  expect([status, rows.map(({ digit }) => digit)]).toEqual([0, ['1', '2', '3']]);
  const { cycles } = ladderscopeJson(
    ...'run pontow-4 --curve toy-2m --set digit=3 --set multipliers=2'.split(' '),
  );
  expect(rows[2]).toMatchObject({
    cycles: String(cycles),
    source: 'simulated',
    areaSource: 'estimated',
  });
});

it('crosses papers, and keeps its warnings out of the CSV', () => {
  const { stdout, stderr } = sweep('pontow-1,laue-huss --vary curve=toy-2m,secp160r1 --published');
  expect([...csvParse(stdout)]).toMatchObject([
    { design: 'pontow-1', luts: '', note: expect.stringMatching(/^No estimate/) },
    { design: 'laue-huss', source: 'simulated', pareto: 'true' },
    { design: 'laue-huss', source: 'published', luts: '3015' },
  ]);
  expect(stderr).toMatch(/^warning: Security levels differ/);
});

it('lists a combination that the design refuses, and goes on', () => {
  const { points } = ladderscopeJson(
    ...'sweep laue-huss --curve toy-p --set issue=simd --vary multipliers=2,3'.split(' '),
  );
  expect(points).toMatchObject([
    { status: 'ok' },
    { status: 'refused', note: expect.stringContaining('exactly 2') },
  ]);
});

it.each([
  ['3,4', /^warning: Pontow.* has no point in this sweep: multipliers must be/],
  ['2,3', /^warning: Pontow.* on toy-2m leaves out multipliers 3/],
])('names a design that does not take multipliers=%s', (values, warning) => {
  const line = `laue-huss,pontow-4 --vary curve=toy-p,toy-2m --vary multipliers=${values}`;
  expect(sweep(line)).toMatchObject({ status: 0, stderr: expect.stringMatching(warning) });
});

it('filters by DSP blocks', () => {
  const { stdout } = sweep('laue-huss --curve toy-p --vary multipliers=1..3 --max-dsps 2');
  expect(csvParse(stdout).map(({ dsps }) => dsps)).toEqual(['1', '2']);
});

it('takes a saved configuration as its base', () => {
  const saved = 'tests/fixtures/configuration-v1.json';
  const { points } = ladderscopeJson('sweep', saved, '--vary', 'clock=10,20');
  const { design, curve } = ladderscopeJson('run', saved);
  expect(points).toMatchObject(
    [10, 20].map((clockMHz) => ({ design, curve, clockMHz, clockSource: 'user' })),
  );
});

it.each([
  ['pontow-4 --vary digit=1..167 --vary clock=1..100', 'has 16,700 points; the most is 2,000'],
  ['pontow-4 --vary digit', 'NAME=VALUES'],
  ['pontow-4 --vary digit=1 --set digit=2', 'given twice'],
  ['pontow-4 --vary digit==1+1', 'digit must be'],
  ['pontow-4 --vary clock=10,20 --clock 50', 'clock has no effect'],
  ['pontow-4 --clock fast', 'paper, estimate or a number'],
  ['laue-huss --set issue=simd --vary multipliers=3,4', 'exactly 2'],
])('refuses %s', (line, message) => {
  const { status, stdout, stderr } = sweep(line);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([
    2,
    '',
    [expect.stringContaining(message)],
  ]);
});
