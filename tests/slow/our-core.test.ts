// Our own design on real chips: its bitstreams, and the gates that go into one.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fmaxIn } from '../../.scripts/docs/synthesis.js';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { planted } from '../support/hosts';
import { PYTHON_FOLDER } from '../support/python.js';
import { bundleOf } from '../support/simulator';
import { commaSeparated, vectorsOf } from '../support/vectors';
import { registersNetlist } from './board/ecp5-netlist';

const TOOLS = `TOOLS=${PYTHON_FOLDER}/bin/yowasp-`;
const OURS = 'pipelined-prime';

it.each([
  [OURS, 'ulx3s-85', 'bit', 65],
  [`${OURS} curve=P-192 digit=2`, 'hx8k', 'bin', 25],
])('%s builds for %s', (setup, board, ending, leastMHz) =>
  withFiles(bundleOf(setup, { board }), async (folder) => {
    const { status, output } = await make(folder, 'bitstream', TOOLS);
    expect(status, output).toBe(0);
    expect(Number(/PASS at ([\d.]+) MHz/.exec(output)![1])).toBeGreaterThanOrEqual(leastMHz);
    expect(existsSync(join(folder, `build/ladderscope.${ending}`))).toBe(true);
    console.log(`${setup} reaches ${fmaxIn(output)} MHz on ${board}.`);
  }),
);

it('the netlist in its ULX3S bitstream gives the vectors’ points, in the simulator’s cycles', async () => {
  const netlist = await withFiles(bundleOf(OURS, { board: 'ulx3s-85' }), async (folder) => {
    const { status, output } = await make(folder, 'build/board.json', TOOLS);
    expect(status, output).toBe(0);
    return registersNetlist(folder);
  });
  for (const cell of ['LUT4', 'CCU2C', 'TRELLIS_FF', 'multiplier_model', 'ram_model'])
    expect(netlist).toMatch(new RegExp(`^  ${cell} `, 'm'));

  // The testbench of the same core on APB, with the gates in place of all its RTL and its program.
  const onApb = bundleOf(OURS, { bus: 'apb' });
  const emptied = Object.keys(onApb).flatMap((name) =>
    name.startsWith('rtl/') ? [[name, '']] : [],
  );
  const bench = planted(onApb, 'tb/bus_host.v', '.PROGRAM_FILE("rtl/microcode.hex")', '');
  const files = { ...bench, ...Object.fromEntries(emptied), 'rtl/ladderscope_apb.v': netlist };
  await withFiles(files, async (folder) => {
    const run = (...words: string[]) =>
      make(folder, 'sim-verilator', 'VERILATOR=verilator -MAKEFLAGS OPT_FAST=-O1', ...words);
    const { status, output } = await run();
    expect(output).toMatch(/^PASS: \d+ vectors$/m);
    expect(status).toBe(0);

    const outside = vectorsOf('P-256').cases.filter(({ name }) => name.startsWith('random'));
    expect(outside.length).toBeGreaterThan(1);
    for (const { scalar, point, result } of outside.slice(0, 2)) {
      const ran = await run(`SCALAR=${scalar}`, `POINT=${commaSeparated(point)}`);
      expect(ran.output).toContain(`RESULT ${commaSeparated(result as typeof point)} `);
    }
  });
});
