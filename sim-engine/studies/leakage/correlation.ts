// Correlation power analysis of a ladder, a bit at a time. `correlate` is the attacker: it has the
// points, the noisy samples and a copy of the core, and neither the key nor any λ.
import { InputError, seededRandom, type Random } from '../../base';
import type { Point } from '../../math';
import type { Iteration, Run } from '../../simulate';
import { isLadder, leakingPasses, type Device } from './device';
import { unitNoise } from './power-trace';
import type { PowerModel } from './settings';
import { signalOf, type SignalModel } from './signal';

/** When the attacker samples: for each attacked bit, a few cycles of its pass. */
export type Probes = number[][];

/** What one run of the victim gives away. */
export interface VictimTrace {
  point: Point;
  /** In the order of the probes. */
  samples: number[][];
}

export interface BitFinding {
  /** Counted from the scalar's lowest bit. */
  position: number;
  guess: 0 | 1;
  /** `fixed`: the core sets this bit itself. `unclear`: chance explains the lead of the better guess. */
  verdict: 'clear' | 'unclear' | 'fixed';
  /** Numbers of traces, and after each the correlation of guess 0 and of guess 1. */
  traces: number[];
  correlations: [number[], number[]];
}

/** In standard errors. Chance passes it about once in 400 times at most. */
const CLEAR = 3;
const SURVEY_POINTS = 24;
/** Until just after a key's first one the ladder holds zeros and ones, and other cycles tell. */
const SURVEYED_PREFIXES = [[], [1], [1, 0, 1]];
const MOST_PLOTTED = 120;

/** The correlation that chance alone stays below. A trace counts once, since its probes may share a value. */
export const chanceLevel = (traces: number): number => Math.min(1, CLEAR / Math.sqrt(traces));

/** Hotelling's t for two correlations with one variable, whose other variables correlate by `between`. */
function standardErrors(zero: number, one: number, between: number, traces: number): number {
  const determinant = 1 - zero ** 2 - one ** 2 - between ** 2 + 2 * zero * one * between;
  return (
    (one - zero) * Math.sqrt(((traces - 3) * (1 + between)) / (2 * Math.max(determinant, 1e-9)))
  );
}

const bitAt = ({ digit }: Iteration): bigint => 1n << BigInt(digit!.position);

function sample(run: Run, model: SignalModel, cycles: number[]): number[] {
  return cycles.map((from) => signalOf(run, model, { from, to: from + 1 })[0]);
}

/** Pearson's, over all probes together, each about its own mean; after each of `counts` rows. */
export function correlations(xs: number[][], ys: number[][], counts: number[]): number[] {
  const [sumX, sumY] = [0, 1].map(() => xs[0].map(() => 0));
  let [xx, yy, xy, rows] = [0, 0, 0, 0];
  const dot = (a: number[], b: number[]): number => a.reduce((sum, x, i) => sum + x * b[i], 0);
  return counts.map((count) => {
    for (; rows < count; rows++) {
      const [x, y] = [xs[rows], ys[rows]];
      [xx, yy, xy] = [xx + dot(x, x), yy + dot(y, y), xy + dot(x, y)];
      x.forEach((value, i) => (sumX[i] += value));
      y.forEach((value, i) => (sumY[i] += value));
    }
    const spread = (xx - dot(sumX, sumX) / rows) * (yy - dot(sumY, sumY) / rows);
    return spread > 1e-6 ? (xy - dot(sumX, sumY) / rows) / Math.sqrt(spread) : 0;
  });
}

/** For each value of a pass's bit, the offset at which its signal varies most, and unlike the other's. */
function telltales(
  own: Device,
  model: SignalModel,
  pass: Iteration,
  prefix: bigint,
  points: Point[],
): number[] {
  const signals = [prefix, prefix | bitAt(pass)].map((scalar) =>
    points.map((point) => signalOf(own.run({ scalar, point }), model, pass)),
  );
  return signals.map((mine, guess) => {
    let best = { offset: 0, score: 0 };
    for (let offset = 0; offset < pass.to - pass.from; offset++) {
      let [sum, sumApart, products] = [0, 0, 0];
      mine.forEach((signal, i) => {
        const apart = signal[offset] - signals[1 - guess][i][offset];
        sum += signal[offset];
        sumApart += apart;
        products += signal[offset] * apart;
      });
      const score = products - (sum * sumApart) / mine.length;
      if (score > best.score) best = { offset, score };
    }
    return best.offset;
  });
}

