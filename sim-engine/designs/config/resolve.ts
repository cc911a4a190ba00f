import { InputError } from '../../base';
import {
  findCurve,
  findTask,
  isOwnCurve,
  ownCurve,
  requireTask,
  resolveJob,
  sameName,
  TASKS,
  typedJob,
  type Curve,
  type Job,
  type JobText,
  type TaskName,
} from '../../math';
import type { Needs } from '../../model';
import {
  describeUse,
  FORMULA_ROLES,
  requireFormula,
  rolesIn,
  substitute,
  taskOfText,
} from '../../algorithms';
import type { Build, Design, Parameter, Values } from '../design';
import { forked } from '../fork';
import { algorithmIn, GUARDS, factsOf, programPremises, writerFor } from '../programs';
import { curvesOf, DESIGNS, findDesign } from '../registry';
import { withUnits } from '../with-units';
import { choiceIn, type Choice, type Configuration, type SettledChoice } from './configuration';
import { tidyOwn, type Own } from './own';
import { requireInterface } from './own-algorithm';
import { resolveValues } from './parameters';

export interface Resolved extends Build {
  design: Design;
  curve: Curve;
  values: Values;
  own?: Own;
  job: Job;
}

/** Where no task is named, it is the one that a person's algorithm is written for. */
export function taskIn({ parameters = {}, own }: Pick<Choice, 'parameters' | 'own'>): TaskName {
  const named = Object.entries(parameters).find(([name]) => sameName(name, 'task'))?.[1];
  return findTask(String(named ?? taskOfText(own?.algorithm ?? '') ?? 'multiply'));
}

/** A configuration's inputs as they are stored, each only if it is not the default. */
export const typedIn = (configuration: Configuration): JobText =>
  typedJob(resolveChoice(configuration).curve, configuration, taskIn(configuration));

/** `own`, or the id that it is given, names the choice's own curve. */
export function curveIn({ own }: Pick<Choice, 'own'>, id: string): Curve {
  if (!isOwnCurve(id)) return findCurve(id);
  if (own?.curve) return ownCurve(own.curve);
  throw new InputError('The configuration names a curve of your own, but holds none.', 'curve');
}

/** The curves that a choice can move to, its own among them. */
export function curvesFor(choice: Choice): Curve[] {
  const design = findDesign(choice.design);
  const own = choice.own?.curve ? [ownCurve(choice.own.curve)] : [];
  return [...own.filter(({ kind }) => design.curveKinds.includes(kind)), ...curvesOf(design)];
}

/** The algorithm that uses these formulas, if they call for one. */
export function algorithmFor({ double, add, step }: Own['formulas'] = {}): string | undefined {
  if (!step === !(double ?? add)) return undefined;
  return step ? 'atomic-ladder' : 'binary';
}

