import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isConstantTime } from '../../sim-engine/compile/image';
import { parseKeyBits } from '../../sim-engine/studies/leakage/attacks';
import { correlations } from '../../sim-engine/studies/leakage/correlation';
import { Device, randomLambda, withLambda } from '../../sim-engine/studies/leakage/device';
import { outlineOf } from '../../sim-engine/simulate/trace/outline';
import { wrongResults } from '../../sim-engine/studies/leakage/faults';
import { keyBits } from '../../sim-engine/studies/leakage/passes';
import { PowerTrace, unitNoise, wholeSignal } from '../../sim-engine/studies/leakage/power-trace';
import { layOut } from '../../sim-engine/studies/leakage/reading';
import { MEASURES } from '../../sim-engine/studies/leakage/settings';
import { signalOf } from '../../sim-engine/studies/leakage/signal';
import { whyNot } from '../../sim-engine/studies/leakage/victim';
import { seededRandom } from '../../sim-engine/base/random';
import { attack, bench, read } from '../support/attacks';
import { jobOf, SEED } from '../support/jobs';
import { core, processorOf, record } from '../support/simulator';
import { integers, vectorsOf } from '../support/vectors';

const LADDER = 'algorithm=atomic-ladder';
const ones = (value: bigint) => value.toString(2).replaceAll('0', '').length;

describe('the power model', () => {
  it('counts the operands and the result on a bus, and nothing between them', () => {
    const { run, model } = bench('pontow-4');
    const { row, start, end } = run
      .between(2000, 3000)
      .find(({ timing }) => timing.opcode === 'mul')!;
    const [a, b, product] = [run.source(row, 0), run.source(row, 1), row].map((each) =>
      run.value(each),
    );
    const span = { from: start, to: end };
    const idle = Array(12).fill(0);
    expect([...signalOf(run, model, span)]).toEqual([
      0,
      ones(a),
      0,
      ones(b),
      ...idle,
      ones(product),
    ]);
    const distances = [...signalOf(run, { ...model, measure: 'distance' }, span)];
    expect(distances.slice(2)).toEqual([0, ones(a ^ b), ...idle, ones(b ^ product)]);
    const slot = BigInt(run.sourceSlot(row, 1));
    expect(signalOf(run, { ...model, addresses: true }, span)[3]).toBe(ones(b) + ones(slot));
  });

  it('counts a read that several operations share once', () => {
    const { run, model } = bench('saqib');
    const most = run.processor.machine.ports.length * 191;
    const mean = wholeSignal(run, model).reduce((sum, bits) => sum + bits) / run.cycles;
    // Four reads and two mirrored writes of random words, in nearly every cycle.
    expect(mean / (most / 2)).toBeGreaterThan(0.85);
    expect(mean / (most / 2)).toBeLessThan(1.01);
  });

  it.each(['laue-huss curve=toy-p', 'pontow-2 curve=toy-2m', 'saqib curve=toy-2m'])(
    'gives any span of %s as it lies in the whole',
    (setup) => {
      const { run } = bench(setup);
      const model = { measure: 'distance', addresses: true } as const;
      const whole = wholeSignal(run, model);
      const agrees = fc.property(fc.nat(run.cycles - 9), (from) => {
        expect(signalOf(run, model, { from, to: from + 9 })).toEqual(whole.slice(from, from + 9));
      });
      fc.assert(agrees, { seed: SEED, numRuns: 40 });
    },
  );

  it('has noise of the stated size, which its seed fixes and neighbours do not share', () => {
    const draw = (seed: number, first = 0) =>
      Array.from({ length: 20_000 }, (_, i) => unitNoise(seed, first + i));
    const meanProduct = (xs: number[], ys: number[]) =>
      xs.reduce((sum, x, i) => sum + x * ys[i], 0) / xs.length;
    expect(meanProduct(draw(1), draw(1))).toBeCloseTo(1, 1);
    for (const other of [draw(2), draw(1, 1), Array(20_000).fill(1)])
      expect(Math.abs(meanProduct(draw(1), other))).toBeLessThan(0.03);
  });

  it('averages a range as its cycles add up', () => {
    const trace = new PowerTrace(
      Uint16Array.from({ length: 640 }, (_, i) => i % 7),
      { noise: 3, seed: 5 },
    );
    for (const [from, to] of [
      [0, 640],
      [63, 65],
      [100, 500],
    ]) {
      const cycles = Array.from({ length: to - from }, (_, i) => trace.at(from + i));
      expect(trace.mean(from, to)).toBeCloseTo(cycles.reduce((a, b) => a + b) / cycles.length, 9);
    }
  });
});

