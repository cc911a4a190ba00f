import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { buildBundle } from '../../sim-engine/hardware/hardware-of';
import { areaOn } from '../support/area';
import { make, YOSYS } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { SYNTHESISED } from '../support/setups';
import { core, processorOf } from '../support/simulator';
import { SLOW } from '../support/slow';

/** Cells that must be inferred, to the number. tests/slow/area.test.ts has the budgets of logic. */
const INFERRED: Record<string, Record<string, number>> = {
  // Two RAMs and three halves of microcode; a DSP for each multiplier.
  'laue-huss on xc7': { RAMB18E1: 5, DSP48E1: 2 },
  // Two RAMs and the microcode; 15 columns, and twice a product with 19.
  'sasdrich-single on xc7': { RAMB36E1: 3, DSP48E1: 17 },
};

it.runIf(SLOW)('has a run for each count of cells', () => {
  const runs = SYNTHESISED.map(({ setup, family }) => `${setup} on ${family}`);
  expect(runs).toEqual(expect.arrayContaining(Object.keys(INFERRED)));
});

it.each(SYNTHESISED)('$setup has RAMs and no latch on $family', async ({ setup, family, ram }) => {
  await withFiles(buildBundle(core, processorOf(setup)), async (folder) => {
    const { status, output } = await make(folder, 'synth', YOSYS, `FAMILY=${family}`);
    expect(status, output).toBe(0);
    expect(output).toMatch(ram);
    for (const [cell, count] of Object.entries(INFERRED[`${setup} on ${family}`] ?? {}))
      expect(output).toMatch(new RegExp(`^ +${cell} +${count}$`, 'm'));
    const log = readFileSync(join(folder, 'build', `${family}.log`), 'utf8');
    // The program memory is a RAM too, so the count of cells alone would not show this.
    expect(log).toMatch(/^mapping memory \S*ls_(ram|single_port_ram|register_file)\S* via /m);
    expect(log).toContain('Executing PROC_DLATCH');
    expect(log).not.toMatch(/^Latch inferred/m);
  });
});

// About 5 % above what it takes.
it.runIf(SLOW)('keeps the default core for P-256 within its budget on xc7', async () => {
  const area = await areaOn('xc7', processorOf('laue-huss curve=P-256 algorithm=atomic-ladder'));
  expect(area).toMatchObject({ dsps: 2 });
  for (const [name, most] of Object.entries({ luts: 1310, flipFlops: 820, brams: 2.5 }))
    expect(area[name], name).toBeLessThanOrEqual(most);
});
