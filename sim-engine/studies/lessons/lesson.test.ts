import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { processorOf, record } from '../../../tests/support/simulator';
import { judgeAnswer } from './judge';
import { parseLesson } from './lesson';
import { checkNames } from './names';
import { memoryOf, parseFirstProgress, progressFor } from './progress';
import { lookupIn } from './readings';
import { departureFrom, setupOf } from './setup';

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
const [FIRST, SECOND] = ['lesson-v1', 'lesson-v2'].map(fixture);

function load(text: string) {
  const lesson = parseLesson(Buffer.from(text));
  checkNames(lesson, { panes: ['values'], terms: ['latency', 'port'] });
  return lesson;
}

it.each([FIRST, SECOND])('opens a lesson of version %$ whole, also as Windows saves it', (text) => {
  expect(load(text)).toEqual(JSON.parse(text));
  expect(load(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)).toEqual(JSON.parse(text));
});

it.each([
  ['"version": 1', '"version": 3', 'version 3'],
  ['ladderscope-lesson', 'ladderscope', 'not a lesson'],
  ['"week-3"', '"week 3"', 'at id'],
  ['"hint"', '"hnit"', 'hnit'],
  ['"plot": true', '"light": ["mul"]', 'light'],
  ['cycles < narrow', 'cycles < narow', 'Step 2, "All bits at once": "narow" is neither'],
  ['cycles < narrow', 'cycles <', 'ends too early'],
  ['design=pontow-4', 'design=pontow-5', 'Step 1'],
  ['#/explore', '#/compare', 'Explore, Edit or Export'],
  ['"narrow": "cycles"', '"pass": "cycles"', 'name of a reading'],
  ['["digit"]', '["digits"]', 'Step 2, "All bits at once": There is no control "digits"'],
  ['["digit"]', '["strategy"]', 'no control "strategy"'],
  ["set('digit')", "set('digti')", 'no parameter "digti"'],
  ["set('digit') == 7", "set('schedule') == 'bset'", 'Choose from paper, best'],
  ["latency('mul')", "count('mult')", 'no opcode "mult"'],
  ["latency('mul')", "runs('addd')", 'no block "addd"'],
  ["latency('mul')", "phase('lop')", 'no phase "lop"'],
  ["latency('mul')", 'latency', 'takes one argument'],
  ["result('x') != x", "result('z') != x", 'no part of the result called "z"'],
  ["set('digit') == 7", "selected('block') == 'dobule'", 'no block "dobule"'],
  ["set('digit') == 7", "'mult' == selected('opcode')", 'no opcode "mult"'],
  ["set('digit') == 7", "selected('blok') == 'add'", '"blok"'],
  ["set('digit') == 7", "design == 'pontow4'", 'no design "pontow4"'],
  ['&scalar=17', '&pane=valeus', 'no pane "valeus"'],
])('explains %s changed to %s', (right, wrong, cause) => {
  expect(() => load(FIRST.replace(right, wrong))).toThrow(cause);
});

it.each([
  ['"ram.B"', '"ram.C"', 'no part "ram.C"'],
  ['"double"', '"doubel"', 'no block "doubel"'],
  ['"affine"', '"afine"', 'no phase "afine"'],
  ['"clock"', '"clok"', 'no setting "clok"'],
  ['[[latency]]', '[[latancy]]', 'no term "latancy"'],
  ["running('mul')", "runing('mul')", '"runing" is neither'],
])('explains %s changed to %s in a walk-through', (right, wrong, cause) => {
  expect(() => load(SECOND.replace(right, wrong))).toThrow(cause);
});

it('lets a lesson name a block that only the student’s change brings', () => {
  const text = SECOND.replace('{cycles}', "{block('step')}");
  expect(() => load(text)).toThrow('no block "step"');
  expect(load(text.replace('["digit"]', '["algorithm"]')).steps[1].controls).toEqual(['algorithm']);
});

it('lets version 1 keep a name that has since become a reading', () => {
  expect(load(FIRST.replaceAll('narrow', 'bits')).steps[0].remember).toHaveProperty('bits');
  expect(lookupIn({ bits: 3 })('bits', [])).toBe(3);
});

it.each(["count('mult')", "runs('addd')"])('never takes 0 for %s', (answer) => {
  const processor = processorOf('pontow-4 curve=toy-2m');
  const lookup = lookupIn({}, { processor, ...record(processor), cursor: 0 });
  const step = { title: '', text: [], question: { ask: '', answer } };
  expect(judgeAnswer(step, '0', lookup)).toEqual({ right: false, reason: expect.any(String) });
});

it('holds version 1 only to its design, unless it asks for another', () => {
  const departure = (text: string, design: string, parameters = {}) => {
    const lesson = load(text);
    const setup = setupOf(lesson, 1, lookupIn({}));
    return departureFrom(lesson, 1, setup, { design, parameters });
  };
  expect(departure(FIRST, 'pontow-4', { schedule: 'best' })).toBeUndefined();
  expect(departure(FIRST, 'pontow-3')).toContain('type III');
  expect(
    departure(FIRST.replace("set('digit') == 7", "design == 'pontow-3'"), 'pontow-3'),
  ).toBeUndefined();
});

it('opens progress of version 1 whole', () => {
  const progress = parseFirstProgress(fixture('lesson-progress-v1'));
  expect(progress).toMatchObject({ step: 1, done: [{ answer: '45' }] });
  expect(memoryOf(progress)).toEqual({
    narrow: 1500,
    x: 69,
    wide: 0x123456789abcdef0123n,
    name: 'zz',
    flag: true,
  });
});

it('keeps an answer through a change of wording, but not of its question or its run', () => {
  const progress = progressFor(load(FIRST), parseFirstProgress(fixture('lesson-progress-v1')));
  const kept = (old: string, changed: string) =>
    progressFor(load(FIRST.replace(old, changed)), progress);
  expect(kept('One bit a cycle', 'A bit a cycle')).toEqual(progress);
  expect(kept('What changes?', 'What is new?')).toEqual(progress);
  for (const other of [kept('scalar=17', 'scalar=18'), kept("result('x')", "result('y')")])
    expect(other).toEqual({ version: 2, step: 0, done: [], memory: {} });
});
