import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import type { Area } from '../../sim-engine/hardware/synthesis/area';
import { costOfCell } from '../../sim-engine/hardware/synthesis/cells';
import { runFlow } from '../../sim-engine/hardware/synthesis/flow';
import { resourceNeedsOf } from '../../sim-engine/hardware/synthesis/needs';
import { RESOURCES } from '../../sim-engine/model/fpga';
import { inScratchFolder, ladderscope, ladderscopeJson, make } from '../support/command-line.js';
import { core } from '../support/simulator';

const TOY = ['pontow-4', '--curve', 'toy-2m'];
const LADDER = [...TOY, '--set', 'algorithm=atomic-ladder'];
const FREE = /^(BUFG|CARRY4|MUXCY|XORCY|MULT_AND|MUXF\d|SB_CARRY|PFUMX|L6MUX21|[IO]BUF|GND|VCC)$/;

it('counts the same cells as the bundle’s own "make synth"', async () => {
  const { cells, luts } = ladderscopeJson('synth', ...LADDER, '--family', 'ICE40', '--bus', 'apb');
  await inScratchFolder(async (folder: string) => {
    ladderscope('export', ...LADDER, '--bus', 'apb', '--out', folder);
    const yosys = `YOSYS="${process.execPath}" "${resolve('tests/support/yosys.js')}"`;
    expect((await make(folder, 'synth', yosys, 'FAMILY=ice40')).status).toBe(0);
    const totals = readFileSync(join(folder, 'build/ice40.txt'), 'utf8').split('===').at(-1)!;
    const theirs = [...totals.matchAll(/(SB_\w+) +(\d+)/g)].map(([, type, n]) => [type, Number(n)]);
    expect(cells).toEqual(Object.fromEntries(theirs));
    expect(luts).toBe(cells.SB_LUT4);
  });
});

it('exits 1 and writes no bitstream when timing is missed', async () => {
  await inScratchFolder((folder: string) => {
    const path = join(folder, 'core.bin');
    const flags = ['--board', 'icebreaker', '--set', 'clock=120', '--bitstream', path, '--json'];
    const { status, stdout, stderr } = ladderscope('synth', ...TOY, ...flags);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^error: Timing is missed/m);
    expect(JSON.parse(stdout).fmaxMHz).toBeLessThan(120);
    expect(existsSync(path)).toBe(false);
  });
});

it('stops before place and route when Yosys’s counts do not fit', () => {
  const board = '--part iCE40HX1K-TQ144 --pin clock=21,rx=9,tx=8 --oscillator 12'.split(' ');
  const design = ['pontow-4', '--curve', 'pontow-hec81', '--set', 'digit=4'];
  const flags = [...board, '--bitstream', 'core.bin', '--verbose'];
  const { status, stderr } = ladderscope('synth', ...design, ...flags);
  expect(stderr).toMatch(/does not fit the iCE40HX1K.*LUTs \(synthesised\).*short/);
  expect(stderr).not.toContain('Packing constants');
  expect(status).toBe(1);
});

const uncounted = ({ cells, family }: Area) =>
  Object.keys(cells).filter(
    (type) => Object.keys(costOfCell(type, family)).length === 0 && !FREE.test(type),
  );

it('counts every cell of a Virtex-II Pro that is not known to be free', async () => {
  const { area } = await runFlow('xc2vp', core, buildProcessor({ design: 'laue-huss' }));
  expect(uncounted(area)).toEqual([]);
  expect(Math.min(...RESOURCES.map((name) => area[name]))).toBeGreaterThan(0);
});

it.each([
  ['xc7', 'sasdrich-single'],
  ['ecp5', 'sasdrich-single'],
  ['gowin', 'laue-huss'],
] as const)('on %s, %s lies within the fit check’s range', async (family, design) => {
  const processor = buildProcessor({ design, target: { bus: 'uart' } });
  const needs = resourceNeedsOf(processor, family)!;
  const { area } = await runFlow(family, core, processor);
  expect(uncounted(area)).toEqual([]);
  for (const name of RESOURCES) {
    expect.soft(area[name], name).toBeGreaterThanOrEqual(needs[name].least);
    expect.soft(area[name], name).toBeLessThanOrEqual(needs[name].most);
  }
});