/** A fork has fewer parameters, as has an algorithm of a person's own. Formulas make their algorithm the default. */
export function designIn(choice: Pick<Choice, 'design' | 'own' | 'parameters'>): Design {
  const { design: id, own } = choice;
  const stock = own?.machine ? forked(findDesign(id), own.machine) : findDesign(id);
  const design = own?.units ? withUnits(stock, own.units) : stock;
  const text = own?.algorithm;
  const defaults: Partial<Values> = {
    algorithm: algorithmFor(own?.formulas),
    task: taskIn({ own }),
  };
  const isSettled = ({ name, idleWhile }: Parameter): boolean =>
    text !== undefined &&
    (GUARDS.includes(name)
      ? defaults.task !== 'multiply'
      : name === 'window'
        ? !/^[^#\n]*\bwindow\b/m.test(text)
        : [name, idleWhile?.[0]].includes('algorithm'));
  const parameters: Design['parameters'] = (curve, task = taskIn(choice)) =>
    design.parameters(curve, task).flatMap((each) => {
      const usual =
        each.kind === 'choice' && each.choices.find(({ value }) => value === defaults[each.name]);
      return isSettled(each) ? [] : usual ? { ...each, default: usual.value } : each;
    });
  return { ...design, parameters };
}

export function resolveChoice(
  choice: Choice,
): Pick<Resolved, 'design' | 'curve' | 'values' | 'own'> {
  const own = tidyOwn(choice.own);
  const design = designIn({ ...choice, own });
  const curve = curveIn({ own }, choice.curve ?? (own?.curve ? 'own' : design.defaultCurve));
  if (!design.curveKinds.includes(curve.kind)) {
    const known = curvesOf(design)
      .map(({ id }) => id)
      .join(', ');
    const able = DESIGNS.find(({ curveKinds }) => curveKinds.includes(curve.kind))!;
    throw new InputError(
      `${design.id} cannot run the ${curve.kind} curve ${curve.id}. It takes ${known}. For ${curve.id}, choose ${able.id}.`,
      'curve',
    );
  }
  const [given, task] = [choice.parameters ?? {}, taskIn(choice)];
  requireTask(task, curve);
  if (
    own?.algorithm !== undefined &&
    Object.keys(given).some((name) => sameName(name, 'algorithm'))
  )
    throw new InputError(
      'Your own algorithm runs, so the parameter algorithm has no effect.',
      'algorithm',
    );
  const settled =
    own?.machine &&
    design.settles!(own.machine).find((name) =>
      Object.keys(given).some((each) => sameName(each, name)),
    );
  if (settled)
    throw new InputError(
      `${settled} is not a parameter of a fork: change the machine itself.`,
      settled,
    );
  return { design, curve, values: resolveValues(design, curve, given), own };
}

/** The choice with nothing left to a default, so that equal choices have equal JSON. */
export function settle(choice: Choice): SettledChoice {
  const { design, curve, values, own } = resolveChoice(choice);
  return choiceIn({ design: design.id, curve: curve.id, parameters: values, own });
}

/** Whether two choices come to the same machine and program. The clock and a unit's area change neither. */
export function sameProcessor(a: Choice, b: Choice): boolean {
  const [first, second] = [a, b].map((choice) => {
    const settled = settle(choice);
    return JSON.stringify(
      { ...settled, parameters: { ...settled.parameters, clock: 0 } },
      (key, value) => (key === 'area' ? undefined : value),
    );
  });
  return first === second;
}

function withOwnFormulas(
  build: Build,
  curve: Curve,
  values: Values,
  formulas: NonNullable<Own['formulas']>,
  isOwn: boolean,
): Build {
  const { machine, program, premises } = build;
  if (isOwn || !algorithmIn(curve, values).takesFormulas)
    throw new InputError(
      isOwn
        ? 'Your algorithm has its own formulas. Change them in its text, and take your formula out.'
        : 'This algorithm has no use for your formula. Choose double-and-add, or the ladder for a step; or change the formula in a copy of its text.',
      'algorithm',
    );
  const checked = FORMULA_ROLES.flatMap((role) =>
    formulas[role] ? requireFormula(curve, role, formulas[role]) : [],
  );
  const used = checked.filter(({ role }) => rolesIn(program).includes(role));
  if (used.some(({ role }) => role !== 'step') && values.coordinates === 'affine')
    throw new InputError(
      'Your formulas bring their own coordinates, so leave this at projective.',
      'coordinates',
    );
  if (used.some(({ role }) => role !== 'step') && values.randomise === 'on')
    throw new InputError(
      'Your formulas bring their own coordinates, which are not randomised. Set randomise to off.',
      'randomise',
    );
  const target = factsOf(machine, curve);
  const changed = substitute(program, checked, { target, halves: !!target.halves });
  const text = used.map(describeUse).join(' ');
  return { ...build, program: changed, premises: [{ source: 'assumed', text }, ...premises] };
}

/** Checks a configuration and builds its machine. It is quick: nothing is scheduled yet. `needs` replaces its program's. */
export function resolve(configuration: Configuration, needs?: Needs): Resolved {
  const { design, curve, values, own } = resolveChoice(configuration);
  const [task, text] = [values.task as TaskName, own?.algorithm];
  const job = resolveJob(curve, configuration, task);
  if (configuration.program !== undefined && (task !== 'multiply' || text !== undefined))
    throw new InputError(
      'A program in assembly is a multiplication, and runs in place of any algorithm. Take it out first.',
      'program',
    );
  const made = design.build(
    curve,
    values,
    design.blueprint(curve, values),
    writerFor(curve, values, text, needs),
  );
  if (text !== undefined) {
    // Any of our algorithms has the task's inputs, but not each can be randomised.
    const plain = { ...values, randomise: 'off' };
    const ours = design.build(
      curve,
      plain,
      design.blueprint(curve, plain),
      writerFor(curve, plain),
    );
    requireInterface(made.program, ours.program);
  }
  const build = {
    ...made,
    premises: [
      ...(design.paper.ours ? [] : programPremises(curve, values, made.machine, text)),
      ...made.premises,
    ],
  };
  return {
    design,
    curve,
    values,
    own,
    job,
    ...(own?.formulas
      ? withOwnFormulas(build, curve, values, own.formulas, text !== undefined)
      : build),
  };
}

/** The parameters that are not at their defaults. */
export function changedValues(choice: Choice): Values {
  const { design, curve, values } = resolveChoice(choice);
  const usual = resolveValues(design, curve, {});
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => value !== usual[name]),
  );
}

