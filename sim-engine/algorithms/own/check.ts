// Whether a person's formula is right, and what the program around it must allow for.
import { InputError, memoise, quote, seededRandom } from '../../base';
import {
  addPoints,
  isOnCurve,
  modelOf,
  negatePoint,
  operationsIn,
  randomBelow,
  sizeOf,
  toHex,
  type Affine,
  type Curve,
  type CurveKind,
} from '../../math';
import {
  evaluate,
  freeNames,
  neededFor,
  parseOp3,
  type TypedLine,
  type FormulaProblem,
} from './op3';
import { parametersOf, type Constant } from './parameters';
import {
  findSystem,
  indexed,
  INDICES,
  ROLE_NAMES,
  systemsFor,
  type FormulaRole,
  type Coordinates,
} from './systems';
import {
  attempt,
  groupOf,
  randomPoints,
  randomTrials,
  specialPoints,
  type Subject,
  type FormulaTrial,
} from './trials';

export interface FormulaText {
  coordinates: string;
  text: string;
}

/** A formula that passed. */
export interface Checked {
  role: FormulaRole;
  system: Coordinates;
  /** Without those that no output needs. */
  lines: TypedLine[];
  constants: Map<string, Constant>;
  trials: number;
  /** An addition that is right only where Z2 is 1. */
  mixed: boolean;
  /** Once the accumulator's Z is zero, it stays zero. */
  keepsZero: boolean;
  /** For a ladder step: it gives 0/0 at some point of this curve that has a zero coordinate. */
  hasGaps: boolean;
}

export interface FormulaVerdict {
  /** Empty if it is right. */
  problems: FormulaProblem[];
  counterexample?: FormulaTrial;
  /** Where it would be right, if another choice beside the text would do. */
  fits?: { role: FormulaRole; system: Coordinates };
  unusedLines: number[];
  checked?: Checked;
}

const REMEMBERED = 64;
const GENERIC: Record<FormulaRole, boolean[]> = {
  double: [true],
  add: [true, false],
  step: [false, true, true],
};
const list = new Intl.ListFormat('en-GB');

function nameProblems(
  curve: Curve,
  role: FormulaRole,
  system: Coordinates,
  lines: TypedLine[],
): FormulaProblem[] {
  const [inputs, outputs] = Object.values(INDICES[role]).map((each) => indexed(system, each));
  const constants = [...parametersOf(curve).keys()];
  const unknown = [...freeNames(lines)].filter(
    ([name]) => ![...inputs, ...constants].includes(name),
  );
  const missing = outputs.filter((output) => !lines.some(({ name }) => name === output));
  const explain = (name: string): string => {
    const near = [...inputs, ...lines.map((each) => each.name)].find(
      (other) => other !== name && other.toLowerCase() === name.toLowerCase(),
    );
    if (near) return `Names are case-sensitive: is it ${near}?`;
    if (/^(c|d\d?)$/.test(name))
      return `As a parameter it belongs to another shape of curve than ${modelOf(curve).equation}.`;
    return `The inputs are ${inputs.join(', ')}, and the constants ${constants.join(', ')}.`;
  };
  return [
    ...unknown.map(([name, line]) => ({
      line,
      message: `${name} has no value yet. ${explain(name)}`,
    })),
    ...(missing.length > 0
      ? [
          {
            message: `Nothing is assigned to ${list.format(missing)}. The ${ROLE_NAMES[role]} must write ${list.format(outputs)}.`,
          },
        ]
      : []),
  ];
}

/** Every way to read the constants that the lines name. */
function readingsOf(curve: Curve, lines: TypedLine[]): Map<string, Constant>[] {
  return [...freeNames(lines).keys()].reduce(
    (readings, name) =>
      parametersOf(curve)
        .get(name)
        ?.flatMap((constant) => readings.map((each) => new Map(each).set(name, constant))) ??
      readings,
    [new Map<string, Constant>()],
  );
}

/** The trial that shows it wrong. A Z of zero is an exception, unless it is the rule. */
function failureIn(trials: FormulaTrial[]): FormulaTrial | undefined {
  const right = trials.filter(({ outcome }) => outcome === 'right');
  const wrong = trials.find(({ outcome }) => outcome === 'wrong');
  return (
    wrong ??
    (4 * right.length < trials.length ? trials.find((each) => !right.includes(each)) : undefined)
  );
}

interface Tried {
  subject: Subject;
  constants: Map<string, Constant>;
  trials: FormulaTrial[];
  failure?: FormulaTrial;
}

