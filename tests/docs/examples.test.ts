// The manual’s examples work. A `console` block is run in an empty folder, and must print what it shows.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { PAGES } from '../../.scripts/docs/sections.js';
import { parseConfiguration } from '../../sim-engine/designs/config/configuration';
import { parseAssignment } from '../../sim-engine/studies/grading/assignment';
import { parseLesson } from '../../sim-engine/studies/lessons/lesson';
import { inScratchFolder } from '../support/command-line.js';

const ALIAS = 'ladderscope() { "$NODE" "$LADDERSCOPE" "$@"; }';
const env = {
  ...process.env,
  NODE: process.execPath,
  LADDERSCOPE: resolve('dist/cli/ladderscope.js'),
};

const blocks = PAGES.flatMap((page: string) =>
  [...readFileSync(page, 'utf8').matchAll(/^```console\n(.*?)^```/gms)].map(([, text]) => ({
    page,
    first: text.split('\n')[0],
    text,
  })),
);

/** An ellipsis stands for anything. */
function patternOf(shown: string): RegExp {
  const parts = shown.split(/…\n?/).map((part) => part.replace(/[^\w\s]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`, 's');
}

it.each(blocks)('$page: $first', ({ text }) =>
  inScratchFolder((cwd: string) => {
    for (const [, command, shown] of text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const script = `${ALIAS}\n{ ${command}; } 2>&1`;
      const { stdout } = spawnSync('bash', ['-c', script], { cwd, env, encoding: 'utf8' });
      expect(stdout.replaceAll('\r', ''), command).toMatch(patternOf(shown));
    }
  }),
);

const exampleIn = (page: string) =>
  Buffer.from(/```json\n(.*?)```/s.exec(readFileSync(`docs/${page}.md`, 'utf8'))![1]);

it.each([
  ['formats', parseConfiguration, { design: 'pontow-4' }],
  ['grading', parseAssignment, { cases: [expect.anything(), expect.anything()] }],
  ['lessons', parseLesson, { id: 'week-3' }],
])('the example file in %s.md opens', (page, parse, content) => {
  expect(parse(exampleIn(page))).toMatchObject(content);
});
