// Which text runs: the tasks and the algorithms on each shape of curve, as parameters and as programs.
import { InputError } from '../base';
import { TASKS, tasksOn, type Curve, type CurveKind, type TaskName } from '../math';
import {
  can,
  readsWholeSlots,
  slotBits,
  type Machine,
  type Needs,
  type Premise,
  type Program,
} from '../model';
import { elaborate, taskOfText, type MachineFacts, type Methods, type Source } from '../algorithms';
import type { Parameter, Values, Writer } from './design';

interface Algorithm {
  label: string;
  /** Its name in the library. */
  text: string;
  constantTime?: true;
  /** A person's formula can take the place of one of its own. */
  takesFormulas?: true;
  premise?: string;
}

const BINARY: Algorithm = { label: 'Double-and-add', text: 'double-and-add', takesFormulas: true };
const ladder = (text: string, label = 'Montgomery ladder'): Algorithm => ({
  label,
  text,
  constantTime: true,
  takesFormulas: true,
});

const WINDOWS: Record<string, Algorithm> = {
  window: {
    label: 'Signed window',
    text: 'window',
    constantTime: true,
    premise:
      'The window is ours, not the paper’s. The shifter gains a few XORs, which recode its top bits as an odd digit.',
  },
  wnaf: {
    label: 'Window NAF',
    text: 'wnaf',
    premise:
      'The window NAF is ours, not the paper’s. It is recoded from the left, by branches. That gives other digits than the textbook’s recoding from the right, but as few additions, or one more.',
  },
};

const ONE_SCALAR: Record<CurveKind, Record<string, Algorithm>> = {
  weierstrass: {
    'lim-lee': { label: 'Lim-Lee comb', text: 'lim-lee', takesFormulas: true },
    binary: BINARY,
    'atomic-ladder': ladder('weierstrass-ladder', 'Atomic ladder'),
    'co-z-ladder': {
      label: 'Co-Z ladder',
      text: 'co-z-ladder',
      constantTime: true,
      premise: 'The co-Z ladder is ours, not the paper’s.',
    },
    ...WINDOWS,
  },
  binary: { binary: BINARY, 'atomic-ladder': ladder('binary-ladder'), ...WINDOWS },
  edwards: {
    binary: BINARY,
    'atomic-ladder': { ...ladder('edwards-ladder'), takesFormulas: undefined },
    ...WINDOWS,
  },
  montgomery: { 'atomic-ladder': ladder('x25519') },
  genus2: { binary: { ...BINARY, text: 'genus2' } },
};

const PAIRED = 'The shifter is twice as long, to hold both scalars.';
const TWO_SCALARS: Record<string, Algorithm> = {
  shamir: { label: 'Shamir’s trick', text: 'shamir', premise: PAIRED },
  'in-turn': { label: 'One after the other', text: 'in-turn' },
  'side-by-side': { label: 'Side by side', text: 'side-by-side', premise: PAIRED },
};

export const verifies = (task: TaskName): boolean => !TASKS[task].scalar;

const algorithmsFor = ({ kind }: Curve, task: TaskName): Record<string, Algorithm> =>
  verifies(task) ? TWO_SCALARS : ONE_SCALAR[kind];

/** What makes a parameter idle, if it is only for these algorithms. */
export const unlessAlgorithm = (...users: string[]): Parameter['idleWhile'] => [
  'algorithm',
  ...Object.keys({ ...ONE_SCALAR.weierstrass, ...TWO_SCALARS }).filter(
    (name) => !users.includes(name),
  ),
];

export const hasWindow = (algorithm: Values[string]): boolean => Object.hasOwn(WINDOWS, algorithm);

const WIDEST_WINDOW = 5;

/** `papers` is the design's own algorithm. Without one, it offers no choice. A task with a secret starts from a ladder. */
export function programParameters(
  curve: Curve,
  task: TaskName,
  papers?: string,
  advanced?: true,
): Parameter[] {
  const algorithms = algorithmsFor(curve, task);
  const names = Object.keys(algorithms);
  const steady = names
    .filter((name) => algorithms[name].constantTime)
    .sort((a, b) => Number(b === papers) - Number(a === papers));
  const widest = Math.min(WIDEST_WINDOW, curve.field.bits - 1);
  const all: (Parameter | false)[] = [
    {
      kind: 'choice',
      name: 'task',
      label: 'Task',
      help: 'What the core does in one run. Only hashing and the nonce are left to its host.',
      choices: tasksOn(curve).map((value) => ({ value, label: TASKS[value].label })),
      default: 'multiply',
    },
    !!papers && {
      kind: 'choice',
      name: 'algorithm',
      label: 'Algorithm',
      help: verifies(task)
        ? 'How the two multiplications of a verification share the machine.'
        : 'The ladders and the signed window take the same number of cycles for every scalar. The others do not.',
      choices: names.map((value) => ({ value, label: algorithms[value].label })),
      default: task === 'multiply' && names.includes(papers) ? papers : (steady[0] ?? names[0]),
      ...(steady.length > 0 && { constantTime: steady }),
      advanced,
    },
    !!papers &&
      names.includes('window') && {
        kind: 'integer',
        name: 'window',
        label: 'Window',
        help: 'Each further bit saves additions, and doubles the table.',
        unit: 'bits',
        min: 2,
        max: widest,
        default: Math.min(4, widest),
        idleWhile: unlessAlgorithm(...Object.keys(WINDOWS)),
        advanced,
      },
  ];
  return all.filter((each) => each !== false);
}

