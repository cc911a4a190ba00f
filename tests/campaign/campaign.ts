// Holds random draws to the reference and to their RTL. A draw depends only on the seed and its number.
import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import { isConstantTime } from '../../sim-engine/compile/image';
import {
  formatConfiguration,
  parseConfiguration,
  type Configuration,
} from '../../sim-engine/designs/config/configuration';
import { buildProcessor, type Processor } from '../../sim-engine/designs/config/processor';
import { DESIGNS } from '../../sim-engine/designs/registry';
import { hardwareOf, modelSources } from '../../sim-engine/hardware/hardware-of';
import type { RtlModel } from '../../sim-engine/hardware/hardware';
import { describeDifference } from '../../sim-engine/hardware/lockstep/difference';
import { finish } from '../../sim-engine/hardware/lockstep/rtl-core';
import { formatJob, type Job } from '../../sim-engine/math/job';
import { referenceResult } from '../../sim-engine/math/tasks';
import { seededRandom, type Random } from '../../sim-engine/base/random';
import { buildModel } from '../../wasm/verilate';
import { core } from '../support/simulator';
import { randomProcessor, randomRun } from './draw';

export type Judge = 'reference' | 'rtl';

export interface Finding {
  /** With the job that failed, if one did. */
  configuration?: Configuration;
  cases: number;
  /** The reasons why configurations were refused on the way to this one. */
  refusals: string[];
  failure?: Error;
}

/** A slow draw gets fewer cases on its RTL than the others. */
const MOST_RTL_CYCLES = 20_000_000;

export { formatConfiguration };

function checkSaved(processor: Processor): void {
  const saved = parseConfiguration(Buffer.from(formatConfiguration(processor.configuration)));
  deepStrictEqual(buildProcessor(saved).image, processor.image, 'It is not the same once saved.');
}

/** Its cycles, unless it was rightly refused. */
function checkSimulator(processor: Processor, job: Job): number | undefined {
  const { result, cycles, phases } = core.run(processor, job);
  deepStrictEqual(result, referenceResult(processor.curve, job));
  const sum = Object.values(phases).reduce((sofar, each) => sofar + each);
  equal(sum, cycles, 'The phases do not add up.');
  return result === 'refused' ? undefined : cycles;
}

function checkRtl(bench: RtlModel, job: Job): number {
  const { difference, cycles } = finish(bench.lockstep(job));
  ok(!difference, difference && describeDifference(difference));
  return cycles;
}

/** The designs take turns. For the RTL, a draw that has none gives way to another. */
function drawProcessor(against: Judge, draw: number, random: Random, finding: Finding) {
  for (let turn = draw; ; turn += 1 + random(DESIGNS.length)) {
    const processor = randomProcessor(DESIGNS[turn % DESIGNS.length], random, {
      drawn: (configuration) => (finding.configuration = configuration),
      refused: (reason) => finding.refusals.push(reason),
    });
    if (against === 'reference' || !processor.noHardware) return processor;
  }
}

export async function runDraw(against: Judge, seed: number, draw: number, cases: number) {
  const random = seededRandom(seededRandom(seed)(2 ** 31) + 2 * draw + Number(against === 'rtl'));
  const finding: Finding = { cases: 0, refusals: [] };
  try {
    const drawn = drawProcessor(against, draw, random, finding);
    const { curve, image, configuration } = drawn;
    checkSaved(drawn);
    const model = against === 'rtl' && (await buildModel(modelSources(drawn).files));
    const times = new Set<number>();
    for (let spent = 0; finding.cases < cases && spent < MOST_RTL_CYCLES; finding.cases++) {
      const [processor, job] = randomRun(drawn, random);
      finding.configuration = { ...configuration, ...formatJob(curve, job) };
      const cycles = checkSimulator(processor, job);
      if (cycles !== undefined) times.add(cycles);
      ok(times.size <= 1 || !isConstantTime(image), 'Its time is not constant, as it claims.');
      if (model) spent += checkRtl(await hardwareOf(processor).load(model, core), job);
    }
  } catch (error) {
    finding.failure = error as Error;
  }
  return finding;
}
