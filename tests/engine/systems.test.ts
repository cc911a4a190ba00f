import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { invertMod } from '../../sim-engine/math/fields';
import { referenceMultiply } from '../../sim-engine/math/models';
import { queueAt, workIn } from '../../sim-engine/simulate/system/events';
import { runStream, timeStream } from '../../sim-engine/simulate/system/stream';
import { saturationOf } from '../../sim-engine/model/system';
import { SEED } from '../support/jobs';
import { core, processorOf } from '../support/simulator';

const streamOf = (setup: string) => runStream(core, processorOf(setup));
const cyclesOf = (setup: string) => core.run(processorOf(setup), processorOf(setup).job).cycles;

it.each(['sasdrich-multi jobs=13', 'puttmann-accelerator coupling=bus algorithm=binary'])(
  'the stream of %s has the same timing without its results',
  (setup) => {
    expect(timeStream(core, processorOf(setup))).toEqual({
      ...streamOf(setup),
      results: undefined,
    });
  },
);

describe('the divider', () => {
  it('needs no more than its fixed number of steps, for any input', () => {
    for (let z = 0n; z < 251n; z++) {
      const quotient = core.divide(7n, z, { modulus: 251n, bits: 8 });
      expect(quotient).toBe(z && (7n * invertMod(z, 251n)) % 251n);
    }
  });

  it.each([2n ** 255n - 19n, 2n ** 31n - 1n, 2n ** 32n - 5n, 2n ** 521n - 1n])(
    'divides modulo %s',
    (modulus) => {
      const field = { modulus, bits: modulus.toString(2).length };
      const divides = fc.property(
        fc.bigInt(0n, modulus - 1n),
        fc.bigInt(1n, modulus - 1n),
        (x, z) => core.divide(x, z, field) === (x * invertMod(z, modulus)) % modulus,
      );
      fc.assert(divides, { seed: SEED });
    },
  );
});

it('says why Euclid’s inversion and randomised coordinates do not go together', () => {
  expect(() => processorOf('sasdrich-single inversion=euclid randomise=on')).toThrow(
    /no λ. Set inversion to fermat, or randomise to off/,
  );
});

describe.each([
  'sasdrich-multi cores=3 jobs=7',
  'sasdrich-multi cores=32 jobs=40',
  'puttmann-accelerator coupling=bus hosts=3 jobs=7',
  'puttmann-accelerator coupling=noc hosts=16 jobs=40 curve=toy-2m',
])('%s', (setup) => {
  const stream = streamOf(setup);

  it('gives every job its own right result', () => {
    const { curve } = processorOf(setup);
    expect(new Set(stream.inputs.map(({ scalar }) => scalar)).size).toBe(stream.jobs.length);
    expect(stream.results).toEqual(
      stream.inputs.map(({ scalar, point }) => referenceMultiply(curve, scalar, point)),
    );
  });

  it('has no part do two things at once, and keeps each interval inside its job', () => {
    for (const { intervals } of stream.lanes) {
      intervals.forEach(({ from, to, job }, i) => {
        expect(from).toBeGreaterThanOrEqual(
          Math.max(intervals[i - 1]?.to ?? 0, stream.jobs[job].from),
        );
        expect(to).toBeLessThanOrEqual(stream.jobs[job].to);
      });
    }
  });
});

it('the divider saturates at about 20 cores, and then is never idle while a queue stands', () => {
  const stream = streamOf('sasdrich-multi cores=28 jobs=112');
  expect(saturationOf(stream)).toBe(20);
  expect(stream.throughput).toBeCloseTo(100e6 / 1667);
  const [from, to] = [stream.jobs[0].to, stream.jobs[80].to];
  expect(workIn(stream.lanes.at(-1)!, from, to)).toBe(to - from);
  expect(queueAt(stream, to).length).toBeGreaterThan(4);
});

it('eleven cores queue in their first round only, and a run reports a job that did not', () => {
  const { jobs } = streamOf('sasdrich-multi');
  expect(jobs.map(({ queued }) => queued.to - queued.from > 100).lastIndexOf(true)).toBe(10);
  expect(cyclesOf('sasdrich-multi')).toBe(jobs[0].to);
});

it('a network hides its transfers behind the accelerator’s work, and a bus does not', () => {
  const alone = 625e6 / cyclesOf('puttmann-accelerator');
  const [bus, noc] = ['bus', 'noc'].map((each) =>
    streamOf(`puttmann-accelerator coupling=${each}`),
  );
  expect(noc.throughput).toBeCloseTo(alone);
  // Five elements of 8 words at 2 cycles each, and two arbitrations, at 400 MHz.
  expect(1 / bus.throughput - 1 / alone).toBeCloseTo(84 / 400e6, 8);
  expect(noc.scaling.points[7].latency / noc.scaling.points[3].latency).toBeCloseTo(2, 1);
});

it.each(['pontow-2', 'pontow-3'])(
  '%s is slower on a slower bus, and counted no-ops are its fastest way to wait',
  (id) => {
    const [nops, polling, interrupt] = ['nops', 'polling', 'interrupt'].map((wait) =>
      cyclesOf(`${id} wait=${wait}`),
    );
    expect(nops).toBeLessThan(polling);
    expect(polling).toBeLessThan(interrupt);
    expect(cyclesOf(`${id} transfer=2`)).toBeLessThan(nops);
    expect(cyclesOf(`${id} transfer=8`)).toBeGreaterThan(nops);
  },
);
