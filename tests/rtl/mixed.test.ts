// Machines that no paper has, against their RTL: mixed by hand, and drawn from a seed.
import { describe, expect, it } from 'vitest';
import type { Configuration } from '../../sim-engine/designs/config/configuration';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { buildBundle } from '../../sim-engine/hardware/hardware-of';
import { referenceMultiply } from '../../sim-engine/math/models';
import { runDraw } from '../campaign/campaign';
import { walkSchedules } from '../support/by-hand';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { FORKED, MIXED, randomFork } from '../support/forks';
import { SEED } from '../support/jobs';
import { expectLockstep } from '../support/lockstep';
import { core } from '../support/simulator';
import { ifSlow, sampled } from '../support/slow';

async function expectRight(configuration: Configuration, ...targets: string[]): Promise<void> {
  const processor = buildProcessor(configuration);
  const { curve, job } = processor;
  expect(core.run(processor, job).result).toEqual(referenceMultiply(curve, job.scalar, job.point));
  await expectLockstep(processor);
  const { status, output } = await withFiles(buildBundle(core, processor), (folder) =>
    make(folder, ...targets),
  );
  expect(status, output).toBe(0);
}

it.each(sampled(Object.entries(MIXED), 3))('%s', (_, configuration) =>
  expectRight(configuration, 'lint', ...(configuration.curve?.startsWith('toy') ? ['sim'] : [])),
);

describe('drawn from a seed', () => {
  const setups = sampled(FORKED, 6);
  it.each(setups.flatMap((setup) => [1, ...ifSlow(2, 3)].map((seed) => [setup, seed] as const)))(
    'a fork of %s, seed %i',
    (setup, seed) => expectRight(randomFork(setup, seed), 'lint'),
  );

  it.each([
    'laue-huss curve=toy-p',
    'saqib curve=toy-2m',
    'pontow-4 curve=toy-2m digit=2',
    'puttmann-accelerator curve=toy-2m',
  ])('schedules by hand on %s', async (setup) => {
    for (const processor of walkSchedules(setup, 3)) await expectLockstep(processor);
  });

  it.each([8, ...ifSlow(0, 1, 3, 4, 5, 6, 7)])('configuration %i', async (draw) => {
    const { failure, cases } = await runDraw('rtl', SEED, draw, 1);
    expect(
      [failure, cases],
      `npm run campaign -- --seed ${SEED} --from ${draw} --reference 0 --rtl 1`,
    ).toEqual([undefined, 1]);
  });
});
