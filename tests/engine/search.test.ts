import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadStudies } from '../../sim-engine/designs/across-papers/load-studies';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { resolve } from '../../sim-engine/designs/config/resolve';
import { referenceMultiply } from '../../sim-engine/math/models';
import { formatLink, parseLink } from '../../sim-engine/studies/links/link';
import { answerOf, shortestOf } from '../../sim-engine/studies/search/answers';
import { paretoScores } from '../../sim-engine/studies/search/genetic';
import { landmarksOf } from '../../sim-engine/studies/search/landmarks';
import { formatSearchLink, parseSearchLink } from '../../sim-engine/studies/search/query';
import { METHODS, Race } from '../../sim-engine/studies/search/race';
import {
  resolveSearch,
  searchableBlocks,
  searchableDesigns,
  type SearchRequest,
} from '../../sim-engine/studies/search/request';
import { choiceOf } from '../support/setups';
import { core } from '../support/simulator';
import { sampled } from '../support/slow';

function finish(setup: string, settings: Omit<SearchRequest, 'choice'> = {}) {
  const search = resolveSearch({ choice: choiceOf(setup), ...settings });
  const race = new Race(search);
  return { search, allocations: race.allocations, ...race.advance(Infinity) };
}

it('scores an individual by how many it equals or beats in both criteria', () => {
  const generation = [
    [60, 1],
    [30, 2],
    [30, 3],
    [35, 3],
    [60, 1],
  ].map(([length, multipliers]) => ({ length, multipliers }));
  expect(paretoScores(generation)).toEqual([1, 2, 1, 0, 1]);
});

it('depends on its seed, and not on how its steps are split up', () => {
  const { search, finds, step } = finish('laue-huss', { steps: 300, most: 3 });
  const race = new Race(search);
  expect([1, 7, 200, 500, 5].flatMap((count) => race.advance(count).finds)).toEqual(finds);
  expect(step).toBe(300);
  expect(finish('laue-huss', { steps: 300, most: 3, seed: 2 }).finds).not.toEqual(finds);
});

it('finds Fig. 7: a second multiplier about halves a doubling, and more gain nothing', () => {
  const { finds, allocations } = finish('laue-huss', { steps: 8000 });
  const [one, two, ...more] = allocations.map(
    ({ multipliers }) => shortestOf(finds, multipliers, 'genetic')!.schedule.cycles,
  );
  expect(one / two).toBeGreaterThan(1.85);
  for (const cycles of more) expect(cycles / two).toBeGreaterThan(0.98);
  const front = answerOf(finds, 'genetic').map(({ multipliers }) => multipliers);
  expect(front.slice(0, 2)).toEqual([1, 2]);
  for (const method of METHODS) {
    const { schedule } = answerOf(finds, method).at(-1)!;
    expect(schedule.cycles / schedule.lowerBound).toBeLessThan(1.03);
  }
});

it.each(['annealing', 'tabu'] as const)(
  '%s buys more multipliers when they are cheap',
  (method) => {
    const [cheap, dear] = [0, 100].map((price) => {
      const { finds } = finish('laue-huss algorithm=atomic-ladder', { steps: 1500, price });
      return answerOf(finds, method)[0].multipliers;
    });
    expect(cheap).toBeGreaterThan(dear);
  },
);

it('turns the usage in Table 4 into lengths', async () => {
  const studies = await loadStudies();
  const { allocations } = new Race(
    resolveSearch({ choice: choiceOf('laue-huss algorithm=atomic-ladder') }),
  );
  const lengths = allocations.map((each) => landmarksOf(each, 'step', studies).published?.cycles);
  // 19 products of 598 cycles, at 94, 90, 89 and 75 %.
  expect(lengths).toEqual([undefined, 6044, 4208, 3192, 3030]);
});

describe.each([
  ...searchableDesigns().map(({ id }) => id),
  'laue-huss algorithm=atomic-ladder memory=central',
  'pontow-4 curve=pontow-hec81',
])('%s', (setup) => {
  const { choice } = resolveSearch({ choice: choiceOf(setup) });
  const blocks = searchableBlocks(resolve(choice).program).map(({ name }) => name);

  it.each(sampled(blocks, 3))(
    'what is found for %s goes through a link to the right point',
    (block) => {
      const { finds, allocations } = finish(setup, {
        block,
        steps: 100,
        ...(setup.startsWith('laue') && { most: 3 }),
      });
      for (const { schedule, multipliers } of finds) {
        const { bound } = allocations.find((each) => each.multipliers === multipliers)!;
        expect(schedule.lowerBound).toBe(bound);
        expect(schedule.cycles).toBeGreaterThanOrEqual(bound);
      }
      for (const method of METHODS) {
        const { configuration, schedule } = answerOf(finds, method).at(-1)!;
        const processor = buildProcessor(
          parseLink(formatLink({ configuration, view: {} })).configuration,
        );
        const { curve, job, image } = processor;
        expect(image.schedules.find(({ name }) => name === block)).toEqual(schedule);
        expect(core.run(processor, job).result).toEqual(
          referenceMultiply(curve, job.scalar, job.point),
        );
      }
    },
  );
});

describe('a link to a search', () => {
  it('of version 1 still means what it did', () => {
    const link = parseSearchLink(readFileSync('tests/fixtures/search-link-v1.txt', 'utf8').trim());
    expect(link).toMatchObject({
      search: {
        choice: { design: 'laue-huss', curve: 'P-192', parameters: { algorithm: 'atomic-ladder' } },
        block: 'step',
        most: 4,
        steps: 600,
        price: 10,
        seed: 7,
      },
      focus: { multipliers: 3, method: 'genetic' },
    });
    expect(parseSearchLink(formatSearchLink(link))).toEqual(link);
  });

  it('opens on the paper’s doubling if it says nothing', () => {
    expect(parseSearchLink('').search).toMatchObject({
      choice: { design: 'laue-huss' },
      block: 'double',
      most: 5,
    });
  });

  it.each([
    ['v=2', /version "2"/],
    ['design=nobody', /no design "nobody"/],
    ['design=saqib', /issue is chained/],
    ['set.issue=simd', /issue is simd/],
    ['block=triple', /no block "triple".*double/],
    ['steps=1e9', /steps must be a whole number from 100 to 200000/],
    ['most=9', /most must be/],
    ['seed=', /seed must be/],
    ['stepz=600', /field "stepz"/],
    ['on=many', /on must be/],
    ['method=greedy', /method must be/],
  ])('is refused with %s', (query, message) => {
    expect(() => parseSearchLink(query)).toThrow(message);
  });
});
