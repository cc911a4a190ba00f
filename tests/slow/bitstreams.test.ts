// Real bitstreams from unpacked ZIPs, by their own Makefiles, with the tools from PyPI.
import { unzipSync } from 'fflate';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findBoard } from '../../sim-engine/hardware/board/boards';
import type { Target } from '../../sim-engine/designs/config/target';
import { zipBundle } from '../../sim-engine/hardware/bundle/zip';
import { coreRegisters } from '../../sim-engine/hardware/bus/maps';
import { definitionsOf } from '../../sim-engine/hardware/bus/register-map';
import { constantSlots } from '../../sim-engine/simulate/core/host';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { PYTHON_FOLDER } from '../support/python.js';
import { bundleOf, core, processorOf } from '../support/simulator';
import { randomVector } from '../support/vectors';
import { execute, simulateBoard } from './board/pins-bench';

const TOOLS = `TOOLS=${PYTHON_FOLDER}/bin/yowasp-`;
const TOY = 'pontow-4 curve=toy-2m';
/** What a device looks for at the start of a bitstream. */
const PREAMBLES = {
  bin: '7eaa997e',
  bit: 'ffffbdb3',
  fs: Buffer.from('1010010111000011').toString('hex'),
};

function unpacked<T>(
  setup: string,
  target: Target,
  use: (folder: string) => Promise<T>,
): Promise<T> {
  return withFiles(unzipSync(zipBundle(bundleOf(setup, target))), use);
}

it.each<[string, Target, keyof typeof PREAMBLES, number]>([
  ['pontow-4 curve=pontow-167 digit=4', { board: 'hx8k' }, 'bin', 25],
  [TOY, { board: 'icebreaker', clock: 18, prefix: 'acme' }, 'bin', 18],
  ['laue-huss curve=secp160r1', { board: 'ulx3s-85', clock: 40 }, 'bit', 40],
  ['laue-huss curve=toy-p word=8', { board: 'tang-nano-9k', clock: 25 }, 'fs', 25],
  [
    TOY,
    {
      part: 'LFE5U-25F-6BG256C',
      oscillator: 8,
      clock: 4,
      pins: { clock: 'P6', rx: 'R7', tx: 'T6' },
    },
    'bit',
    4,
  ],
])('%s builds for %j', (setup, target, ending, MHz) =>
  unpacked(setup, target, async (folder) => {
    const { status, output } = await make(folder, 'bitstream', TOOLS);
    expect(status, output).toBe(0);
    expect(output).toContain(`PASS at ${MHz}.0`);
    const bitstream = readFileSync(join(folder, `build/ladderscope.${ending}`));
    expect(bitstream.subarray(0, 200).toString('hex')).toContain(PREAMBLES[ending]);
    if (ending === 'fs')
      expect(readFileSync(join(folder, 'build/place.log'), 'utf8')).not.toMatch(/MULT\w+: +[1-9]/);
    const loading = await make(folder, 'program', TOOLS, 'LOADER=echo loads');
    expect(loading.output).toContain(`\nloads build/ladderscope.${ending}`);
  }),
);

it.each([
  ['icebreaker', 150, 'bin'],
  ['ulx3s-85', 225, 'bit'],
  ['tang-nano-9k', 216, 'fs'],
])('%s at %d MHz misses timing, and leaves no bitstream', (board, clock, ending) =>
  unpacked(TOY, { board, clock }, async (folder) => {
    // A second try must not take what the first left behind for a result.
    for (const attempt of ['first', 'second']) {
      const { status, output } = await make(folder, 'bitstream', TOOLS);
      expect(output, attempt).toMatch(new RegExp(`ERROR: Max frequency .* \\(FAIL at ${clock}\\.`));
      expect([status, existsSync(join(folder, `build/ladderscope.${ending}`))]).toEqual([2, false]);
    }
  }),
);

it('the netlist that goes into an iCE40 bitstream gives the right point at its pins', () =>
  unpacked(TOY, { board: 'hx8k', clock: 3 }, async (folder) => {
    const { status, output } = await make(folder, 'build/board.json', TOOLS);
    expect(status, output).toBe(0);
    const script = [
      'read_json build/board.json',
      'hierarchy -top ladderscope_board',
      'splitnets',
      'write_verilog -noattr netlist.v',
      'write_file cells.v +/ice40/cells_sim.v',
    ];
    await execute(folder, 'yowasp-yosys', '-q', '-p', script.join('; '));

    const processor = processorOf(TOY);
    const at = definitionsOf(coreRegisters(processor));
    const { scalar, point, result } = randomVector('toy-2m');
    const job = {
      scalar: BigInt(`0x${scalar}`),
      point: { x: BigInt(`0x${point.x}`), y: BigInt(`0x${point.y}`) },
    };
    const write = (name: string, value: bigint | number) => `write(${at[name]}, ${value});`;
    const steps = [
      '#100_000;',
      ...constantSlots(processor).flatMap(({ slot, value }) => [
        write('INDEX', slot),
        write('CONSTANT', value),
      ]),
      write('SCALAR', job.scalar),
      write('POINT_X', job.point.x),
      write('POINT_Y', job.point.y),
      write('CONTROL', at.CONTROL_START),
      '$display("LED %b", led);',
      'while (led) #1000;',
      ...['RESULT_X', 'RESULT_Y', 'CYCLES'].map((name) => `show(${at[name]});`),
    ];
    const sources = ['-DNO_ICE40_DEFAULT_ASSIGNMENTS', 'netlist.v', 'cells.v'];
    const { x, y } = result as Record<string, string>;
    const words = [x, y, core.run(processor, job).cycles.toString(16)];
    expect(await simulateBoard(folder, findBoard('hx8k'), sources, steps)).toEqual([
      'LED 1',
      ...words.map((word) => `READ ${word.padStart(8, '0')}`),
    ]);
  }));