function tryOut(
  curve: Curve,
  role: FormulaRole,
  system: Coordinates,
  all: TypedLine[],
  scaled?: boolean[],
): Tried {
  const lines = neededFor(all, indexed(system, INDICES[role].writes));
  const tried = readingsOf(curve, lines).map((constants) => {
    const values = new Map([...constants].map(([name, { value }]) => [name, value]));
    const subject = { curve, role, system, lines, constants: values };
    // A prepared input point has a Z of its own.
    const usual = role === 'add' && system.prepare ? [true, true] : GENERIC[role];
    const trials = randomTrials(subject, scaled ?? usual);
    return { subject, constants, trials, failure: failureIn(trials) };
  });
  return tried.find(({ failure }) => !failure) ?? tried[0];
}

function fitsElsewhere(curve: Curve, lines: TypedLine[]): FormulaVerdict['fits'] {
  return (['double', 'add', 'step'] as const)
    .flatMap((role) => systemsFor(curve, role).map((system) => ({ role, system })))
    .find(
      ({ role, system }) =>
        nameProblems(curve, role, system, lines).length === 0 &&
        !tryOut(curve, role, system, lines).failure,
    );
}

/** The values of a that formulas often assume, and the power of x that a multiplies in the equation. */
const ASSUMED_A: Record<CurveKind, { values: bigint[]; power: 1 | 2 }> = {
  weierstrass: { values: [-3n, 0n, -1n], power: 1 },
  binary: { values: [0n, 1n], power: 2 },
  edwards: { values: [-1n, 1n], power: 2 },
  montgomery: { values: [], power: 2 },
  genus2: { values: [], power: 1 },
};

/** Curves through the same base point, with those values of a. */
const neighbours = memoise((curve: Curve): [label: string, Curve][] => {
  const { add, sub, mul, invert, whole } = operationsIn(curve.field);
  const { x, y } = curve.base;
  const { values, power } = ASSUMED_A[curve.kind];
  const all = values.map((value): [string, Curve] => {
    const a = whole(value);
    // An Edwards curve has a and d on opposite sides, and d multiplies y² too.
    const weight =
      curve.kind === 'edwards' ? sub(0n, invert(mul(y, y))) : power === 2 ? mul(x, x) : x;
    const b = add(curve.b, mul(sub(curve.a, a), weight));
    return [String(value).replace('-', '−'), { ...curve, a, b, base: { x, y } }];
  });
  // On an Edwards curve whose addition is not complete, sums leave the curve.
  return all.filter(
    ([, other]) =>
      curve.kind !== 'edwards' || randomPoints(other).every((point) => isOnCurve(other, point)),
  );
});

/** What a wrong formula takes for granted, if that can be found. */
function assumption({ curve, role, system, lines }: Subject): string {
  const a = neighbours(curve).find(([, other]) => !tryOut(other, role, system, lines).failure);
  if (a) return ` It is right on curves with a = ${a[0]}, which ${curve.id} is not.`;
  if (tryOut(curve, role, system, lines, []).failure) return '';
  return ' It is right where every Z is 1, but a point that has been doubled or added has another Z.';
}

function refutation(
  { curve, role, system, lines }: Subject,
  trial: FormulaTrial,
  why: string,
): FormulaProblem[] {
  const hex = (value: bigint): string => toHex(value, curve.field.bits);
  const [fault] = trial.faults;
  const name = fault?.name ?? system.zero + INDICES[role].writes[0];
  const inputs = [...trial.inputs].map(([input, value]) => `${input} = ${hex(value)}`).join(', ');
  // A point is a ratio, so a wrong Z shows in the other coordinates.
  const scale = system.zero + name.at(-1);
  const beside =
    scale !== name && system.coordinates.includes(system.zero) ? ` for its ${scale}` : '';
  const what = fault
    ? `${name} comes out wrong${beside}.${why || ' The mistake may be in an earlier line.'}\nFor ${inputs} it is ${hex(fault.got)}, and should be ${hex(fault.expected)}.`
    : `The formula ${trial.dividedByZero ? 'divides by zero' : 'gives no point, but a Z of zero'}.${why}\nThat is for ${inputs}.`;
  return [{ line: fault && lines.findLast((each) => each.name === name)?.line, message: what }];
}

/** A ladder passes through infinity, so a step must be right there. `special` adds the rarer cases. */
function ladderCases(curve: Curve, special: boolean): Affine[][] {
  const group = groupOf(curve);
  const minus = (point: Affine): Affine => negatePoint(group, point);
  const around = (P: Affine): Affine[][] => [
    [P, 'infinity'],
    [P, minus(P)],
    [P, P],
    [minus(addPoints(group, P, P)), P],
  ];
  const odd = specialPoints(curve);
  const isPlain = (point: Affine): boolean =>
    point === 'infinity' || !odd.some(({ x }) => x === point.x);
  const plain = randomPoints(curve).filter(isPlain).slice(0, 4);
  const cases = special
    ? odd.flatMap((S) => [
        ...around(S),
        ...plain.flatMap((P) => [
          [S, P],
          [P, S],
          [P, addPoints(group, S, minus(P))],
        ]),
      ])
    : plain.flatMap(around).filter(([P, Q]) => [P, addPoints(group, P, Q)].every(isPlain));
  return cases.filter(([P]) => P !== 'infinity');
}