/**
 * All that a person chose, on another curve, whether or not it suits that: `resolve` names what
 * does not. What was at its default takes the new default. `own` is for a change of the own curve.
 */
export function carryToCurve(
  configuration: Configuration,
  id: string,
  own = configuration.own,
): Configuration {
  const { design, curve } = resolveChoice(configuration);
  const next = curveIn({ own }, id);
  if (next.id === curve.id) return { ...configuration, own: tidyOwn(own) };
  return {
    design: design.id,
    curve: next.id,
    parameters: changedValues(configuration),
    own: tidyOwn(own),
    ...typedIn(configuration),
    target: configuration.target,
    program: configuration.program,
  };
}

/**
 * For a menu, which shows what it did: the scalar and the point stay behind, and a parameter that no
 * longer fits takes the nearest value that does.
 */
export function withCurve(
  configuration: Configuration,
  id: string,
  own = configuration.own,
): Configuration {
  const carried = carryToCurve(configuration, id, own);
  const { design, curve } = resolveChoice(configuration);
  const next = curveIn({ own }, id);
  if (next.id === curve.id) return carried;
  const task = TASKS[taskIn(configuration)].whyNot(next) ? 'multiply' : taskIn(configuration);
  const parameters = fitted(design.parameters(next, task), { ...carried.parameters, task });
  return { ...carried, parameters, scalar: undefined, point: undefined, inputs: undefined };
}

/** The values that these parameters can take, or the nearest. */
function fitted(parameters: Parameter[], values: Values): Values {
  const kept = parameters.flatMap((parameter) => {
    const value = values[parameter.name];
    if (value === undefined) return [];
    if (parameter.kind !== 'choice')
      return [[parameter.name, Math.min(Number(value), parameter.max)]];
    return parameter.choices.some((each) => each.value === value) ? [[parameter.name, value]] : [];
  });
  return Object.fromEntries(kept);
}

/**
 * For a menu. The inputs stay where they mean the same, and a task with a secret does not inherit an algorithm
 * that would give that away.
 */
export function withTask(configuration: Configuration, task: TaskName): Configuration {
  const { design, curve } = resolveChoice(configuration);
  const [before, typed] = [TASKS[taskIn(configuration)], typedIn(configuration)];
  const parameters = design.parameters(curve, task);
  const { algorithm, ...rest } = changedValues(configuration);
  const isSafe = parameters.some(
    (each) => each.kind === 'choice' && each.constantTime?.includes(algorithm),
  );
  return {
    ...configuration,
    parameters: fitted(parameters, { ...rest, ...(isSafe && { algorithm }), task }),
    scalar: before.scalar && TASKS[task].scalar ? typed.scalar : undefined,
    point: before.inputs.length + TASKS[task].inputs.length === 0 ? typed.point : undefined,
    inputs: undefined,
  };
}
