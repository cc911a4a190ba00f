// Whatever a parser is given, it answers with a value that the rest can use, or with a message.
// FUZZ=50 makes each test fifty times as long, on the seed 50.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseComparisonLink } from '../../sim-engine/studies/compare/link';
import {
  parseConfiguration,
  type Configuration,
} from '../../sim-engine/designs/config/configuration';
import { parseLink } from '../../sim-engine/studies/links/link';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { curveIn } from '../../sim-engine/designs/config/resolve';
import { parseVectorFile } from '../../sim-engine/designs/config/vector-file';
import { CheckError, InputError } from '../../sim-engine/base/errors';
import { parseAssignment } from '../../sim-engine/studies/grading/assignment';
import { buildBundle } from '../../sim-engine/hardware/hardware-of';
import { parseExpression } from '../../sim-engine/studies/lessons/expression';
import { parseAnswer } from '../../sim-engine/studies/lessons/judge';
import { parseLesson } from '../../sim-engine/studies/lessons/lesson';
import { LIBRARY } from '../../sim-engine/algorithms';
import { referenceResult } from '../../sim-engine/math/tasks';
import { parseWish } from '../../sim-engine/studies/find/wish';
import { ownCurve } from '../../sim-engine/math/own-curve';
import { parseSearchLink } from '../../sim-engine/studies/search/query';
import { parseQuery } from '../../sim-engine/studies/sweep/query';
import { expand } from '../../sim-engine/studies/sweep/space';
import { parseScriptLink } from '../../src/features/python/script-link';
import { damagedJson, damagedLink, damagedText } from '../support/damage';
import { FORKED, randomFork } from '../support/forks';
import { SEED } from '../support/jobs';
import { BINARY_STEP, bringing, CURVES_OF_ONES_OWN, DOUBLE_MINUS_3 } from '../support/own';
import { core, processorOf } from '../support/simulator';
import { vectorsOf } from '../support/vectors';

