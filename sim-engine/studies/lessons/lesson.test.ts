import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseLesson } from './lesson';
import { formatProgress, parseProgress } from './progress';

const SAVED = readFileSync('tests/fixtures/lesson-v1.json', 'utf8');
const parse = (text: string) => parseLesson(Buffer.from(text));

it.each(readdirSync('src/features/lessons/built-in'))('%s is a valid lesson', (name) => {
  expect(
    parseLesson(readFileSync(`src/features/lessons/built-in/${name}`)).steps.length,
  ).toBeGreaterThan(4);
});

it('opens a lesson of version 1 whole, also as Windows saves it', () => {
  expect(parse(SAVED)).toEqual(JSON.parse(SAVED));
  expect(parse(`\ufeff${SAVED.replaceAll('\n', '\r\n')}\r\n`)).toEqual(JSON.parse(SAVED));
});

it.each([
  ['"version": 1', '"version": 2', 'version 2'],
  ['ladderscope-lesson', 'ladderscope', 'not a lesson'],
  ['"week-3"', '"week 3"', 'at id'],
  ['"hint"', '"hnit"', 'hnit'],
  ['cycles < narrow', 'cycles < narow', 'Step 2, "All bits at once": "narow" is neither'],
  ['cycles < narrow', 'cycles <', 'ends too early'],
  ['design=pontow-4', 'design=pontow-5', 'Step 1'],
  ['#/explore', '#/compare', 'Explore, Edit or Export'],
  ['"narrow": "cycles"', '"pass": "cycles"', 'name of a reading'],
])('explains %s changed to %s', (right, wrong, cause) => {
  expect(() => parse(SAVED.replace(right, wrong))).toThrow(cause);
});

it('opens progress of version 1 whole', () => {
  const text = readFileSync('tests/fixtures/lesson-progress-v1.json', 'utf8');
  const progress = parseProgress(text);
  expect(progress.memory.wide).toBe(0x123456789abcdef0123n);
  expect(JSON.parse(formatProgress(progress))).toEqual(JSON.parse(text));
});
