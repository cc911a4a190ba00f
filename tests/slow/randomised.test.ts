import { expect, it } from 'vitest';
import { buildBundle, hardwareOf, modelSources } from '../../sim-engine/hardware/hardware-of';
import { randomLambda, withLambda } from '../../sim-engine/studies/leakage/device';
import { finish } from '../../sim-engine/hardware/lockstep/rtl-core';
import { seededRandom } from '../../sim-engine/base/random';
import { buildModel } from '../../wasm/verilate';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { SEED } from '../support/jobs';
import { core, processorOf } from '../support/simulator';

// These are default datapaths, whose models the build has made already.
it.each([
  'saqib',
  'puttmann-accelerator',
  'sasdrich-single',
  'pontow-4 algorithm=atomic-ladder',
  'laue-huss algorithm=atomic-ladder',
])('%s agrees with its RTL on a λ from the host', async (setup) => {
  const fixed = processorOf(`${setup} randomise=on`);
  const processor = withLambda(fixed, randomLambda(fixed.curve.field, seededRandom(SEED)));
  const model = await buildModel(modelSources(processor).files);
  const bench = await hardwareOf(processor).load(model, core);
  const { difference, cycles } = finish(bench.lockstep(processor.job));
  expect([difference, cycles]).toEqual([undefined, core.run(fixed, fixed.job).cycles]);
});

it.each(['saqib curve=toy-2m', 'laue-huss curve=toy-p algorithm=atomic-ladder'])(
  'the bundle of a randomised %s passes make sim',
  async (setup) => {
    const files = buildBundle(core, processorOf(`${setup} randomise=on`));
    expect(files['README.md']).toContain('lambda');
    const { output } = await withFiles(files, (folder) => make(folder, 'sim'));
    expect(output).toMatch(/^PASS: \d+ vectors$/m);
  },
);
