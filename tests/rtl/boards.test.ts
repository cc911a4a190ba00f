import { expect, it } from 'vitest';
import { BOARDS } from '../../sim-engine/hardware/board/boards';
import type { Target } from '../../sim-engine/designs/config/target';
import type { Files } from '../../sim-engine/hardware/verilog/rtl-files';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { bundleOf } from '../support/simulator';

const TOY = 'pontow-4 curve=toy-2m';
const TOP = 'boards/ladderscope_board.v';

const run = (files: Files, goal: string) => withFiles(files, (folder) => make(folder, goal));

it.each<[string, Target]>([
  ...BOARDS.map(({ id }): [string, Target] => [TOY, { board: id, clock: 20 }]),
  [TOY, { board: 'pynq-z2', bus: 'uart' }],
  ['pontow-2 curve=toy-2m', { board: 'basys3', clock: 4, pins: { led: 'none', button: 'none' } }],
  ['sasdrich-multi cores=1', { board: 'arty-a7-100' }],
])('%s passes make lint with the top level for %j', async (setup, target) => {
  const { status, output } = await run(bundleOf(setup, target), 'lint');
  expect(status, output).toBe(0);
});

it('make lint finds a loose wire in the top level', async () => {
  const files = bundleOf(TOY, { board: 'hx8k' });
  const { status, output } = await run(
    { ...files, [TOP]: files[TOP].replace('(rx_i)', "(1'b1)") },
    'lint',
  );
  expect(output).toMatch(/UNUSED.*rx_i/);
  expect(status).toBe(2);
});

it('a prefix is on every module and on the program, and the bundle still passes', async () => {
  const files = bundleOf(TOY, { board: 'zedboard', prefix: 'acme' });
  const hardware = Object.keys(files).filter((name) => /^(rtl|boards)\/\w+\.(v|hex)$/.test(name));
  expect(hardware).toEqual(expect.arrayContaining(['rtl/acme_core.v', 'rtl/acme_microcode.hex']));
  for (const name of hardware) {
    expect(name).toContain('/acme_');
    expect(files[name]).not.toMatch(/\b(ls|ladderscope)_/);
  }
  for (const goal of ['sim', 'lint']) {
    const { status, output } = await run(files, goal);
    expect(status, output).toBe(0);
  }
});

it('make bitstream says what a bundle without a board lacks', async () => {
  const { status, output } = await run(bundleOf(TOY), 'bitstream');
  expect([status, output]).toEqual([2, expect.stringContaining('Export again with --board')]);
});
