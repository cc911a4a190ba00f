// The clock that an export guesses is met after place and route. It writes the table in docs/boards.md.
import { readFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { writeSection } from '../../.scripts/docs/sections.js';
import { clockSection, fmaxIn } from '../../.scripts/docs/synthesis.js';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { PYTHON_FOLDER } from '../support/python.js';
import { bundleOf } from '../support/simulator';

const BUILDS = [
  { board: 'ulx3s-85', name: 'pontow-4 digit=4' },
  { board: 'ulx3s-85', name: 'laue-huss' },
  { board: 'hx8k', name: 'pontow-4 digit=4' },
  { board: 'hx8k', name: 'laue-huss memory=central multipliers=1' },
  { board: 'icebreaker', name: 'pontow-4 digit=4' },
  { board: 'tang-nano-9k', name: 'pontow-4 digit=4' },
];

const runs: object[] = [];

it.each(BUILDS)('$name meets the clock that is chosen for $board', ({ name, board }) =>
  withFiles(bundleOf(name, { board }), async (folder) => {
    const { status, output } = await make(
      folder,
      'bitstream',
      `TOOLS=${PYTHON_FOLDER}/bin/yowasp-`,
    );
    expect(status, output).toBe(0);
    runs.push({ name, board, MHz: fmaxIn(output) });
  }),
);

afterAll(async () => {
  if (runs.length < BUILDS.length) return;
  const requirements = readFileSync('tests/slow/requirements.txt', 'utf8');
  await writeSection('board-clocks', clockSection(runs, requirements));
});
