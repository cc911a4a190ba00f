// `find`, against plain runs of what it names and against sweeps of every combination.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isConstantTime } from '../../sim-engine/compile';
import { buildProcessor, DESIGNS } from '../../sim-engine/designs';
import { buildPlanOf, checkFit, estimateOf, findBoard } from '../../sim-engine/hardware';
import {
  confirmation,
  describeRelaxation,
  Evaluator,
  expand,
  findCores,
  formatWish,
  parseLimit,
  parseWish,
  resolveWish,
} from '../../sim-engine/studies';
import { isRandomised } from '../../sim-engine/studies/leakage/victim';
import { core } from '../support/simulator';
import { ifSlow } from '../support/slow';

const found = (typed) => findCores(core, resolveWish(typed));

describe.each([
  { curve: 'toy-p', task: 'ecdsa-sign', dsps: 3, luts: 3000 },
  ...ifSlow(
    { curve: 'B-163', board: 'hx8k' },
    { curve: 'P-192', task: 'ecdh', board: 'hx8k' },
    { curve: 'P-256', task: 'ecdsa-verify', cycles: 1_500_000 },
    { curve: 'curve25519', task: 'ecdh', dsps: 20, brams: 10 },
    { curve: 'ed25519', task: 'ed25519-verify', board: 'ulx3s-85' },
    { curve: 'pontow-hec81', luts: 1, refused: true },
  ),
])('for %j', ({ refused, ...typed }) => {
  it('each match is what it says, and within the limits', () => {
    if (refused) return expect(() => found(typed)).toThrow(/No design can do that/);
    const { matches, relax } = found(typed);
    expect([matches.length > 0, relax]).toEqual([true, []]);
    for (const match of matches) {
      const processor = buildProcessor(match.configuration);
      expect(processor.job.task ?? 'multiply').toBe(typed.task ?? 'multiply');
      expect(core.run(processor, processor.job).cycles).toBe(match.cycles);
      expect(isConstantTime(processor.image)).toBe(!typed.task?.endsWith('verify'));
      const isGuarded = match.design === 'pipelined-prime' && !typed.task?.endsWith('verify');
      expect([match.defences.includes('randomise'), isRandomised(processor)]).toEqual([
        isGuarded,
        isGuarded,
      ]);
      expect(match.parameters).not.toHaveProperty('confirm');
      for (const name of ['luts', 'dsps', 'brams', 'cycles'])
        expect(match[name]).toBeLessThanOrEqual(typed[name] ?? Infinity);
      if (!typed.board) expect(match).toMatchObject(estimateOf(processor).resources);
      else {
        const { verdict } = checkFit(processor, findBoard(typed.board).part);
        expect(verdict).toBe(match.tight ? 'doubtful' : 'fits');
        expect(buildPlanOf(processor).board.id).toBe(typed.board);
      }
    }
  });
});

const WIDE = {
  'laue-huss': {
    multipliers: '1..8',
    word: 'all',
    algorithm: 'atomic-ladder,co-z-ladder',
    inversion: 'chain',
  },
  'pontow-4': { digit: '1..7', multipliers: '1,2', algorithm: 'atomic-ladder', fetch: '0' },
};

it.each([
  ['toy-2m', 'pontow-4', { fetch: 0, schedule: 'best' }, [{ luts: 300 }]],
  ...ifSlow([
    'P-256',
    'laue-huss',
    { memory: 'distributed', schedule: 'best' },
    [{ dsps: 4 }, { dsps: 8 }, { dsps: 17 }, { luts: 2500 }, { luts: 3500, brams: 5 }],
  ]),
])(
  'on %s it is within a twentieth of the fastest point of a whole sweep of %s',
  (curve, design, fixed, budgets) => {
    const evaluator = new Evaluator(core);
    const vary = { ...WIDE[design], schedule: 'best' };
    const points = expand({ designs: [design], curves: [curve], vary }).map((each) =>
      evaluator.evaluate(each, 'estimate'),
    );
    for (const budget of budgets) {
      const times = points
        .filter(({ estimate }) =>
          Object.entries(budget).every(([name, most]) => estimate.resources[name] <= most),
        )
        .map(({ cycles, estimate }) => cycles / estimate.MHz);
      expect([times.length > 0, times.length < points.length]).toEqual([true, true]);
      const own = found({ curve, fixed, ...budget }).matches.filter(
        (each) => each.design === design,
      );
      expect(Math.min(...own.map((each) => each.microseconds)) / Math.min(...times)).toBeLessThan(
        1.05,
      );
    }
  },
);

it.each([
  [{ curve: 'toy-p', luts: 100, fixed: { memory: 'distributed' } }, ['luts']],
  ...ifSlow(
    [{ curve: 'toy-2m', luts: 300, cycles: 10 }, ['cycles']],
    [{ curve: 'P-256', dsps: 2, cycles: 100_000 }, ['cycles', 'dsps']],
    [{ curve: 'P-256', luts: 10, fixed: { word: 16 }, dsps: 0 }, ['luts,dsps']],
    [{ curve: 'B-409', board: 'icebreaker', cycles: 30_000 }, ['board']],
  ),
])('where nothing fits %j, each way out that it names does lead to a core', (typed, ways) => {
  const { matches, relax } = found(typed);
  expect(matches).toEqual([]);
  const named = relax.map((each) => Object.keys(each).join());
  expect(
    named.some((each) => ways.includes(each)),
    named.join(' or '),
  ).toBe(true);
  for (const changes of relax) expect(found({ ...typed, ...changes }).matches).not.toEqual([]);
});