const SCALE = Number(process.env.FUZZ ?? 1);
const LONGEST_MESSAGE = 1000;

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const json = (name: string) => JSON.parse(fixture(`${name}-v1.json`));
const query = (name: string) =>
  fixture(`${name}-v1.txt`)
    .trim()
    .replace(/^#.*\?/, '');
const stored = (fields: object) => ({ format: 'ladderscope', version: 1, ...fields });
const fromBytes = (parse: (bytes: Uint8Array) => unknown) => (text: string) =>
  parse(Buffer.from(text));

/** What is accepted must give the right point, unless it is a program or an algorithm that its writer got wrong. */
function run(configuration: Configuration): void {
  const processor = buildProcessor(configuration);
  const { curve, job } = processor;
  if ((configuration.program ?? configuration.own?.algorithm) === undefined) {
    expect(core.run(processor, job).result).toEqual(referenceResult(curve, job));
    return;
  }
  try {
    core.run(processor, job);
  } catch (error) {
    throw error instanceof CheckError ? new InputError(error.message) : error;
  }
}

const TOYS = FORKED.filter((setup) => setup.includes('toy'));
const CURVES = [
  ...Object.values(CURVES_OF_ONES_OWN),
  { field: 'prime', modulus: '2^13 - 1', a: '-3', b: '0x6', x: '1', y: '2', order: '8 191' },
];
const VECTORS = (['toy-p', 'curve25519', 'pontow-hec81'] as const).map((curve) => ({
  curve,
  cases: vectorsOf(curve).cases.slice(0, 3),
}));

it.each<[string, number, () => fc.Arbitrary<string>, (text: string) => unknown]>([
  [
    'a saved configuration',
    120,
    () =>
      damagedJson([
        json('own-configuration'),
        json('configuration-program'),
        ...TOYS.map((setup) => stored(processorOf(setup).configuration)),
      ]),
    fromBytes((bytes) => run(parseConfiguration(bytes))),
  ],
  [
    'a machine',
    60,
    () => damagedJson(TOYS.map((setup) => stored(randomFork(setup, 1)))),
    fromBytes((bytes) => run(parseConfiguration(bytes))),
  ],
  [
    'a target',
    40,
    () => damagedJson([json('target').saved]),
    fromBytes((bytes) => buildBundle(core, buildProcessor(parseConfiguration(bytes)))),
  ],
  ...(
    [
      ['laue-huss curve=toy-p multipliers=1', DOUBLE_MINUS_3],
      ['pontow-4 curve=toy-2m', BINARY_STEP],
    ] as const
  ).map(([setup, sample]): [string, number, () => fc.Arbitrary<string>, (text: string) => void] => [
    `a formula for a ${sample.role}`,
    60,
    () => damagedText([sample.text]),
    (text) => run(bringing(setup, [{ ...sample, text }])),
  ]),
  [
    'a program',
    200,
    () => damagedText([fixture('program-v1.asm')]),
    (program) => run({ design: 'pontow-4', curve: 'toy-2m', program }),
  ],
  [
    'an algorithm',
    60,
    () => damagedText(['double-and-add', 'window', 'co-z-ladder'].map((name) => LIBRARY.get(name))),
    (algorithm) =>
      run({
        design: 'laue-huss',
        curve: 'toy-p',
        parameters: { multipliers: 1 },
        own: { algorithm },
      }),
  ],
  [
    'a curve',
    300,
    () => damagedJson(CURVES),
    fromBytes((bytes) => {
      const text = `{"format":"ladderscope","version":1,"design":"","own":{"curve":${bytes}}}`;
      const { own } = parseConfiguration(Buffer.from(text));
      return own?.curve && ownCurve(own.curve);
    }),
  ],
  [
    'a vector file',
    300,
    () => damagedJson(VECTORS),
    fromBytes((bytes) => {
      for (const { curve = 'toy-p', cases } of parseVectorFile(bytes).sets)
        cases(curveIn({}, curve), 'hex');
    }),
  ],
  ['an assignment', 300, () => damagedJson([json('assignment')]), fromBytes(parseAssignment)],
  ['a lesson', 300, () => damagedJson([json('lesson')]), fromBytes(parseLesson)],
  [
    'a lesson’s expression',
    300,
    () => damagedText(["not (a(1, 'b') >= -0x1f % 2.5) and c / 3 != 4 or true"]),
    (text) => parseExpression(text).evaluate(() => 7),
  ],
  ['an answer', 300, () => damagedText(['1,234.5 µs', '0x1f 2e']), (text) => parseAnswer(text)],
  [
    'a link to Explore',
    100,
    () => damagedLink([query('panes-link'), json('own-links').link, json('target').link]),
    (text) => run(parseLink(text).configuration),
  ],
  ['a link to Compare', 200, () => damagedLink([query('comparison-link')]), parseComparisonLink],
  [
    'a link to a sweep',
    200,
    () => damagedLink([query('sweep')]),
    (text) => expand(parseQuery(text).space),
  ],
  ['a link to a search', 200, () => damagedLink([query('search-link')]), parseSearchLink],
  ['a link to Find', 200, () => damagedLink([query('find-link')]), parseWish],
  ['a link to a script', 200, () => damagedLink([query('python-link')]), parseScriptLink],
])('%s is read, or refused in a few words', (_, runs, inputs, read) => {
  const seen = new Set<string>();
  const answers = fc.property(inputs(), (text) => {
    try {
      read(text);
      seen.add('read');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message.length, error.message.slice(0, 100)).toBeLessThan(LONGEST_MESSAGE);
      seen.add('refused');
    }
  });
  fc.assert(answers, { seed: SCALE > 1 ? SCALE : SEED, numRuns: SCALE * runs, endOnFailure: true });
  expect(seen).toEqual(new Set(['read', 'refused']));
});
