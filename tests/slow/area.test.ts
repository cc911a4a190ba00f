// The native cores under the one Yosys recipe, held to their papers' area. It writes the table in docs/area.md.
import { afterAll, describe, expect, it } from 'vitest';
import { writeSection } from '../../.scripts/docs/sections.js';
import { areaSection } from '../../.scripts/docs/synthesis.js';
import { PUBLISHED_POINTS } from '../../sim-engine/designs/across-papers/points';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import type { Area } from '../../sim-engine/hardware/synthesis/area';
import { needsTrueDualPorts } from '../../sim-engine/hardware/verilog/ram-ports';
import type { FpgaFamily } from '../../sim-engine/model/fpga';
import { areaOn } from '../support/area';
import { processorOf } from '../support/simulator';

const ALLOWANCE = 1.25;

const pointsOf = (design: string) =>
  PUBLISHED_POINTS.filter(({ choice }) => choice.design === design).map((point) => ({
    ...point,
    paper: point.resources!,
  }));

const POINTS = ['laue-huss', 'pontow-4'].flatMap(pointsOf);
const runs: object[] = [];

async function areaBeside(
  { choice, paper }: Pick<(typeof POINTS)[number], 'choice' | 'paper'>,
  family: FpgaFamily,
) {
  const area = await areaOn(family, buildProcessor(choice));
  const settings = Object.entries(choice.parameters).map((pair) => pair.join('='));
  runs.push({ name: [choice.design, choice.curve, ...settings].join(' '), area, paper });
  return area;
}

afterAll(async () => {
  if (runs.length === POINTS.length) await writeSection('areas', areaSection(runs));
});

/** What all instances of the modules that match take, with the modules inside them. */
function within({ top }: Area, modules: RegExp, resource: 'brams' | 'dsps' | 'flipFlops'): number {
  const parts = top.parts.filter(({ module }) => modules.test(module));
  expect(parts).not.toEqual([]);
  return parts.reduce((sum, { total }) => sum + total[resource], 0);
}

it('fits sasdrich-single into its paper’s LUTs, flip-flops, DSPs and RAMs', async () => {
  const [{ choice, paper }] = pointsOf('sasdrich-single');
  // Its figures are on the page of cores.
  const area = await areaOn('xc7', buildProcessor(choice));
  for (const name of ['luts', 'flipFlops', 'dsps'] as const)
    expect(area[name], name).toBeLessThanOrEqual(ALLOWANCE * paper[name]!);
  // One for each column, and one to multiply by 19.
  expect(within(area, /multiplier/, 'dsps')).toBeGreaterThanOrEqual(16);
  expect(within(area, /_ram$/, 'brams')).toBe(paper.brams);
  expect(within(area, /sequencer/, 'brams')).toBeLessThanOrEqual(1);
  expect(area.brams).toBeLessThanOrEqual(paper.brams! + 1);
});

it('fits laue-huss into its paper’s LUTs on a Virtex-II Pro', async () => {
  const [{ choice, paper }] = pointsOf('laue-huss');
  const area = await areaBeside({ choice, paper }, 'xc2vp');
  expect(area.luts).toBeLessThanOrEqual(ALLOWANCE * paper.luts!);
  expect(within(area, /multiplier/, 'dsps')).toBe(2);
  expect(within(area, /_ram$/, 'brams')).toBe(2);
});

it.each(pointsOf('pontow-4'))(
  'fits $label on $choice.curve into the thesis’s LUTs on a Virtex-E',
  async ({ choice, paper }) => {
    const processor = buildProcessor(choice);
    const area = await areaBeside({ choice, paper }, 'xcve');
    expect(area.luts).toBeLessThanOrEqual(ALLOWANCE * paper.luts!);
    // A block is 16 bits wide.
    expect(within(area, /_ram$/, 'brams')).toBe(Math.ceil(processor.machine.wordBits / 16));
    expect(area.brams).toBeLessThanOrEqual(paper.brams!);
  },
);

describe('on iCE40', () => {
  const HX8K = { cells: 7680, brams: 32 };
  /** Room for a UART and the registers behind it. */
  const FRONT_LUTS = 900;

  it.each(['pontow-4 digit=4', 'laue-huss memory=central'])(
    '%s is in block RAM, and leaves room in an HX8K',
    async (setup) => {
      const processor = processorOf(setup);
      expect(needsTrueDualPorts(processor.machine)).toBe(false);
      const area = await areaOn('ice40', processor);
      expect(within(area, /_ram$/, 'flipFlops')).toBe(0);
      expect(within(area, /sequencer/, 'brams')).toBeGreaterThan(0);
      expect(area.luts + FRONT_LUTS).toBeLessThan(HX8K.cells);
      expect(area.brams).toBeLessThanOrEqual(HX8K.brams);
    },
  );

  it('has no block RAM for a machine that is said to need true dual ports', async () => {
    const processor = processorOf('laue-huss curve=toy-p word=8');
    expect(needsTrueDualPorts(processor.machine)).toBe(true);
    await expect(areaOn('ice40', processor)).rejects.toThrow(/no valid mapping found for memory/);
  });
});

it.each([
  { setup: 'laue-huss', rams: 2, dsps: 2 },
  { setup: 'sasdrich-single', rams: 4, dsps: 30 },
  { setup: 'pontow-3 digit=4', rams: 10, dsps: 0 },
  { setup: 'pontow-4 digit=4', rams: 5, dsps: 0 },
])('$setup has its RAMs and multipliers inferred on ECP5', async ({ setup, rams, dsps }) => {
  const area = await areaOn('ecp5', processorOf(setup));
  expect(within(area, /_ram$/, 'brams')).toBe(rams);
  expect(area.dsps).toBeGreaterThanOrEqual(dsps);
});
