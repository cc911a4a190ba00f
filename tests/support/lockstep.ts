import { expect } from 'vitest';
import type { Processor } from '../../sim-engine/designs/config/processor';
import { hardwareOf, modelSources } from '../../sim-engine/hardware/hardware-of';
import { finish } from '../../sim-engine/hardware/lockstep/rtl-core';
import { buildModel } from '../../wasm/verilate';
import { core } from './simulator';

export async function expectLockstep(processor: Processor): Promise<void> {
  const bench = await hardwareOf(processor).load(
    await buildModel(modelSources(processor).files),
    core,
  );
  const { difference, accesses } = finish(bench.lockstep(processor.job));
  expect(difference).toBeUndefined();
  expect(accesses).toBeGreaterThan(0);
}
