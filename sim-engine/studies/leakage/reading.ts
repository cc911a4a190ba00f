// Simple power analysis: reading a key off one trace by the shapes of its passes.
import { seededRandom } from '../../base';
import { randomBits, type Device } from './device';
import { keyPasses, type KeyPass } from './passes';
import type { PowerTrace } from './power-trace';
import type { PowerModel } from './settings';
import { signalOf } from './signal';
import { loopOf } from './victim';

/** What one kind of pass looks like, on average. */
export interface PassShape {
  bit: number;
  /** Bits in each cycle. */
  mean: Float32Array;
  /** The variance that the data add, over the cycles in which words move. */
  variance: number;
  /** How many passes it is the mean of. */
  count: number;
  /** The shapes that were seen to follow it. */
  next: number[];
}

/** All that an attacker learns from a copy of the core, with keys of their own. */
export interface AttackProfile {
  shapes: PassShape[];
  first: number[];
  /** The cycles before the first pass and, as a rule, after the last. */
  head: number;
  tail: number;
  /** The most cycles that the branches before a pass were seen to take, where they are no part of it. */
  slack: number;
  passes: number;
}

interface Learnt extends PassShape {
  index: number;
  squares: number;
  /** The addresses' part of the mean, from the first few passes. */
  addresses: Float32Array;
}

export interface ReadPass {
  from: number;
  to: number;
  bit: number;
  shape: number;
}

/** Runs are added until they have this many passes, or this many cycles. */
const [PROFILE_PASSES, PASSES_PER_RUN, PROFILE_CYCLES] = [600, 40, 2_000_000];
const ADDRESS_PASSES = 64;
/** Readings that are kept alive. */
const BEAM = 6;
/** So many of a shape's cycles tell where it begins. */
const ALIGNING_CYCLES = 96;
/** A right pass must earn something, or a reading of short passes alone would never lose. */
const TOLERANCE = 1.15;

/** Up to the pass after the first 1, and five at least. */
const opening = (passes: KeyPass[]): KeyPass[] =>
  passes.slice(0, Math.max(5, 2 + passes.findIndex(({ bits }) => bits[0])));

/**
 * A ladder's two shapes differ in their addresses, which are exact, and by chance in their data.
 * So both get the mean of all the data, or that chance would drown the addresses.
 */
function poolData(shapes: Learnt[]): void {
  for (const length of new Set(shapes.map(({ mean }) => mean.length))) {
    const alike = shapes.filter(({ mean }) => mean.length === length);
    const total = alike.reduce((sum, { count }) => sum + count, 0);
    for (let cycle = 0; cycle < length; cycle++) {
      const data = alike.reduce(
        (sum, { mean, addresses, count }) => sum + count * (mean[cycle] - addresses[cycle]),
        0,
      );
      for (const { mean, addresses } of alike) mean[cycle] = data / total + addresses[cycle];
    }
  }
}

/** The more runs the victim's trace is `averaged` over, the finer the shapes have to be. */
export function profile(own: Device, model: PowerModel, averaged = 1): AttackProfile {
  const wanted = Math.max(PROFILE_PASSES, PASSES_PER_RUN * averaged);
  const { scalarBits } = own.processor.curve;
  const random = seededRandom(~model.seed);
  const learnt = new Map<string, Learnt>();
  const pools = model.addresses && loopOf(own.processor) === 'ladder';
  const first = new Set<number>();
  const tails: number[] = [];
  const heads: number[] = [];
  let [slack, passes] = [0, 0];
  for (let [runs, cycles] = [0, 0]; ; runs++) {
    // Short keys show what leading zeros look like, and each way in which the first one is followed.
    const brief = runs < 4;
    if (runs > 4 && (passes * (runs - 4) >= wanted || cycles >= PROFILE_CYCLES)) break;
    const top = BigInt(2 + (runs % 2)) << BigInt(scalarBits - (brief && runs > 1 ? 4 : 2));
    const scalar = top | (randomBits(scalarBits, random) % (top >> 2n || 1n));
    const run = own.runOn(scalar, own.randomPoint(random), random);
    const all = keyPasses(run);
    // A run that is refused stops early.
    if (all.length < passes) continue;
    passes = all.length;
    heads.push(all[0].from);
    slack = Math.max(slack, ...all.slice(1).map(({ from }, i) => from - all[i].to));
    tails.push(run.cycles - all.at(-1)!.to);
    let before: PassShape | undefined;
    for (const pass of brief ? opening(all) : all) {
      const [bit, signal] = [pass.bits[0], signalOf(run, model, pass)];
      const key = `${bit} ${signal.length} ${pass.look}`;
      if (!learnt.has(key)) {
        const mean = new Float32Array(signal.length);
        learnt.set(key, {
          index: learnt.size,
          bit,
          mean,
          variance: 0,
          count: 0,
          next: [],
          squares: 0,
          addresses: new Float32Array(signal.length),
        });
      }
      const shape = learnt.get(key)!;
      shape.count++;
      signal.forEach((bits, cycle) => {
        shape.mean[cycle] += (bits - shape.mean[cycle]) / shape.count;
        shape.squares += bits * bits;
      });
      if (pools && shape.count <= ADDRESS_PASSES)
        signalOf(run, { ...model, addresses: false }, pass).forEach((bits, cycle) => {
          shape.addresses[cycle] += (signal[cycle] - bits - shape.addresses[cycle]) / shape.count;
        });
      if (!before) first.add(shape.index);
      else if (!before.next.includes(shape.index)) before.next.push(shape.index);
      before = shape;
      cycles += signal.length;
    }
  }
  const shapes = [...learnt.values()].map(({ bit, mean, count, next, squares }) => {
    const active = mean.filter((bits) => bits > 0);
    const spread = squares / count - active.reduce((sum, bits) => sum + bits * bits, 0);
    return { bit, mean, count, next, variance: Math.max(0, spread) / Math.max(1, active.length) };
  });
  if (pools) poolData([...learnt.values()]);
  const tail = tails.sort((a, b) => a - b)[tails.length >> 1];
  const head = Math.min(...heads);
  if (slack === 0) return { shapes, first: [...first], head, tail, slack, passes };
  // A NAF has too many ways to begin for a few keys to show them all.
  const any = [...shapes.keys()];
  slack += Math.max(...heads) - head;
  return {
    shapes: shapes.map((shape) => ({ ...shape, next: any })),
    first: any,
    head,
    tail,
    slack,
    passes,
  };
}

