// Each release of Verilator adds rules to -Wall, and users have the newest.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { findProgram } from '../../.scripts/programs.js';
import { BOARDS } from '../../sim-engine/hardware/board/boards';
import { busesOn } from '../../sim-engine/hardware/board/resolve-target';
import type { Target } from '../../sim-engine/designs/config/target';
import { hardwareOf } from '../../sim-engine/hardware/hardware-of';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { CORNERS, hasHardware, VARIANTS } from '../support/setups';
import { bundleOf, processorOf } from '../support/simulator';

const FOLDER = resolve('node_modules/.verilator');
const VERILATOR = `VERILATOR=${FOLDER}/bin/verilator`;
const TOY = 'pontow-4 curve=toy-2m';
const EXTENSIONS = [1, 2, 3].map((ise) => `puttmann-ncore curve=toy-2m ise=${ise}`);

beforeAll(() => {
  const manager = ['micromamba', 'mamba', 'conda'].find(findProgram);
  if (!manager)
    throw new Error('This takes Verilator from conda-forge. Install micromamba or conda.');
  rmSync(FOLDER, { recursive: true, force: true });
  const source = ['--override-channels', '--channel', 'conda-forge', 'verilator'];
  execFileSync(manager, ['create', '--yes', '--quiet', '--prefix', FOLDER, ...source]);
});

async function expectClean(setup: string, target: Target): Promise<void> {
  const { status, output } = await withFiles(bundleOf(setup, target), (folder) =>
    make(folder, 'lint', VERILATOR),
  );
  expect.soft(status, `${JSON.stringify(target)}\n${output}`).toBe(0);
}

it.each(
  [...VARIANTS, ...CORNERS, ...EXTENSIONS, `${TOY} algorithm=atomic-ladder randomise=on`].filter(
    hasHardware,
  ),
)('%s is clean on every bus', async (setup) => {
  for (const bus of hardwareOf(processorOf(setup)).buses) await expectClean(setup, { bus });
});

it.each(BOARDS)('the top levels of $id are clean', async (board) => {
  for (const bus of busesOn(board)) await expectClean(TOY, { board: board.id, bus, clock: 7 });
});

it('is new enough to find a register that has an initial value in its declaration', async () => {
  const files = bundleOf(TOY);
  const top = 'rtl/ladderscope_core.v';
  const fault = "reg unused_q = 1'b0;\nalways @(posedge clk_i) unused_q <= 1'b1;\nendmodule";
  const { output } = await withFiles(
    { ...files, [top]: files[top].replace('endmodule', fault) },
    (folder) => make(folder, 'lint', VERILATOR),
  );
  expect(output).toMatch(/PROCASSINIT[^]*unused_q/);
});
