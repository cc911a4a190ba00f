import { describe, expect, it } from 'vitest';
import { buildBundle } from '../../sim-engine/hardware/hardware-of';
import { finish } from '../../sim-engine/hardware/lockstep/rtl-core';
import { checkUnit } from '../../sim-engine/hardware/extension/check';
import { unitModelFiles, EXTENSION_UNITS } from '../../sim-engine/hardware/extension/sources';
import { countUses } from '../../sim-engine/hardware/extension/uses';
import { loadModel } from '../../wasm/model';
import { buildModel } from '../../wasm/verilate';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { replayOf, riscProcessor } from '../support/risc';
import { core } from '../support/simulator';

type Files = Record<string, string>;

const run = (files: Files, ...args: string[]) =>
  withFiles(files, (folder) => make(folder, ...args));

function planted(files: Files, name: string, from: string | RegExp, to: string): Files {
  const text = files[name].replace(from, to);
  expect(text).not.toBe(files[name]);
  return { ...files, [name]: text };
}

describe.each([
  ['fused', '& mask_i', '| mask_i'],
  ['serial', "bit_q == 5'd31", "bit_q == 5'd30"],
  ['parallel', 'i < 32', 'i < 31'],
] as const)('the %s unit', (hardware, right, wrong) => {
  const replay = replayOf('B-233', hardware);
  const files = buildBundle(core, riscProcessor('B-233', hardware));
  const name = `${EXTENSION_UNITS[hardware].module}.v`;
  const check = async (sources: Files) =>
    finish(checkUnit(await loadModel(await buildModel(sources)), replay));

  it('is clean under verilator -Wall', async () => {
    const { status, output } = await run(files, 'lint');
    expect(output).toContain('--lint-only -Wall');
    expect(output).not.toContain('%Warning');
    expect(status).toBe(0);
  });

  it('passes make sim, which fails on a broken unit or a wrong cycle count', async () => {
    expect(await run(files, 'sim')).toMatchObject({
      status: 0,
      output: expect.stringContaining('PASS: 1000 vectors'),
    });
    const broken = await run(planted(files, `rtl/${name}`, right, wrong), 'sim');
    expect(broken).toMatchObject({ status: 2, output: expect.stringContaining('should give') });
    const late = await run(planted(files, 'tb/vectors.hex', /\w+ \/\//, '00000003 //'), 'sim');
    expect(late).toMatchObject({ status: 2, output: expect.stringContaining('should take 3') });
  });

  it('agrees with the simulator on every use in a run', async () => {
    expect(countUses(replay)).toBeGreaterThan(30_000);
    expect(await check(unitModelFiles(hardware))).toEqual({
      cycles: replay.execution.cycles,
      accesses: countUses(replay),
    });
  });

  it('disagrees once it is broken', async () => {
    const { difference } = await check(planted(unitModelFiles(hardware), name, right, wrong));
    expect(difference?.signal).toMatch(/^the word for r[ds]$/);
  });
});
