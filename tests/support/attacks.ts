// The attacks on a setup's own scalar, beside the bits that its run really took.
import {
  correlationAttack,
  countRight,
  readAttack,
} from '../../sim-engine/studies/leakage/attacks';
import type { BitFinding } from '../../sim-engine/studies/leakage/correlation';
import { keyBits } from '../../sim-engine/studies/leakage/passes';
import { usualNoise, type PowerModel } from '../../sim-engine/studies/leakage/settings';
import { core, processorOf, record } from './simulator';

export function bench(setup: string, change: Partial<PowerModel> = {}) {
  const processor = processorOf(setup);
  const noise = usualNoise(processor.machine);
  const model: PowerModel = { measure: 'weight', addresses: false, noise, seed: 1, ...change };
  const { run, outline } = record(processor);
  return { processor, model, run, key: keyBits({ run, outline }) };
}

export function read(setup: string, change: Partial<PowerModel> = {}, runs = 1) {
  const { processor, model, key } = bench(setup, change);
  const reading = readAttack(core, processor, model, runs);
  const bits = reading.passes.map(({ bit }) => bit);
  return { ...reading, key, bits, share: countRight(bits, key) / key.length };
}

export function attack(
  setup: string,
  traces: number,
  bits: number,
  change: Partial<PowerModel> = {},
  scalar?: bigint,
) {
  const { processor, model } = bench(setup, change);
  const victim = {
    ...processor,
    job: { ...processor.job, scalar: scalar ?? processor.job.scalar },
  };
  let findings: BitFinding[] = [];
  for (const progress of correlationAttack(core, victim, model, { traces, bits }))
    ({ findings } = progress);
  return {
    key: keyBits(record(victim), 'correlate').slice(0, bits),
    guesses: findings.map(({ guess }) => guess),
    verdicts: findings.map(({ verdict }) => verdict),
  };
}
