// One configuration with a curve, a formula and a machine of its own, in everything that stores one.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { holdAlike } from '../../sim-engine/studies/compare/like-for-like';
import { parseComparisonLink } from '../../sim-engine/studies/compare/link';
import {
  choiceIn,
  formatConfiguration,
  parseConfiguration,
} from '../../sim-engine/designs/config/configuration';
import { parseLink } from '../../sim-engine/studies/links/link';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { settle } from '../../sim-engine/designs/config/resolve';
import { referenceMultiply } from '../../sim-engine/math/models';
import { parseSearchLink } from '../../sim-engine/studies/search/query';
import { Evaluator } from '../../sim-engine/studies/sweep/evaluate';
import { parseQuery } from '../../sim-engine/studies/sweep/query';
import { expand } from '../../sim-engine/studies/sweep/space';
import { runWithoutCheck, core } from '../support/simulator';

const FILE = readFileSync('tests/fixtures/own-configuration-v1.json');
const LINKS = JSON.parse(readFileSync('tests/fixtures/own-links-v1.json', 'utf8'));
const saved = parseConfiguration(FILE);

it('opens from a file of version 1, and from its link', () => {
  const processor = buildProcessor(saved);
  const { curve, job, configuration } = processor;
  expect(Object.keys(configuration.own!)).toEqual(['curve', 'formulas', 'machine']);
  expect(JSON.parse(formatConfiguration(configuration))).toMatchObject(JSON.parse(String(FILE)));
  expect(runWithoutCheck(processor)).toMatchObject({
    cycles: LINKS.cycles,
    result: referenceMultiply(curve, job.scalar, job.point),
  });
  const link = parseLink(LINKS.link);
  expect(link.view.tab).toBe('machine');
  expect(link.configuration.schedules).toEqual(saved.schedules);
  expect(buildProcessor(link.configuration).configuration).toEqual(configuration);
});

it('ignores schedules that were made for another machine', () => {
  const machine = { ...saved.own!.machine!, fetch: 8 };
  const processor = buildProcessor({ ...saved, own: { ...saved.own, machine } });
  expect(core.run(processor, processor.job).cycles).toBeGreaterThan(LINKS.cycles);
});

it('opens in a search, and in a comparison, which lends its curve to the others', () => {
  const choice = settle(choiceIn(saved));
  expect(parseSearchLink(LINKS.search).search.choice).toEqual(choice);
  const { designs } = parseComparisonLink(LINKS.comparison).comparison;
  expect(settle(designs[0])).toEqual(choice);
  expect(holdAlike(designs).map((each) => settle(each).curve)).toEqual([saved.curve, saved.curve]);
});

it('opens in a sweep, where the machine is its own design’s alone', () => {
  const candidates = expand(parseQuery(LINKS.sweep).space);
  expect(candidates.map(({ design, own }) => `${design}: ${Object.keys(own!)}`)).toEqual([
    'pontow-4: curve,formulas,machine',
    'pontow-4: curve,formulas,machine',
    'saqib: curve,formulas',
  ]);
  const evaluator = new Evaluator(core);
  for (const candidate of candidates)
    expect(evaluator.evaluate(candidate, 'paper').status).toBe('ok');
});