export function factsOf(machine: Machine, curve: Curve): MachineFacts {
  const { shifter, arithmetics, units } = machine;
  const taps = new Set(
    units.flatMap(({ timings }) => timings.map(({ squarings = 1 }) => squarings)),
  );
  return {
    curve,
    slotBits: slotBits(machine),
    shifterBits: shifter.bits,
    montgomeryBits: arithmetics[0].montgomeryBits,
    taps: [...taps],
    teeth: shifter.teeth,
    paired: shifter.digits === 'pair',
    hosted: units.some(({ purpose }) => purpose === 'host'),
    readsWholeSlots: readsWholeSlots(machine),
    halves: units.some((unit) => can(unit, 'half')),
  };
}

/** Enough of a machine to learn what a text needs of the real one. */
const roomyFacts = (curve: Curve): MachineFacts => ({
  curve,
  slotBits: 1024,
  shifterBits: Math.max(curve.scalarBits, curve.field.bits),
  montgomeryBits: 0,
  taps: [1],
  teeth: 1,
});

export function algorithmIn(curve: Curve, { task, algorithm }: Values): Algorithm {
  const algorithms = algorithmsFor(curve, task as TaskName);
  const all = Object.values(algorithms);
  return algorithms[algorithm] ?? all.find(({ constantTime }) => constantTime) ?? all[0];
}

/** The parameters that put the text of their name around the algorithm, from the outermost. */
export const GUARDS = ['confirm', 'blind'];

/** A person's text for k·P also serves a task that uses one. */
export function sourceOf(curve: Curve, values: Values, text?: string): Source {
  const task = values.task as TaskName;
  const algorithm = text === undefined ? algorithmIn(curve, values).text : { text };
  const made = text === undefined ? 'multiply' : (taskOfText(text) ?? 'multiply');
  const guards = GUARDS.filter((name) => values[name] === 'on');
  if (made === task) return { main: algorithm, guards };
  if (text === undefined || (made === 'multiply' && !verifies(task)))
    return { main: task, algorithm, guards };
  throw new InputError(`Your algorithm is for the task ${made}, not ${task}.`, 'algorithm');
}

export const isAffine = ({ algorithm, coordinates }: Partial<Values>): boolean =>
  algorithm === 'binary' && coordinates === 'affine';

const REMEMBERED = 64;
const programs = new Map<string, Program>();

/** A configuration is resolved many times over. */
function remembered(source: Source, target: MachineFacts, methods: Methods): Program {
  const key = JSON.stringify([source, { ...target, curve: target.curve.id }, methods]);
  if (programs.size > REMEMBERED) programs.clear();
  if (!programs.has(key)) programs.set(key, elaborate(source, target, methods));
  return programs.get(key)!;
}

export function writerFor(curve: Curve, values: Values, text?: string, needs?: Needs): Writer {
  const source = sourceOf(curve, values, text);
  const settings = {
    window: values.window as number | undefined,
    fermat: values.inversion === 'fermat',
    affine: isAffine(values),
    short_doubling: values.doubling === 'short',
  };
  return {
    draft: { ...remembered(source, roomyFacts(curve), { settings }), ...(needs && { needs }) },
    write(machine, methods = {}) {
      // A core that leaves its division to a divider cannot see the result, so its host judges that.
      const whole =
        methods.settings?.divider && source.algorithm ? { main: source.algorithm } : source;
      return remembered(whole, factsOf(machine, curve), {
        ...methods,
        settings: { ...settings, ...methods.settings },
      });
    },
  };
}

/** It is one of those that the papers' machines were made to hold. */
export const isPapers = (curve: Curve, values: Values, text?: string): boolean =>
  text === undefined &&
  values.task === 'multiply' &&
  values.inversion !== 'chain' &&
  !!algorithmIn(curve, values).takesFormulas;

export function programPremises(
  curve: Curve,
  values: Values,
  { order }: Machine,
  text?: string,
): Premise[] {
  const texts = [
    text === undefined ? algorithmIn(curve, values).premise : 'The algorithm is your own.',
    order &&
      'This task is ours, not the paper’s. Each memory also holds the order n, and one more bit of each instruction chooses it as the modulus.',
  ];
  return texts.flatMap((each) => (each ? { source: 'assumed', text: each } : []));
}