/** Finds on the attacker's own copy where to look. Every pass of a ladder has the same schedule. */
export function chooseProbes(own: Device, model: PowerModel, bits: number): Probes {
  if (!isLadder(own.processor))
    throw new InputError(
      'The correlation attack needs a ladder, whose passes line up from run to run.',
    );
  const random = seededRandom(~model.seed);
  const points = Array.from({ length: SURVEY_POINTS }, () => own.randomPoint(random));
  const passes = leakingPasses(own.run({ scalar: 0n, point: points[0] }));
  const offsets = new Set(
    SURVEYED_PREFIXES.filter(({ length }) => length < passes.length).flatMap((bits) => {
      const prefix = bits.reduce((key, bit, i) => (bit ? key | bitAt(passes[i]) : key), 0n);
      return telltales(own, model, passes[bits.length], prefix, points);
    }),
  );
  return passes.slice(0, bits).map(({ from }) => [...offsets].map((offset) => from + offset));
}

/** One run of the victim, on a new point that the attacker knows and, if it has one, a new λ. */
export function measure(
  victim: Device,
  scalar: bigint,
  model: PowerModel,
  probes: Probes,
  random: Random,
): VictimTrace {
  const point = victim.randomPoint(random);
  const run = victim.run({ scalar, point }, random);
  const seed = random(2 ** 31);
  const samples = probes.map((cycles) =>
    sample(run, model, cycles).map((bits, i) => bits + model.noise * unitNoise(seed, cycles[i])),
  );
  return { point, samples };
}

/** Evenly spaced on a logarithmic axis. */
function plottedCounts(traces: number): number[] {
  const spaced = Array.from({ length: MOST_PLOTTED }, (_, i) =>
    Math.round(3 * (traces / 3) ** (i / (MOST_PLOTTED - 1))),
  );
  return [...new Set(spaced)];
}

/** Yields after each run of its own copy, and a finding after each bit. */
export function* correlate(
  own: Device,
  model: SignalModel,
  probes: Probes,
  measured: VictimTrace[],
): Generator<BitFinding | undefined> {
  const traces = plottedCounts(measured.length);
  function* predict(scalar: bigint, index: number): Generator<undefined, number[][]> {
    const predicted = [];
    for (const { point } of measured) {
      predicted.push(sample(own.run({ scalar, point }), model, probes[index]));
      yield;
    }
    return predicted;
  }
  const [allZeros, allOnes] = [0n, (1n << BigInt(own.processor.curve.scalarBits)) - 1n].map(
    (scalar) => leakingPasses(own.run({ scalar, point: measured[0].point })),
  );
  let key = 0n;
  for (let index = 0; index < probes.length; index++) {
    const pass = allZeros[index];
    const ifZero = yield* predict(key, index);
    const ifOne = yield* predict(key | bitAt(pass), index);
    const seen = measured.map(({ samples }) => samples[index]);
    const [zero, one] = [ifZero, ifOne].map((predicted) => correlations(predicted, seen, traces));
    const [between] = correlations(ifZero, ifOne, [seen.length]);
    const lead = standardErrors(zero.at(-1)!, one.at(-1)!, between, seen.length);
    const fixed = pass.digit!.value === allOnes[index].digit!.value;
    const guess = (fixed ? pass.digit!.value : Number(lead > 0)) as 0 | 1;
    const clear = Math.abs(lead) > CLEAR && [zero, one][guess].at(-1)! > chanceLevel(seen.length);
    yield {
      position: pass.digit!.position,
      guess,
      verdict: fixed ? 'fixed' : clear ? 'clear' : 'unclear',
      traces,
      correlations: [zero, one],
    };
    if (guess) key |= bitAt(pass);
  }
}
