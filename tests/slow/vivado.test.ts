// The Vivado scripts, as far as stand-ins for Vivado's commands can check them.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BOARDS } from '../../sim-engine/hardware/board/boards';
import { busesOn } from '../../sim-engine/hardware/board/resolve-target';
import type { Target } from '../../sim-engine/designs/config/target';
import { BUSES } from '../../sim-engine/model/buses';
import type { Files } from '../../sim-engine/hardware/verilog/rtl-files';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { bundleOf } from '../support/simulator';

const VIVADO = `VIVADO=tclsh ${resolve('tests/slow/board/vivado.tcl')}`;
const TOY = 'pontow-4 curve=toy-2m';
const MULTI = 'sasdrich-multi curve=curve25519 cores=2';
const PRODUCTS = ['bit', 'hwh', 'xsa'];

function run(files: Files, ...args: string[]) {
  return withFiles(files, async (folder) => ({
    ...(await make(folder, VIVADO, ...args)),
    products: PRODUCTS.filter((ending) => existsSync(join(folder, `build/ladderscope.${ending}`))),
  }));
}

const ON_BOARDS: [string, Target][] = [
  ...BOARDS.filter(({ part }) => part.family === 'xc7').flatMap((board) =>
    busesOn(board).map((bus): [string, Target] => [TOY, { board: board.id, bus }]),
  ),
  [TOY, { board: 'basys3', clock: 3.125, prefix: 'acme' }],
  [TOY, { part: 'xc7z010clg400-1', pins: { clock: 'K17' }, oscillator: 125, prefix: 'acme' }],
  [TOY, { part: 'xc7z010clg400-1', pins: { clock: 'none' } }],
  ['pontow-2 curve=toy-2m', { board: 'zedboard' }],
  [MULTI, { board: 'arty-a7-100' }],
  [MULTI, { board: 'zedboard' }],
];

it.each(ON_BOARDS)('%s builds and programs for %j', async (setup, target) => {
  const files = bundleOf(setup, target);
  const { status, output, products } = await run(files, 'program');
  expect(status, output).toBe(0);
  expect(products).toEqual('boards/block_design.tcl' in files ? PRODUCTS : ['bit']);
});

it.each<[string, Target]>([
  ...BUSES.flatMap((bus) => [TOY, MULTI].map((setup): [string, Target] => [setup, { bus }])),
  [TOY, { board: 'hx8k' }],
  ['puttmann-ncore curve=toy-2m ise=1', {}],
  ['puttmann-ncore curve=toy-2m ise=3', { part: 'xc7k160tfbg484-2' }],
])('%s is timed out of context for %j', async (setup, target) => {
  const { status, output, products } = await run(bundleOf(setup, target), 'vivado');
  expect(status, output).toBe(0);
  expect(output).toContain('-mode out_of_context');
  expect(products).toEqual([]);
});

it('gives the ARM its board’s preset only when the board files are named', async () => {
  const files = bundleOf(TOY, { board: 'zedboard' });
  expect((await run(files, 'bitstream')).output).toContain('apply_board_preset 0');
  expect((await run(files, 'bitstream', 'BOARD_PART=a:b:c:1')).output).toContain(
    'apply_board_preset 1',
  );
});

it.each([
  [undefined, 10],
  [50, 20],
])('has PYNQ divide the board’s 1000 MHz for an FCLK_CLK0 of %s', (oscillator, divisor) =>
  withFiles(bundleOf(TOY, { board: 'pynq-z2', oscillator }), async (folder) => {
    const { output } = await make(folder, VIVADO, 'bitstream');
    expect(output).toContain('connect_bd_net ps/FCLK_CLK0 clocks/clk_in1');
    const handoff = readFileSync(join(folder, 'build/ladderscope.hwh'), 'utf8');
    expect(handoff.match(/(?<=VALUE=")\d+/g)).toEqual([`${divisor}`, '1']);
  }),
);

it.each(['SETUP', 'HOLD', 'PULSE'])(
  'a negative %s slack leaves no bitstream, old or new',
  async (check) => {
    const files = { 'build/ladderscope.bit': 'stale', ...bundleOf(TOY, { board: 'basys3' }) };
    const { status, output, products } = await run(
      files,
      '-B',
      'bitstream',
      `${check}_SLACK=-0.001`,
    );
    expect(output).toContain('ERROR: Timing is missed');
    expect([status, products]).toEqual([2, []]);
  },
);

describe('a planted fault is found', () => {
  const [serial, zynq] = ['basys3', 'zedboard'].map((board) => bundleOf(TOY, { board }));
  it.each<[string, Files, string, string | RegExp, string]>([
    ['invalid command name', serial, 'build.tcl', 'opt_design', 'optimise_design'],
    ['unknown option', serial, 'build.tcl', '-norecurse', '-recurse'],
    ['cannot follow', serial, 'build.tcl', 'place_design', ''],
    ['no module ls_sequencer', serial, 'build.tcl', 'rtl/ls_sequencer.v', ''],
    ['no file microcode.hex', serial, 'build.tcl', 'source boards/project.tcl', ''],
    ['no port clock', serial, 'boards/basys3.xdc', 'clock_i', 'clock'],
    ['tx_o has no PACKAGE_PIN', serial, 'boards/basys3.xdc', 'PACKAGE_PIN A18', ''],
    ['No path was timed', serial, 'boards/basys3.xdc', /create_clock.*/, ''],
    [
      'no pin ladderscope/clk',
      zynq,
      'boards/block_design.tcl',
      'ladderscope/aclk',
      'ladderscope/clk',
    ],
    ['dcm_locked is not connected', zynq, 'boards/block_design.tcl', /.*dcm_locked.*/, ''],
  ])('%s', async (message, files, name, right, wrong) => {
    const faulty = { ...files, [name]: files[name].replace(right, wrong) };
    const { status, output } = await run(faulty, 'bitstream');
    expect(output).toContain(message);
    expect(status).toBe(2);
  });
});
