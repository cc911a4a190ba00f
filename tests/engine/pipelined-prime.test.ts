import { describe, expect, it } from 'vitest';
import { BLIND, isLambda } from '../../sim-engine/algorithms';
import { isConstantTime } from '../../sim-engine/compile/image';
import { amend, buildProcessor, type Processor } from '../../sim-engine/designs';
import { referenceMultiply, referenceResult } from '../../sim-engine/math';
import { findCurve } from '../../sim-engine/math/curves';
import { sparseForm } from '../../sim-engine/units/kinds/row-multiplier/shape';
import { core, processorOf, record, tampered } from '../support/simulator';

const ours = (settings: string) => processorOf(`pipelined-prime ${settings}`);

const withConstant = (processor: Processor, name: string, value: bigint) =>
  tampered(processor, ({ variables }) =>
    Object.assign(variables.find((each) => each.name === name)!.exchange!, { value }),
  );

it.each([
  ['curve=P-256', 100_000],
  ['curve=brainpoolP256r1', 175_000],
  ['curve=curve25519', 69_376],
])('%s takes at most %i cycles, for every scalar', (settings, most) => {
  const processor = ours(settings);
  const { job, image } = processor;
  const cycles = [job.scalar, 0n, 1n].map(
    (scalar) => core.run(processor, { ...job, scalar }).cycles,
  );
  expect(new Set(cycles).size).toBe(1);
  expect(cycles[0]).toBeLessThanOrEqual(most);
  expect(isConstantTime(image)).toBe(true);
  expect(image.variables.some(isLambda)).toBe(true);
});

it('verifies a P-256 signature in at most 230,000 cycles', () => {
  const processor = ours('task=ecdsa-verify');
  const { result, cycles } = core.run(processor, processor.job);
  expect(result).toEqual({ valid: 1n });
  expect(cycles).toBeLessThanOrEqual(230_000);
});

it('builds in the primes that have few terms, and no others', () => {
  const formOf = (id: string) => sparseForm(findCurve(id).field, 24);
  // FIPS 186: p = 2^256 − 2^224 + 2^192 + 2^96 − 1.
  expect(formOf('P-256')).toMatchObject({
    near: 1n,
    terms: [
      { power: 96, negative: true },
      { power: 192, negative: true },
      { power: 224, negative: false },
    ],
  });
  expect(formOf('curve25519')).toMatchObject({ near: 19n, terms: [] });
  expect(['brainpoolP256r1', 'secp256k1'].map(formOf)).toEqual([undefined, undefined]);
});

describe.each([
  ...['co-z-ladder', 'atomic-ladder', 'window', 'wnaf', 'binary'].flatMap((algorithm) =>
    ['off', 'on'].map((blind) => `curve=toy-p algorithm=${algorithm} blind=${blind}`),
  ),
  ...['atomic-ladder', 'window', 'wnaf', 'binary'].map(
    (algorithm) => `curve=toy-edwards algorithm=${algorithm}`,
  ),
])('%s', (settings) => {
  const processor = ours(settings);
  const { curve, job } = processor;

  it('is right for every scalar', () => {
    const cycles = new Set<number>();
    for (let scalar = 0n; scalar < 1n << BigInt(curve.scalarBits); scalar++) {
      const outcome = core.run(processor, { ...job, scalar });
      expect(outcome.result, `${scalar}`).toEqual(referenceMultiply(curve, scalar, job.point));
      cycles.add(outcome.cycles);
    }
    expect(cycles.size === 1).toBe(isConstantTime(processor.image));
  });

  it('gives the same point through other values, for another λ', () => {
    const [first, second] = [3n, 5n].map((λ) => record(withConstant(processor, 'lambda', λ)));
    expect(second.outcome.result).toEqual(first.outcome.result);
    const rows = [...Array(Math.min(first.run.rows, second.run.rows)).keys()];
    const differing = rows.filter((row) => first.run.value(row) !== second.run.value(row));
    expect(differing.length).toBeGreaterThan(rows.length / 10);
  });
});

describe('scalar blinding', () => {
  it('is right for every r, scans another scalar for each, and refuses 0', () => {
    const processor = ours('curve=toy-p blind=on');
    const { curve, job } = processor;
    const scanned = new Set<string>();
    for (let r = 1n; r < 64n; r++) {
      const { outcome, outline } = record(withConstant(processor, BLIND, r));
      expect(outcome.result).toEqual(referenceMultiply(curve, job.scalar, job.point));
      const passes = outline.iterations.filter(({ phase, digit }) => phase === 'loop' && digit);
      scanned.add(passes.map(({ digit }) => digit!.value).join(''));
    }
    expect(scanned.size).toBe(63);
    for (const r of [0n, 64n])
      expect(core.run(withConstant(processor, BLIND, r), job).result).toBe('refused');
  });

  it.each(['P-256', 'secp160r1'])('is right on %s, whatever else is in r’s slot', (id) => {
    const processor = withConstant(ours(`curve=${id} blind=on`), BLIND, (1n << 150n) - 1n);
    const { curve, job } = processor;
    for (const scalar of [job.scalar, curve.order!, (1n << BigInt(curve.scalarBits)) - 1n])
      expect(core.run(processor, { ...job, scalar }).result).toEqual(
        referenceMultiply(curve, scalar, job.point),
      );
  });

  it('is not offered where a point may have another order', () => {
    for (const id of ['ed25519', 'curve25519'])
      expect(() => ours(`curve=${id} blind=on`)).toThrow(/blind/);
  });
});

it.each(['P-256', 'ed25519'])('the check of the result stops a wrong point on %s', (id) => {
  const [off, on] = ['off', 'on'].map((confirm) => {
    // A sum in the ladder's step reads one operand twice.
    const broken = tampered(ours(`curve=${id} confirm=${confirm} schedule=paper`), (image) => {
      const { instructions, blocks, schedules } = image;
      const issue = instructions
        .filter(
          ({ block }) => block !== undefined && schedules[blocks[block].schedule].role === 'step',
        )
        .flatMap(({ issues }) => issues)
        .find(
          ({ unit, timing, sources: [a, b] }) => unit === 1 && timing === 0 && a.slot !== b.slot,
        )!;
      issue.sources[1] = issue.sources[0];
    });
    return core.run(broken, broken.job).result;
  });
  expect(off).toMatchObject({ x: expect.any(BigInt) });
  expect(on).toBe('refused');
});

it('signs on a multiplier of one’s own, and refuses a setting of the one that is gone', () => {
  const own = { units: { multiplier: { latency: 7 } } };
  const setting = (design, curve, ...settings) => amend({ design, curve, own }, { settings });
  const processor = buildProcessor(
    setting(
      'pipelined-prime',
      'toy-p',
      ['task', 'ecdsa-sign'],
      ['multipliers', 2],
      ['schedule', 'paper'],
      ['latency', 5],
    ),
  );
  const { curve, job } = processor;
  expect(core.run(processor, job).result).toEqual(referenceResult(curve, job));
  expect(() => setting('pipelined-prime', 'toy-p', ['digit', 2])).toThrow(/digit has no effect/);
  expect(() => setting('pontow-4', 'toy-2m', ['digit', 2])).toThrow(/digit has no effect/);
});