it('gives what is set an effect, so that the export takes it too', () => {
  const fixed = { task: 'ecdh', window: 3, digit: 2, multipliers: 1, schedule: 'paper' };
  expect(resolveWish({ curve: 'toy-p', fixed }).task).toBe('ecdh');
  const { matches } = found({ curve: 'toy-p', fixed });
  expect([...new Set(matches.map(({ parameters }) => parameters.algorithm))]).toEqual(['window']);
});

it('accounts for every design that takes the curve, and keeps what is fixed', () => {
  const { matches, leftOut } = found({ curve: 'toy-2m', fixed: { Digit: '2', randomise: 'on' } });
  const named = new Set([...matches, ...leftOut].map(({ design }) => design));
  const able = DESIGNS.filter(({ curveKinds }) => curveKinds.includes('binary'));
  expect([...named].sort()).toEqual(able.map(({ id }) => id).sort());
  for (const match of matches)
    expect(match).toMatchObject({ defences: ['randomise'], parameters: { digit: 2 } });
  expect(leftOut).toContainEqual({
    design: 'pontow-3',
    reason: expect.stringMatching(/processor/),
  });
});

it.each([
  [{}, /Name a curve/],
  [{ curve: 'toy-p', fixed: { clock: 5 } }, /clock cannot be set/],
  [{ curve: 'toy-p', task: 'ecdh', fixed: { task: 'ecdsa-sign' } }, /task is given twice/],
  [{ curve: 'toy-p', fixed: { window: 3, algorithm: 'co-z-ladder' } }, /window has no effect/],
  [{ curve: 'B-163', task: 'ecdsa-sign' }, /needs a Weierstrass curve/],
  [{ curve: 'toy-p', board: 'nexys' }, /no board "nexys"/],
  [{ curve: 'toy-p', fixed: { colour: 'red' } }, /no parameter colour/],
  ...ifSlow([{ curve: 'toy-p', fixed: { algorithm: 'wnaf' } }, /constant time/]),
])('refuses %j', (typed, message) => expect(() => found(typed)).toThrow(message));

it.each(ifSlow('ecdh', 'ecdsa-sign'))(
  'names nothing slower than a default that fits: %s',
  (task) => {
    const usual = buildProcessor({
      design: 'pipelined-prime',
      curve: 'P-256',
      parameters: { task },
    });
    const [fastest] = found({ curve: 'P-256', task, luts: 5000, dsps: 20 }).matches;
    expect(fastest.cycles).toBeLessThanOrEqual(core.run(usual, usual.job).cycles);
  },
);

it('reads a limit as people write it', () => {
  for (const text of [
    '4500',
    ' 4,500 ',
    '4 500',
    '4_500',
    '4.5k',
    '4.5 K',
    '0.0045M',
    '4.5e3',
    4500,
  ])
    expect(parseLimit('luts', text)).toBe(4500);
  expect(parseLimit('brams', '2.5')).toBe(2.5);
  for (const text of ['', '-1', '4.500', '4.000', '4,5', '2.5', 'many', '1e400', NaN])
    expect(() => parseLimit('luts', text), `${text}`).toThrow(/most LUTs/);
});

it('a link holds the whole wish', () => {
  const typed = { curve: 'p256', task: 'ECDH', board: 'HX8K', dsps: 0, fixed: { word: '8' } };
  expect(parseWish(formatWish(resolveWish(typed)))).toEqual({
    curve: 'P-256',
    task: 'ecdh',
    limits: { dsps: 0, board: 'hx8k' },
    fixed: { word: '8' },
  });
  const saved = readFileSync('tests/fixtures/find-link-v1.txt', 'utf8').trim().split('?')[1];
  expect(formatWish(parseWish(saved))).toBe(saved);
  expect(() => parseWish('curve=P-256&lut=5')).toThrow(/"lut"/);
});

it('holds synthesis to the limits, and says how to ask again', () => {
  const match = { luts: 950, dsps: 4, brams: 2 };
  const verdict = (luts, misfit?) =>
    confirmation(match, { luts: 1000, dsps: 4 }, { area: { ...match, luts }, misfit });
  expect([verdict(1000).fits, verdict(900, 'No room.').fits]).toEqual([true, false]);
  expect(verdict(1100)).toEqual({
    fits: false,
    verdict: 'It takes 1,100 LUTs, and the limit is 1,000.',
    tighter: { luts: 863 },
  });
  expect(describeRelaxation({ dsps: 1, brams: 2.5, board: 'basys3' })).toBe(
    'Allow 1 DSP and 2.5 BRAMs, and take the Basys 3',
  );
});
