// Each limit in docs/limits.md on what a person brings: one step past it is refused, by its figure.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseComparisonLink } from '../../sim-engine/studies/compare/link';
import { parseConfiguration } from '../../sim-engine/designs/config/configuration';
import { formatLink, parseLink } from '../../sim-engine/studies/links/link';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { resolve } from '../../sim-engine/designs/config/resolve';
import { parseVectorFile } from '../../sim-engine/designs/config/vector-file';
import { InputError } from '../../sim-engine/base/errors';
import { parseAssignment } from '../../sim-engine/studies/grading/assignment';
import { parseLesson, validateLesson } from '../../sim-engine/studies/lessons/lesson';
import { referenceMultiply } from '../../sim-engine/math/models';
import { ownCurve } from '../../sim-engine/math/own-curve';
import { parseSearchLink } from '../../sim-engine/studies/search/query';
import { seededRandom } from '../../sim-engine/base/random';
import { parseQuery } from '../../sim-engine/studies/sweep/query';
import { expand } from '../../sim-engine/studies/sweep/space';
import { formatScriptLink, parseScriptLink } from '../../src/features/python/script-link';
import { lengthened } from '../campaign/formulas';
import { SEED } from '../support/jobs';
import { bringing, CURVES_OF_ONES_OWN, DOUBLE_MINUS_3 } from '../support/own';
import { core } from '../support/simulator';

const PAGE = readFileSync('docs/limits.md', 'utf8');
const { p17, gf16 } = CURVES_OF_ONES_OWN;
const TOY = { design: 'pontow-4', curve: 'toy-2m' };

const json = (name: string) => JSON.parse(readFileSync(`tests/fixtures/${name}-v1.json`, 'utf8'));
const bytes = (value: object) => Buffer.from(JSON.stringify(value));
const formula = (text: string) =>
  resolve(bringing('laue-huss curve=toy-p', [{ ...DOUBLE_MINUS_3, text }]));
const [saved, lesson, assignment] = ['own-configuration', 'lesson', 'assignment'].map(json);
const { units, memories } = saved.own.machine;
const machine = (more: object) =>
  resolve({ ...saved, own: { ...saved.own, machine: { ...saved.own.machine, ...more } } });
const many = <T>(count: number, item: T) => Array<T>(count).fill(item);
const LINKS = [parseLink, parseComparisonLink, parseQuery, parseSearchLink, parseScriptLink];

it.each<[row: string, limit: number, bring: (amount: number) => unknown]>([
  ['a prime field', 521, (n) => ownCurve({ ...p17, modulus: `2^${n} - 1` })],
  ['a binary field', 409, (n) => ownCurve({ ...gf16, modulus: `x^${n} + x + 1` })],
  ['a number of', 1000, (n) => ownCurve({ ...p17, a: '2'.padStart(n, '0') })],
  ['a scalar', 4096, (n) => resolve({ ...TOY, scalar: '0'.repeat(n) })],
  ['a formula', 500, (n) => formula('t = X1\n'.repeat(n))],
  ['a formula', 30_000, (n) => formula(DOUBLE_MINUS_3.text.padEnd(n))],
  ['an exponent', 16, (n) => formula(`t = X1^${n}`)],
  ['a forked', 20, (n) => machine({ units: many(n, units[0]) })],
  ['a forked', 8, (n) => machine({ memories: many(n, memories[0]) })],
  ['a forked', 256, (slots) => machine({ slots })],
  ['a forked', 4096, (programDepth) => machine({ programDepth })],
  ['a program', 50_000, (n) => buildProcessor({ ...TOY, program: 'End'.padEnd(n) })],
  [
    'a block',
    10_000,
    (n) =>
      parseConfiguration(
        bytes({ ...saved, schedules: { for: TOY, blocks: { add: many(n, ['t', 'mul', 0]) } } }),
      ),
  ],
  ...[parseConfiguration, parseAssignment, parseLesson].map(
    (parse): [string, number, () => unknown] => [
      'a configuration',
      1,
      () => parse(new Uint8Array(1_000_001)),
    ],
  ),
  ['a vector file', 50, () => parseVectorFile(new Uint8Array(50_000_001))],
  ['a vector file', 1_000_000, (n) => parseVectorFile(bytes({ cases: many(n, 0) }))],
  [
    'an assignment',
    1000,
    (n) => parseAssignment(bytes({ ...assignment, cases: many(n, { scalar: '1' }) })),
  ],
  ['a lesson', 100, (n) => validateLesson({ ...lesson, steps: many(n, lesson.steps[0]) })],
  [
    'a lesson',
    500,
    (n) =>
      validateLesson({ ...lesson, steps: [{ ...lesson.steps[0], text: [`{${'('.repeat(n)}}`] }] }),
  ],
  ...LINKS.map((parse): [string, number, (n: number) => unknown] => [
    'a link',
    64_000,
    (n) => parse('design=pontow-4&'.padEnd(n, 'a')),
  ]),
  ['a sweep', 2000, (n) => expand({ designs: ['saqib'], curves: [], vary: { clock: `1..${n}` } })],
])('%s has the limit %i, case %#', (row, limit, bring) => {
  const figure = new RegExp(`\\b(${limit}|${limit.toLocaleString('en-US')})\\b`);
  expect(PAGE.split('\n').find((line) => line.startsWith(`| ${row}`))).toMatch(figure);
  expect(() => bring(limit + 1)).toThrow(InputError);
  expect(() => bring(limit + 1)).toThrow(figure);
});

it('says that a script is too long for a link, however little it deflates', () => {
  const random = seededRandom(SEED);
  const text = many(200_000, 0).map(() => String.fromCharCode(33 + random(94)));
  expect(() => formatScriptLink({ name: 'noise', text: text.join('') })).toThrow(
    'Save it as a file',
  );
});

it('runs a formula of ten times the usual length, and carries it in a link', () => {
  const text = lengthened(DOUBLE_MINUS_3.text, 400, seededRandom(SEED));
  const long = bringing('laue-huss curve=toy-p algorithm=binary', [{ ...DOUBLE_MINUS_3, text }]);
  const { configuration } = buildProcessor(long);
  expect(configuration.schedules.blocks.double.length).toBeGreaterThan(300);
  const processor = buildProcessor(
    parseLink(formatLink({ configuration, view: {} })).configuration,
  );
  const { curve, job } = processor;
  expect(core.run(processor, job).result).toEqual(referenceMultiply(curve, job.scalar, job.point));
});
