// Correlation power analysis of a constant-time loop, a pass at a time. `correlate` is the attacker: it has the
// points, the noisy samples and a copy of the core, and neither the key nor any λ.
import { seededRandom, type Random } from '../../base';
import type { Point } from '../../math';
import type { Run } from '../../simulate';
import type { Device } from './device';
import { keyPasses, type KeyPass } from './passes';
import { unitNoise } from './power-trace';
import type { PowerModel } from './settings';
import { signalOf, type SignalModel } from './signal';
import { isBlinded, loopOf } from './victim';

/** When the attacker samples: for each attacked pass, a few of its cycles. It takes `width` bits. */
export type Probes = { width: number; cycles: number[] }[];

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
  /** Numbers of traces, and after each the correlation of guess 0 and of guess 1: in a window, of the best digit with each. */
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

const placed = ({ position }: KeyPass, digit: number): bigint => BigInt(digit) << BigInt(position);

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

/** For some digits of a pass, the offset at which each one's signal varies most, and unlike the others'. */
function telltales(
  own: Device,
  model: SignalModel,
  pass: KeyPass,
  prefix: bigint,
  points: Point[],
): number[] {
  // In a window, the second differs from the first in size, and the last in sign.
  const signals = [...new Set([0, 1, 2 ** pass.bits.length - 1])].map((digit) =>
    points.map((point) => signalOf(own.runOn(prefix | placed(pass, digit), point), model, pass)),
  );
  const contrast = (mine: Uint16Array[], other: Uint16Array[], offset: number): number => {
    let [sum, sumApart, products] = [0, 0, 0];
    mine.forEach((signal, i) => {
      const apart = signal[offset] - other[i][offset];
      sum += signal[offset];
      sumApart += apart;
      products += signal[offset] * apart;
    });
    return products - (sum * sumApart) / mine.length;
  };
  return signals.map((mine) => {
    const others = signals.filter((each) => each !== mine);
    let best = { offset: 0, score: 0 };
    for (let offset = 0; offset < pass.to - pass.from; offset++) {
      const score = Math.min(...others.map((other) => contrast(mine, other, offset)));
      if (score > best.score) best = { offset, score };
    }
    return best.offset;
  });
}

/** Finds on the attacker's own copy where to look. Passes of one length have one schedule. */
export function chooseProbes(own: Device, model: PowerModel, bits: number): Probes {
  const random = seededRandom(~model.seed);
  const points = Array.from({ length: SURVEY_POINTS }, () => own.randomPoint(random));
  const passes = keyPasses(own.runOn(0n, points[0]));
  const offsets = new Map<number, number[]>();
  const survey = (pass: KeyPass, prefix: bigint): number[] => {
    const length = pass.to - pass.from;
    const found = [...(offsets.get(length) ?? []), ...telltales(own, model, pass, prefix, points)];
    return offsets.set(length, [...new Set(found)]).get(length)!;
  };
  if (loopOf(own.processor) === 'ladder')
    for (const top of SURVEYED_PREFIXES.filter(({ length }) => length < passes.length))
      survey(
        passes[top.length],
        top.reduce((key, bit, i) => key | placed(passes[i], bit), 0n),
      );
  const lowest = passes[0].position + passes[0].bits.length - bits;
  return passes
    .filter(({ position, bits: { length } }) => position + length > lowest)
    .map((pass) => ({
      width: pass.bits.length,
      cycles: (offsets.get(pass.to - pass.from) ?? survey(pass, 0n)).map((at) => pass.from + at),
    }));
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
  const run = victim.runOn(scalar, point, random);
  const seed = random(2 ** 31);
  const samples = probes.map(({ cycles }) =>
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

/** One guess at a pass's bits, and how well it predicts. */
interface Hypothesis {
  digit: number;
  predicted: number[][];
  /** After each plotted number of traces. */
  fit: number[];
}

const bestOf = (all: Hypothesis[]): Hypothesis =>
  all.reduce((a, b) => (b.fit.at(-1)! > a.fit.at(-1)! ? b : a));

function standsOut([zero, one]: Hypothesis[]): boolean {
  const traces = zero.predicted.length;
  const [between] = correlations(zero.predicted, one.predicted, [traces]);
  const lead = standardErrors(zero.fit.at(-1)!, one.fit.at(-1)!, between, traces);
  return Math.abs(lead) > CLEAR && bestOf([zero, one]).fit.at(-1)! > chanceLevel(traces);
}

/** Yields after each run of its own copy, and a finding for each bit. */
export function* correlate(
  own: Device,
  model: SignalModel,
  probes: Probes,
  measured: VictimTrace[],
): Generator<BitFinding | undefined> {
  const traces = plottedCounts(measured.length);
  const [allZeros, allOnes] = [0n, (1n << BigInt(own.processor.curve.scalarBits)) - 1n].map(
    (scalar) => keyPasses(own.runOn(scalar, measured[0].point)),
  );
  let key = 0n;
  for (const [index, { width, cycles }] of probes.entries()) {
    const pass = allZeros[index];
    const [least, most] = [pass, allOnes[index]].map(({ bits }) => parseInt(bits.join(''), 2));
    // Blinding reduces a scalar of all ones, and sets no bit itself.
    const free = isBlinded(own.processor) ? 2 ** width - 1 : least ^ most;
    const seen = measured.map(({ samples }) => samples[index]);
    const hypotheses: Hypothesis[] = [];
    for (let digit = 0; digit < 2 ** width; digit++) {
      if ((digit ^ least) & ~free) continue;
      const predicted = [];
      for (const { point } of measured) {
        predicted.push(sample(own.runOn(key | placed(pass, digit), point), model, cycles));
        yield;
      }
      hypotheses.push({ digit, predicted, fit: correlations(predicted, seen, traces) });
    }
    const best = bestOf(hypotheses);
    for (let place = width - 1; place >= 0; place--) {
      const bitOf = (digit: number): 0 | 1 => ((digit >> place) & 1) as 0 | 1;
      const rivals = [0, 1].map((bit) =>
        bitOf(free) ? bestOf(hypotheses.filter(({ digit }) => bitOf(digit) === bit)) : best,
      );
      yield {
        position: pass.position + place,
        guess: bitOf(best.digit),
        verdict: !bitOf(free) ? 'fixed' : standsOut(rivals) ? 'clear' : 'unclear',
        traces,
        correlations: [rivals[0].fit, rivals[1].fit],
      };
    }
    key |= placed(pass, best.digit);
  }
}