function keepsZero({ curve, role, system, lines, constants }: Subject): boolean {
  if (!system.coordinates.includes(system.zero)) return true;
  const random = seededRandom(1);
  return randomPoints(curve).every(() => {
    const inputs = new Map(constants);
    for (const name of indexed(system, INDICES[role].reads))
      inputs.set(name, name === `${system.zero}1` ? 0n : randomBelow(sizeOf(curve.field), random));
    return !evaluate(lines, inputs, operationsIn(curve.field))?.get(`${system.zero}3`);
  });
}

function judge(
  curve: Curve,
  role: FormulaRole,
  { coordinates, text }: FormulaText,
): FormulaVerdict {
  const refuse = (problems: FormulaProblem[], more?: Partial<FormulaVerdict>): FormulaVerdict => ({
    problems,
    unusedLines: [],
    ...more,
  });
  const systems = systemsFor(curve, role);
  const system = findSystem(curve, role, coordinates);
  if (!system) {
    const message = systems.length
      ? `There are no ${quote(coordinates)} coordinates for it on ${curve.id}. There are ${systems.map(({ id }) => id).join(', ')}.`
      : `On ${curve.id} there is no place for your own ${ROLE_NAMES[role]}.`;
    return refuse([{ message }]);
  }
  const { lines: all, problems } = parseOp3(text);
  if (problems.length > 0) return refuse(problems);
  const unnamed = nameProblems(curve, role, system, all);
  if (unnamed.length > 0) return refuse(unnamed, { fits: fitsElsewhere(curve, all) });

  const { subject, constants, trials, failure } = tryOut(curve, role, system, all);
  if (failure) {
    const fits = fitsElsewhere(curve, all);
    const why = fits
      ? ` It is right as the ${ROLE_NAMES[fits.role]} in ${fits.system.name} coordinates.`
      : assumption(subject);
    return refuse(refutation(subject, failure, why), { counterexample: failure, fits });
  }
  const exceptions = (special: boolean): FormulaTrial[] =>
    role !== 'step'
      ? []
      : ladderCases(curve, special)
          .map((points, i) => attempt(subject, points, GENERIC.step, i)!)
          .filter(({ outcome }) => outcome !== 'right');
  const gaps = exceptions(true);
  // Only 0/0 can be told from a result afterwards.
  const fatal =
    exceptions(false)[0] ??
    gaps.find(({ outcome, dividedByZero }) => outcome === 'wrong' || dividedByZero);
  if (fatal) {
    const why =
      ' It is right on random points, but a ladder also meets infinity, and points with a zero coordinate.';
    return refuse(refutation(subject, fatal, why), { counterexample: fatal });
  }
  const { lines } = subject;
  return {
    problems: [],
    unusedLines: all.filter((each) => !lines.includes(each)).map(({ line }) => line),
    checked: {
      role,
      system,
      lines,
      constants,
      trials: trials.filter(({ outcome }) => outcome === 'right').length,
      mixed: role === 'add' && !!failureIn(randomTrials(subject, [true, true])),
      keepsZero: role !== 'step' && keepsZero(subject),
      hasGaps: gaps.length > 0,
    },
  };
}

const verdictsOn = memoise<Curve, Map<string, FormulaVerdict>>(() => new Map());

/** It is seeded, so a formula gets the same verdict everywhere. */
export function checkFormula(
  curve: Curve,
  role: FormulaRole,
  formula: FormulaText,
): FormulaVerdict {
  const [known, key] = [verdictsOn(curve), `${role} ${formula.coordinates}\n${formula.text}`];
  if (known.size > REMEMBERED) known.clear();
  if (!known.has(key)) known.set(key, judge(curve, role, formula));
  return known.get(key)!;
}

export function requireFormula(curve: Curve, role: FormulaRole, formula: FormulaText): Checked {
  const { checked, problems } = checkFormula(curve, role, formula);
  if (checked) return checked;
  const { line, message } = problems[0];
  const where = `Your ${ROLE_NAMES[role]}${line ? `, line ${line}` : ''}`;
  throw new InputError(`${where}: ${message.replace('\n', ' ')}`, 'formula');
}
