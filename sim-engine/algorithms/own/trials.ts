// Runs a formula on points, and holds what it gives to the reference.
import { memoise, seededRandom } from '../../base';
import {
  addPoints,
  isOnCurve,
  modelOf,
  operationsIn,
  randomBelow,
  referenceMultiply,
  sizeOf,
  type Affine,
  type Curve,
  type Point,
} from '../../math';
import { evaluate, parseOp3, type Bindings, type TypedLine } from './op3';
import { INDICES, type FormulaRole, type Coordinates } from './systems';

/** A wrong formula of degree d is right by chance at up to d points in q, so small fields need many. */
const TRIALS = { small: 200, large: 16 };
const SMALL_BITS = 16;
const SEED = 20071;

export interface Subject {
  curve: Curve;
  role: FormulaRole;
  system: Coordinates;
  lines: TypedLine[];
  constants: Bindings;
}

export interface FormulaTrial {
  /** The points numbered 1, 2 and 3, as far as the role has them. */
  points: Affine[];
  inputs: Bindings;
  /** `undefined`: it divided by zero, or gave a Z of zero where the coordinates cannot mean infinity. */
  outcome: 'right' | 'wrong' | 'undefined';
  /** The outputs that are wrong, each with the value that would suit the Z that came with it. */
  faults: { name: string; got: bigint; expected: bigint }[];
  expected: Affine[];
  dividedByZero?: boolean;
}

export const groupOf = memoise(
  (curve: Curve): Curve => modelOf(curve).withOrdinate?.(curve) ?? curve,
);

/** Every finite point of a curve over a field of a few bits. */
function everyPoint(curve: Curve): Point[] {
  const elements = Array.from({ length: Number(sizeOf(curve.field)) }, (_, i) => BigInt(i));
  return elements.flatMap((x) =>
    elements.map((y) => ({ x, y })).filter((each) => isOnCurve(curve, each)),
  );
}

/** A seeded walk, each point the sum of two earlier ones. A tiny group is drawn from whole. */
export const randomPoints = memoise((curve: Curve): Point[] => {
  const random = seededRandom(SEED);
  const count = 2 * (curve.field.bits > SMALL_BITS ? TRIALS.large : TRIALS.small);
  if (curve.field.bits <= 7) {
    const all = everyPoint(curve);
    return Array.from({ length: count }, () => all[random(all.length)]);
  }
  const group = groupOf(curve);
  const points = [group.base];
  while (points.length <= 2 * count) {
    const sum = addPoints(group, points.at(-1)!, points[random(points.length)]);
    points.push(sum === 'infinity' ? group.base : sum);
  }
  return points.slice(-count);
});

/** Those with a coordinate of zero, where formulas that are right elsewhere tend to give 0/0. */
export const specialPoints = memoise((curve: Curve): Point[] => {
  const { field, order, cofactor } = curve;
  const { compression } = modelOf(curve);
  // X25519 gives 0 for all of its own, and so does 0/0.
  if (!compression) return [];
  const at = (x: bigint): Point[] => compression.pointsAt(curve, x).slice(0, 1);
  const special = at(0n);
  // In a binary field that one is also the only point of order 2.
  if (field.kind === 'binary') return special;
  let odd = order! * cofactor!;
  if (odd % 2n === 1n) return special;
  while (odd % 2n === 0n) odd /= 2n;
  for (let x = 1n; x < 24n; x++) {
    for (const point of at(x % field.modulus)) {
      let even = referenceMultiply(curve, odd, point) as Affine;
      while (even !== 'infinity' && even.y !== 0n) even = addPoints(curve, even, even);
      if (even !== 'infinity') special.push(even);
    }
  }
  return [...new Map(special.map((point) => [point.x, point])).values()];
});

const linesOf = memoise(({ lift, scale }: Coordinates) => ({
  lift: parseOp3(lift).lines,
  scale: parseOp3(scale).lines,
}));

/** Nothing for a point that the system cannot hold. Only ladders meet infinity here. */
function lift({ curve, system }: Subject, point: Affine, z: bigint): bigint[] | undefined {
  if (point === 'infinity') return system.id === 'xz' ? [z, 0n] : undefined;
  const given = new Map(Object.entries({ ...point, z, a: curve.a }));
  const lifted = evaluate(linesOf(system).lift, given, operationsIn(curve.field));
  return lifted && system.coordinates.map((name) => lifted.get(name)!);
}

/** Tries P, and Q if the role has two points. `scaled` says which inputs get a random Z. */
export function attempt(
  subject: Subject,
  [P, Q]: Affine[],
  scaled: boolean[],
  seed: number,
): FormulaTrial | undefined {
  const { curve, role, system, lines, constants } = subject;
  const [group, field, random] = [groupOf(curve), operationsIn(curve.field), seededRandom(seed)];
  const plus = (left: Affine, right: Affine): Affine => addPoints(group, left, right);
  const points = role === 'double' ? [P] : role === 'add' ? [P, Q] : [P, Q, plus(P, Q)];
  const expected = role === 'step' ? [plus(Q, Q), plus(Q, points[2])] : [plus(P, points.at(-1)!)];
  const inputs: Bindings = new Map();
  for (const [i, point] of points.entries()) {
    const lifted = lift(subject, point, scaled[i] ? randomBelow(sizeOf(curve.field), random) : 1n);
    if (!lifted) return undefined;
    system.coordinates.forEach((name, j) => inputs.set(`${name}${i + 1}`, lifted[j]));
  }
  const values = evaluate(lines, new Map([...constants, ...inputs]), field);
  const trial: FormulaTrial = { points, inputs, expected, faults: [], outcome: 'right' };
  if (!values) return { ...trial, outcome: 'undefined', dividedByZero: true };
  for (const [i, index] of INDICES[role].writes.entries()) {
    const got = new Map(system.coordinates.map((name) => [name, values.get(name + index)!]));
    // X:0 is infinity to a ladder, which goes on with it.
    const infinite = got.get(system.zero) === 0n;
    if (infinite && (role !== 'step' || got.get('X') === 0n)) {
      trial.outcome = 'undefined';
      continue;
    }
    if (infinite && expected[i] === 'infinity') continue;
    const z = evaluate(linesOf(system).scale, got, field)!.get('z')!;
    const wanted = expected[i] === 'infinity' ? undefined : lift(subject, expected[i], z);
    [...got].forEach(([name, value], j) => {
      const right = wanted?.[j] ?? (name === system.zero ? 0n : value);
      if (value !== right) trial.faults.push({ name: name + index, got: value, expected: right });
    });
    if (!wanted && trial.faults.length === 0) trial.outcome = 'undefined';
  }
  return trial.faults.length > 0 ? { ...trial, outcome: 'wrong' } : trial;
}

/** Stops at the first that is wrong. */
export function randomTrials(subject: Subject, scaled: boolean[]): FormulaTrial[] {
  const points = randomPoints(subject.curve);
  const trials: FormulaTrial[] = [];
  for (let i = 0; i < points.length && trials.at(-1)?.outcome !== 'wrong'; i += 2) {
    const trial = attempt(subject, points.slice(i, i + 2), scaled, i);
    if (trial) trials.push(trial);
  }
  return trials;
}