describe('reading a trace', () => {
  it.each(['saqib', 'laue-huss curve=toy-p'])(
    'gives the whole key of double-and-add on %s',
    (setup) => {
      const { bits, key, profile, passes } = read(`${setup} algorithm=binary`);
      expect(BigInt(`0b${bits.join('')}`)).toBe(processorOf(setup).job.scalar);
      expect(layOut(profile, key)).toEqual(passes);
    },
  );

  it('gives nothing through overwhelming noise', () => {
    expect(read('pontow-4', { noise: 1000 }).share).toBeLessThan(0.7);
  });

  it.each(MEASURES)('is no better than a coin on the ladder, by %s', (measure) => {
    expect(Math.abs(read('saqib', { measure, noise: 0 }).share - 0.5)).toBeLessThan(0.11);
  });

  it.each(['saqib', 'laue-huss curve=toy-edwards'])('shows where a NAF adds on %s', (setup) => {
    const { bits, key } = read(`${setup} algorithm=wnaf window=3`);
    const { outline } = record(processorOf(`${setup} algorithm=wnaf window=3`));
    const fetches = outline.blocks.filter(({ use }) => /^Fetch −?\dP$/.test(use.title));
    expect(bits).toEqual(key);
    expect(bits.filter(Boolean)).toHaveLength(fetches.length);
    expect(bits).toHaveLength(processorOf(setup).machine.shifter.bits);
  });

  it('gives the nonce of a signature, and so its key', () => {
    const setup = 'laue-huss curve=toy-p task=ecdsa-sign algorithm=binary';
    const k = BigInt(`0b${read(setup).bits.join('')}`);
    const processor = processorOf(setup);
    const { r, s } = record(processor).outcome.result as Record<string, bigint>;
    const e = BigInt(`0x${processor.job.inputs!.digest.slice(0, 2)}`);
    expect((s * k - e - r * processor.job.scalar) % 197n).toBe(0n);
  });

  it('takes a key as people type it', () => {
    for (const text of ['0101', ' 01 01\r\n', '0b01_01', '0x5', '\ufeff0X05'])
      expect(parseKeyBits(text, 4)).toEqual([0, 1, 0, 1]);
    expect(() => parseKeyBits('0x5', 4, true)).toThrow('"x" is not a bit');
    expect(() => parseKeyBits('012', 4)).toThrow('"2" is not a bit');
    expect(() => parseKeyBits('0x1f', 4)).toThrow('That is 5 bits; the key has 4.');
  });
});

describe('the correlation attack', () => {
  it('has Pearson’s coefficient', () => {
    // The first of Anscombe's quartet, whose correlation is 0.816.
    const x = [10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5].map((value) => [value]);
    const y = [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68].map((value) => [
      value,
    ]);
    expect(correlations(x, y, [2, 11])).toEqual([expect.closeTo(1, 9), expect.closeTo(0.816, 3)]);
  });

  const TOY = `pontow-4 curve=toy-2m ${LADDER}`;

  it('breaks the ladder', () => {
    const { key, guesses, verdicts } = attack(TOY, 60, 7);
    expect([guesses, verdicts]).toEqual([key, Array(7).fill('clear')]);
  });

  it('finds nothing once it is randomised, even without noise', () => {
    expect(attack(`${TOY} randomise=on`, 120, 7, { noise: 0 }).verdicts).toEqual(
      Array(7).fill('unclear'),
    );
  });

  it('finds nothing with too few traces for the noise', () => {
    expect(attack(TOY, 30, 8, { noise: 100 }).verdicts).not.toContain('clear');
  });

  it.each([
    'laue-huss curve=toy-p algorithm=window',
    'laue-huss curve=toy-p algorithm=co-z-ladder task=ecdh',
    'laue-huss curve=toy-edwards algorithm=window window=3',
  ])('finds the whole key of %s', (setup) => {
    const { guesses, verdicts } = attack(setup, 60, 8, {}, 0xb6n);
    expect([guesses.join(''), verdicts]).toEqual(['10110110', Array(8).fill('clear')]);
  });

  it('finds nothing of a window through overwhelming noise', () => {
    const { verdicts } = attack('laue-huss curve=toy-p algorithm=window', 30, 7, { noise: 100 });
    expect(verdicts).toEqual(Array(7).fill('unclear'));
  });
});

