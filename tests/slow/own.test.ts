// People's formulas, curves and forks against their RTL. Each needs a Verilator model of its own.
import { p521 } from '@noble/curves/nist.js';
import { expect, it } from 'vitest';
import type { Configuration } from '../../sim-engine/designs/config/configuration';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { buildBundle, hardwareOf, modelSources } from '../../sim-engine/hardware/hardware-of';
import { finish } from '../../sim-engine/hardware/lockstep/rtl-core';
import { referenceMultiply } from '../../sim-engine/math/models';
import { buildModel } from '../../wasm/verilate';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { FORKED, randomFork } from '../support/forks';
import {
  AFFINE_DOUBLE,
  BINARY_DOUBLE,
  bringing,
  CURVES_OF_ONES_OWN,
  fromNoble,
  X25519_STEPS,
} from '../support/own';
import { core } from '../support/simulator';

const { p23, gf16 } = CURVES_OF_ONES_OWN;

it.each<[string, Configuration]>([
  ...[1, 2, 4, 5, 7, 9].map((i): [string, Configuration] => [
    `a fork of ${FORKED[i]}`,
    randomFork(FORKED[i], 2),
  ]),
  ['a formula that divides', bringing('laue-huss', [AFFINE_DOUBLE], p23)],
  ['a doubling over GF(16)', bringing('puttmann-accelerator', [BINARY_DOUBLE], gf16)],
  ['an X25519 step', bringing('sasdrich-single', [X25519_STEPS['x in a sum']])],
  ['P-521', bringing('laue-huss word=32', [], fromNoble(p521))],
])('%s agrees with its RTL in every cycle', async (_, configuration) => {
  const processor = buildProcessor(configuration);
  const { curve, job } = processor;
  const bench = await hardwareOf(processor).load(
    await buildModel(modelSources(processor).files),
    core,
  );
  for (const scalar of [job.scalar, curve.order!]) {
    const { difference, accesses } = finish(bench.lockstep({ ...job, scalar }));
    expect(difference).toBeUndefined();
    expect(accesses).toBeGreaterThan(0);
  }
  expect(bench.run(job).result).toEqual(referenceMultiply(curve, job.scalar, job.point));
});

const TOYS = FORKED.filter((setup) => setup.includes('toy'));

it.each(TOYS.flatMap((setup) => [0, 1, 2, 3].map((seed) => [setup, seed] as const)))(
  'the bundle of a fork of %s passes make sim and make lint, seed %i',
  async (setup, seed) => {
    const files = buildBundle(core, buildProcessor(randomFork(setup, seed)));
    const { status, output } = await withFiles(files, (folder) => make(folder, 'sim', 'lint'));
    expect(status, output).toBe(0);
  },
);

it('make sim takes a point of P-521, whose products are wider than its registers', async () => {
  const files = buildBundle(
    core,
    buildProcessor(bringing('laue-huss word=32 algorithm=binary', [], fromNoble(p521))),
  );
  const [point, twice] = [3n, 6n].map((k) => {
    const { x, y } = p521.Point.BASE.multiply(k).toAffine();
    return [x, y].map((each) => each.toString(16).padStart(131, '0')).join();
  });
  const { output } = await withFiles(files, (folder) =>
    make(folder, 'sim', 'SCALAR=2', `POINT=${point}`),
  );
  expect(output).toContain(`RESULT ${twice} CYCLES`);
});
