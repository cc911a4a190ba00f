import { describe, expect, it } from 'vitest';
import { isConstantTime } from '../../sim-engine/compile/image';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { DESIGNS } from '../../sim-engine/designs/registry';
import { referenceResult } from '../../sim-engine/math/tasks';
import { runDraw } from '../campaign/campaign';
import { jobOf, SEED } from '../support/jobs';
import { core, processorOf } from '../support/simulator';
import { SLOW } from '../support/slow';
import { vectorsOf } from '../support/vectors';

const CONSTANT_TIME = [
  'laue-huss algorithm=atomic-ladder',
  'laue-huss algorithm=atomic-ladder issue=simd curve=P-256',
  'laue-huss algorithm=atomic-ladder memory=central curve=toy-p',
  ...['ss', 'sp', 'ps', 'pp'].map((strategy) => `saqib strategy=${strategy}`),
  'puttmann-accelerator',
  'puttmann-ncore',
  'sasdrich-single',
  'sasdrich-multi',
];
const LEAKY = ['laue-huss algorithm=binary', 'pontow-4', 'pontow-4 curve=pontow-hec81'];

const DRAWS = SLOW ? 12 : 3;

describe.each(DESIGNS)('$id', (design) => {
  // npm run campaign goes on from here, and takes the RTL too.
  it('is right in the first draws of a random campaign', async () => {
    for (let round = 0; round < DRAWS; round++) {
      const draw = round * DESIGNS.length + DESIGNS.indexOf(design);
      const { failure, cases, configuration } = await runDraw('reference', SEED, draw, 2);
      const again = `npm run campaign -- --seed ${SEED} --from ${draw} --reference 2 --rtl 0`;
      expect([failure, cases, configuration?.design], again).toEqual([undefined, 2, design.id]);
    }
  });

  it('is no slower with the best schedule than with the paper’s', () => {
    const [paper, best] = ['paper', 'best'].map((each) =>
      processorOf(`${design.id} schedule=${each}`),
    );
    expect(core.run(best, best.job).cycles).toBeLessThanOrEqual(core.run(paper, paper.job).cycles);
  });

  it.each(design.presets)('is right in its preset $label', ({ curve, values }) => {
    const processor = buildProcessor({ design: design.id, curve, parameters: values });
    const { result } = core.run(processor, processor.job);
    expect(result).toEqual(referenceResult(processor.curve, processor.job));
  });
});

it.each([...CONSTANT_TIME, ...LEAKY])('%s: its claim about constant time is true', (setup) => {
  const processor = processorOf(setup);
  const { curve, image } = processor;
  const { cases, exceptional } = vectorsOf(curve.id);
  const jobs = [...cases, ...exceptional].map((vector) => jobOf(curve, vector));
  const counts = new Set(jobs.map((job) => core.run(processor, job).cycles));
  const constant = CONSTANT_TIME.includes(setup);
  expect([counts.size === 1, isConstantTime(image)]).toEqual([constant, constant]);
});
