// Each board's top level from its pins, with models of the vendors' clock cells.
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { BOARDS, findBoard } from '../../sim-engine/hardware/board/boards';
import { filesIn } from '../../sim-engine/hardware/board/names';
import type { Files } from '../../sim-engine/hardware/verilog/rtl-files';
import { withFiles } from '../support/files';
import { bundleOf } from '../support/simulator';
import { execute, simulateBoard } from './board/pins-bench';

const TOY = 'pontow-4 curve=toy-2m';
const TOY_ID = 'READ 4c530007';

function observe(files: Files, id: string): Promise<string[]> {
  const board = findBoard(id);
  const sources = [
    resolve('tests/slow/board/clock-cells.v'),
    ...['rtl', 'boards'].flatMap((folder) => filesIn(files, folder, '.v')),
  ];
  const reset = '$display("RESET %b", u_board.rst);';
  const steps = [
    `#59_000 ${reset}`,
    `#100_000 ${reset}`,
    'begin : measure realtime from;',
    '  @(posedge u_board.core_clk) from = $realtime;',
    '  repeat (100) @(posedge u_board.core_clk);',
    '  $display("MHZ %0.1f", 1e5 / ($realtime - from));',
    'end',
    'show(0);',
    '$display("LED %b", led);',
    `pressed = 1; #2_000 ${reset}`,
  ];
  const withImage = { ...files, 'microcode.hex': files['rtl/microcode.hex'] };
  return withFiles(withImage, (folder) => simulateBoard(folder, board, sources, steps));
}

it.each<[string, number, string, string]>([
  ...BOARDS.filter(({ pins }) => pins.rx).map(({ id }): [string, number, string, string] => [
    id,
    20,
    TOY,
    TOY_ID,
  ]),
  ['hx8k', 25, TOY, TOY_ID],
  ['basys3', 3.5, TOY, TOY_ID],
  ['ulx3s-85', 8, 'sasdrich-multi curve=curve25519 cores=1', 'READ 4c5300ff'],
])(
  '%s at %d MHz waits for its lock, and answers at 115,200 baud: %s',
  async (board, clock, setup, id) => {
    expect(await observe(bundleOf(setup, { board, bus: 'uart', clock }), board)).toEqual([
      'RESET 1',
      'RESET 0',
      `MHZ ${clock.toFixed(1)}`,
      id,
      'LED 0',
      `RESET ${findBoard(board).pins.button ? 1 : 0}`,
    ]);
  },
);

it.each([
  ['ready = locked', "ready = 1'b1", 'RESET 1'],
  ["DIVF         (7'd49)", "DIVF         (7'd55)", TOY_ID],
])('finds a top level in which "%s" has become "%s"', async (right, wrong, lost) => {
  const files = bundleOf(TOY, { board: 'hx8k' });
  const name = 'boards/ladderscope_board.v';
  expect(files[name]).toContain(right);
  expect(
    await observe({ ...files, [name]: files[name].replace(right, wrong) }, 'hx8k'),
  ).not.toContain(lost);
});

it('the 7-series top level has only ports and parameters that Yosys’s Xilinx library knows', async () => {
  const files = bundleOf(TOY, { board: 'pynq-z2', bus: 'uart' });
  const script = [
    'read_verilog -lib +/xilinx/cells_sim.v +/xilinx/cells_xtra.v',
    'read_verilog -defer rtl/*.v boards/*.v',
    'hierarchy -check -top ladderscope_board',
  ].join('; ');
  const elaborate = (bundle: Files) =>
    withFiles(bundle, (folder) => execute(folder, 'yowasp-yosys', '-q', '-p', script));
  await elaborate(files);
  const name = 'boards/ladderscope_board.v';
  const faulty = { ...files, [name]: files[name].replace('CLKOUT0_DIVIDE_F', 'CLKOUT0_DIVIDE') };
  await expect(elaborate(faulty)).rejects.toThrow('CLKOUT0_DIVIDE');
});
