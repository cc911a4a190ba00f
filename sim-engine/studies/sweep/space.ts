// From what a person asks to sweep to the list of configurations.
import { InputError, quote, unlessRefused } from '../../base';
import { sameName, TASK_NAMES, type Curve, type JobText } from '../../math';
import {
  choiceIn,
  curveIn,
  describeRange,
  designIn,
  findDesign,
  parseValue,
  resolveChoice,
  tidyOwn,
  typedIn,
  type Configuration,
  type Design,
  type Own,
  type Parameter,
  type SettledChoice,
  type Value,
  type Values,
} from '../../designs';
import { parseValues, type ValueSet } from './values';

export const MAX_SWEEP_POINTS = 2000;

/** What every point of a sweep keeps of the configuration that it starts from. */
export type Carried = Pick<Configuration, keyof JobText | 'program' | 'schedules'>;

export interface SweepSpace {
  designs: string[];
  /** Each design takes those that it can run. With none, it takes its own. */
  curves: string[];
  /** By parameter, its values as typed. A design that lacks a parameter ignores it. */
  vary: Record<string, string>;
  /** A person's own curve, formulas, algorithm, machine and units. */
  own?: Own;
  /** The design that they were made on; by default the first. */
  ownFor?: string;
  carried?: Carried;
}

/** It has just the parameters that the sweep names. */
export type Candidate = SettledChoice & Carried;

/** A scalar or a point that is its curve's default is left to each point's own curve. */
export function carriedFrom(configuration: Configuration): Carried {
  const { program, schedules } = configuration;
  return { ...typedIn(configuration), program, schedules };
}

interface SweptParameter {
  parameter: Parameter;
  values: ValueSet;
}

/** A machine is its design's alone. A curve and formulas also serve the other designs for that kind of curve. */
function ownOn(space: SweepSpace, design: Design): Own | undefined {
  const { own, designs, curves, ownFor = designs[0] } = space;
  const home = findDesign(ownFor);
  if (!own || design.id === home.id) return own;
  const kinds = curves.map((id) => curveIn(space, id).kind);
  const isAlike =
    design.curveKinds[0] === home.curveKinds[0] ||
    kinds.some((kind) => [design, home].every(({ curveKinds }) => curveKinds.includes(kind)));
  return tidyOwn({
    ...(isAlike && { curve: own.curve, formulas: own.formulas }),
    algorithm: own.algorithm,
    units: design.settles && own.units,
  });
}

function pairsOf(space: SweepSpace): [Design, Curve][] {
  const { designs, curves } = space;
  if (designs.length === 0) throw new InputError('Choose at least one design.', 'design');
  // Which algorithms there are depends on the task.
  const fixed = Object.entries(space.vary).find(([name]) => sameName(name, 'task'))?.[1];
  const task = TASK_NAMES.find((each) => sameName(each, fixed ?? ''));
  const named = [...new Set(curves.map((id) => curveIn(space, id)))];
  const pairs = [...new Set(designs.map(findDesign))].flatMap((paper): [Design, Curve][] => {
    const choice = {
      design: paper.id,
      own: ownOn(space, paper),
      ...(task && { parameters: { task } }),
    };
    const design = designIn(choice);
    const own = named.filter(({ kind }) => design.curveKinds.includes(kind));
    // If it can run none of those named, this says so, and which it takes.
    const suited = own.length ? own : [resolveChoice({ ...choice, curve: curves[0] }).curve];
    return suited.map((curve) => [design, curve]);
  });
  const unused = named.find((curve) => !pairs.some(([, each]) => each === curve));
  if (unused) throw new InputError(`None of these designs can run ${unused.id}.`, 'curve');
  return pairs;
}

/** Every parameter that any of the designs has, once. */
export function sweepableParameters(space: SweepSpace): Parameter[] {
  const all = pairsOf(space).flatMap(([design, curve]) => design.parameters(curve));
  return all.filter(({ name }, i) => all.findIndex((other) => other.name === name) === i);
}

function axesOf(design: Design, curve: Curve, { vary }: SweepSpace): SweptParameter[] {
  const parameters = design.parameters(curve);
  return Object.entries(vary).flatMap(([name, text]) => {
    const parameter = parameters.find((each) => sameName(each.name, name));
    return parameter ? { parameter, values: parseValues(parameter, text) } : [];
  });
}

function checkNames(space: SweepSpace): void {
  const known = sweepableParameters(space).map(({ name }) => name);
  Object.keys(space.vary).forEach((name, i, all) => {
    if (!known.some((each) => sameName(each, name))) {
      throw new InputError(
        `There is no parameter ${quote(name)} to sweep. There are ${known.join(', ')}.`,
      );
    }
    if (all.slice(0, i).some((each) => sameName(each, name)))
      throw new InputError(`${name} is given twice.`, name);
  });
}

/**
 * A value that only some designs or curves take is left out for the others, as a digit wider than
 * the field is, unless that leaves them nothing: their points then say why. One that none takes is a
 * mistake.
 */
function acceptedValues(grids: SweptParameter[][]): Value[][][] {
  const refusals = new Map<string, unknown>();
  const taken = new Set<string>();
  const accepted = grids.map((axes) =>
    axes.map(({ parameter, values }) => {
      const own = values.list().flatMap((given) => {
        const key = `${parameter.name}=${given}`;
        try {
          const value = parseValue(parameter, given);
          taken.add(key);
          return value;
        } catch (error) {
          refusals.set(key, error);
          return [];
        }
      });
      return own.length > 0 ? [...new Set(own)] : values.list().slice(0, 1);
    }),
  );
  for (const [key, error] of refusals) if (!taken.has(key)) throw error;
  return accepted;
}

interface LeftOut {
  design: Design;
  curve: Curve;
  name: string;
  values: Value[];
  /** What the parameter does take, in words. */
  range: string;
}

/** The values that a design passes over, where it takes others. For a space that `expand` accepts. */
export function valuesLeftOut(space: SweepSpace): LeftOut[] {
  return pairsOf(space).flatMap(([design, curve]) =>
    axesOf(design, curve, space).flatMap(({ parameter, values: given }) => {
      const values = given
        .list()
        .filter((value) => unlessRefused(() => parseValue(parameter, value)) === undefined);
      if (values.length === 0 || values.length === given.count) return [];
      return { design, curve, name: parameter.name, values, range: describeRange(parameter) };
    }),
  );
}

/** In order, the last parameter changing fastest. Throws an InputError if there would be too many. */
export function expand(space: SweepSpace): Candidate[] {
  checkNames(space);
  const pairs = pairsOf(space);
  const grids = pairs.map(([design, curve]) => axesOf(design, curve, space));
  const count = grids.reduce(
    (sum, axes) => sum + axes.reduce((product, { values }) => product * values.count, 1),
    0,
  );
  if (count > MAX_SWEEP_POINTS) {
    const [asked, most] = [count, MAX_SWEEP_POINTS].map((n) => n.toLocaleString('en-US'));
    throw new InputError(`This sweep has ${asked} points; the most is ${most}.`);
  }
  return acceptedValues(grids).flatMap((lists, pair) => {
    const [design, curve] = pairs[pair];
    const combinations = lists.reduce<Values[]>(
      (sofar, list, axis) =>
        sofar.flatMap((values) =>
          list.map((value) => ({ ...values, [grids[pair][axis].parameter.name]: value })),
        ),
      [{}],
    );
    const own = ownOn(space, design);
    return combinations.map((parameters) => ({
      ...choiceIn({ design: design.id, curve: curve.id, parameters, own }),
      ...space.carried,
    }));
  });
}