/** The commonest shape of a pass with each value of its bit. */
export function usualShapes({ shapes }: AttackProfile): PassShape[] {
  return [0, 1].map((bit) =>
    shapes.filter((shape) => shape.bit === bit).reduce((a, b) => (b.count > a.count ? b : a)),
  );
}

/** Where the passes would lie if the key began with `bits`. While those agree with a reading, it has them exactly. */
export function layOut(known: AttackProfile, bits: number[], read: ReadPass[] = []): ReadPass[] {
  const { shapes } = known;
  const usual = usualShapes(known);
  let [next, to] = [known.first, known.head];
  let agrees = true;
  return bits.map((bit, i) => {
    agrees &&= read[i]?.bit === bit;
    if (agrees) {
      [next, to] = [shapes[read[i].shape].next, read[i].to];
      return read[i];
    }
    const seen = next.map((index) => shapes[index]).filter((shape) => shape.bit === bit);
    const shape = seen.sort((a, b) => b.count - a.count)[0] ?? usual[bit];
    const from = to;
    [next, to] = [shape.next, from + shape.mean.length];
    return { from, to, bit, shape: shapes.indexOf(shape) };
  });
}

interface DecodedPath {
  cost: number;
  to: number;
  next: number[];
  passes: ReadPass[];
}

/** The sequence of shapes that fits a trace best. It sees the trace and the profile, never the run. */
export function readKey(
  trace: PowerTrace,
  known: AttackProfile,
  noise: number,
  runs = 1,
): ReadPass[] {
  const { shapes, first, head, tail, slack, passes } = known;
  const usual = usualShapes(known);
  // The data vary in the trace, and also in the few passes that a shape is the mean of.
  const varying = usual.map(({ variance, count }) => variance * (1 / runs + 1 / count));
  const allowance = TOLERANCE * (noise ** 2 + Math.max(...varying));
  const active = shapes.map(({ mean }) => [...mean.keys()].filter((cycle) => mean[cycle] > 0));
  const misfit = (index: number, from: number, cycles = active[index]): number => {
    const { mean } = shapes[index];
    let sum = 0;
    for (const cycle of cycles) sum += (trace.at(from + cycle) - mean[cycle]) ** 2 - allowance;
    return sum;
  };
  /** Where a pass fits best, and the misfit of the cycles before it, in which nothing should move. */
  const startOf = (index: number, earliest: number): { from: number; skipped: number } => {
    const cycles = slack > 0 ? active[index].slice(0, ALIGNING_CYCLES) : [];
    const latest = Math.min(earliest + slack, trace.cycles - shapes[index].mean.length);
    let best = { from: earliest, skipped: 0, cost: Infinity };
    for (let [from, skipped] = [earliest, 0]; from <= latest; from++) {
      // No fit makes up for more than this.
      if (skipped - allowance * cycles.length > best.cost) break;
      const cost = skipped + misfit(index, from, cycles);
      if (cost < best.cost) best = { from, skipped, cost };
      skipped += trace.at(from) ** 2 - noise ** 2;
    }
    return best;
  };
  const anywhere = usual.map((shape) => shapes.indexOf(shape));
  let paths: DecodedPath[] = [{ cost: 0, to: head, next: first, passes: [] }];
  for (let pass = 0; pass < passes; pass++) {
    const best = new Map<number, DecodedPath>();
    for (const { cost, to: earliest, next, passes: before } of paths) {
      for (const index of next.length > 0 ? next : anywhere) {
        const { bit, mean, next: after } = shapes[index];
        const { from, skipped } = startOf(index, earliest);
        const to = from + mean.length;
        if (to > trace.cycles) continue;
        const total = cost + skipped + misfit(index, from);
        if (total < (best.get(to)?.cost ?? Infinity))
          best.set(to, {
            cost: total,
            to,
            next: after,
            passes: [...before, { from, to, bit, shape: index }],
          });
      }
    }
    if (best.size === 0) break;
    paths = [...best.values()].sort((a, b) => a.cost - b.cost).slice(0, BEAM);
  }
  return (paths.find(({ to }) => to + tail === trace.cycles) ?? paths[0]).passes;
}