it.each([
  ['algorithm=lim-lee', 'several bits in each pass', 'far apart'],
  ['algorithm=binary', undefined, 'the same cycles for every key'],
  ['algorithm=wnaf', undefined, 'the same cycles for every key'],
  ['algorithm=window', 'correlate many traces', undefined],
  ['task=ecdsa-sign', undefined, 'another nonce for each message'],
  ['task=ecdsa-verify', 'no secret', 'no secret'],
])('says why an attack has no meaning on %s', (settings, reading, correlating) => {
  const setup = `laue-huss curve=toy-p ${settings}`;
  const reasons = (['read', 'correlate'] as const).map((name) => whyNot(name, processorOf(setup)));
  expect(reasons).toEqual(
    [reading, correlating].map((text) => text && expect.stringContaining(text)),
  );
  if (reading) expect(() => read(setup)).toThrow(reading);
  if (correlating) expect(() => attack(setup, 10, 1)).toThrow(correlating);
});

it.each([2, 3, 4, 5])('knows which bits each window of %i takes', (width) => {
  for (const setup of [
    'laue-huss curve=toy-p',
    'saqib',
    ...(width < 5 ? ['pontow-2 curve=toy-2m'] : []),
  ]) {
    const processor = processorOf(`${setup} algorithm=window window=${width}`);
    expect(BigInt(`0b${keyBits(record(processor)).join('')}`)).toBe(processor.job.scalar);
  }
});

describe('randomised coordinates', () => {
  it.each([
    `laue-huss curve=toy-p ${LADDER}`,
    `laue-huss curve=P-192 ${LADDER} memory=central`,
    `pontow-3 curve=toy-2m ${LADDER}`,
    'saqib',
    'puttmann-accelerator curve=B-163',
    'puttmann-ncore curve=toy-2m',
    'sasdrich-single',
  ])('give every vector’s answer on %s, with any λ and in constant time', (setup) => {
    const processor = processorOf(`${setup} randomise=on`);
    const { curve } = processor;
    const random = seededRandom(SEED);
    expect(isConstantTime(processor.image)).toBe(true);
    for (const vector of vectorsOf(curve.id).cases) {
      const blinded = withLambda(processor, randomLambda(curve.field, random));
      const { result } = core.run(blinded, jobOf(curve, vector));
      expect(result, vector.name).toEqual(integers(vector.result));
    }
  });

  it('change every product of the ladder from run to run', () => {
    const device = new Device(core, processorOf('saqib randomise=on'));
    const random = seededRandom(SEED);
    const [first, second] = [0, 1].map(() => device.run(device.processor.job, random));
    const rows = first.between(20, 560).map(({ row }) => row);
    expect(rows.length).toBeGreaterThan(2000);
    expect(rows.filter((row) => first.value(row) === second.value(row))).toEqual([]);
  });

  it.each([
    ['pontow-4 randomise=on', 'Only a ladder'],
    ['sasdrich-single inversion=euclid randomise=on', 'but no λ'],
    ['sasdrich-multi randomise=on', 'no parameter'],
  ])('are refused on %s', (setup, reason) => {
    expect(() => processorOf(setup)).toThrow(reason);
  });
});

describe('blinding', () => {
  const BLINDED = 'pipelined-prime curve=toy-p randomise=off blind=on';

  it('has the loop scan k/r, with another r in each of the victim’s runs and 1 in the attacker’s', () => {
    const processor = processorOf(BLINDED);
    const random = seededRandom(SEED);
    const scanned = (owner: 'victim' | 'attacker') =>
      Array.from({ length: 8 }, () => {
        const run = new Device(core, processor, owner).run(processor.job, random);
        return BigInt(`0b${keyBits({ run, outline: outlineOf(run) }).join('')}`);
      });
    const key = processor.job.scalar % 197n;
    const factors = scanned('victim').map((quotient) =>
      [...Array(197).keys()].find((r) => (quotient * BigInt(r)) % 197n === key)!,
    );
    expect(new Set(factors).size).toBeGreaterThan(4);
    expect(Math.max(...factors)).toBeLessThan(64);
    expect(scanned('attacker')).toEqual(Array(8).fill(key));
    expect(BigInt(`0b${keyBits(record(processor), 'correlate').join('')}`)).toBe(key);
  });

  it('is not credited with saving double-and-add', () => {
    expect(whyNot('read', processorOf(`${BLINDED} algorithm=binary`))).toContain('does not save');
  });
});

it('the result check stops a flipped constant, unless that only changes the scalar', () => {
  const wrong = (settings: string) =>
    wrongResults(core, processorOf(`pipelined-prime ${settings}`), 30, 1);
  expect(wrong('confirm=off')).toBeGreaterThan(0);
  expect(wrong('confirm=on')).toBe(0);
  expect(wrong('confirm=on blind=on')).toBeGreaterThan(0);
});
