// Changes that a command line or a script asks of a configuration. Each is used, or refused by name.
import { InputError, unlessRefused } from '../../base';
import { formatPoint, resolveJob, sameName, TASKS, type Curve, type TaskName } from '../../math';
import { ROLE_NAMES, rolesIn, systemsFor, type FormulaRole } from '../../algorithms';
import type { Parameter } from '../design';
import { keyAsScalar, type Configuration } from './configuration';
import type { Own, OwnCurve } from './own';
import { withAlgorithm, withFormula } from './own-formulas';
import { resolveValues, whyIdle, type GivenValue } from './parameters';
import {
  carryToCurve,
  changedValues,
  designIn,
  resolve,
  resolveChoice,
  taskIn,
  typedIn,
} from './resolve';
import { storedInputs, type GivenInput } from './typed-inputs';
import { isKey, storedJob, type GivenJob } from './typed-job';

export interface GivenFormula {
  role: FormulaRole;
  /** By default, those that the design itself uses. */
  coordinates?: string;
  text: string;
}

export interface Changes extends GivenJob {
  curve?: string | OwnCurve;
  settings?: GivenValue[];
  formulas?: GivenFormula[];
  program?: string;
  /** The text of a person's own. */
  algorithm?: string;
  inputs?: Record<string, GivenInput>;
}

function withSettings(configuration: Configuration, settings: GivenValue[]): Configuration {
  const kept = Object.entries(configuration.parameters ?? {}).filter(
    ([name]) => !settings.some(([other]) => sameName(name, other)),
  );
  return { ...configuration, parameters: Object.fromEntries([...kept, ...settings]) };
}

/** A key chooses the curve where nothing else does, and so does a task that has only one. */
export function onCurve(
  base: Configuration,
  { curve, scalar, point, inputs = {}, settings = [] }: Changes,
): Configuration {
  const named = base.curve ?? base.own?.curve;
  const key = [scalar, point, ...Object.values(inputs)].find(isKey);
  const only = TASKS[taskIn(withSettings(base, settings))].curve;
  const wanted = curve ?? (named ? undefined : (key?.own ?? key?.curve.id ?? only));
  if (wanted === undefined) return base;
  const [id, own] =
    typeof wanted === 'string' ? [wanted, base.own] : ['own', { ...base.own, curve: wanted }];
  return named ? carryToCurve(base, id, own) : { ...base, curve: id, own };
}

function withFormulas(
  base: Configuration,
  formulas: GivenFormula[],
  settings: GivenValue[],
): Configuration {
  if (base.program !== undefined)
    throw new InputError(
      'A program runs in place of the design’s formulas, so your formula would not be used.',
    );
  const { curve } = resolveChoice(base);
  const equipped = formulas.reduce((configuration, formula) => {
    const { role, text, coordinates = systemsFor(curve, role)[0]?.id ?? '' } = formula;
    const first = formulas.find((each) => each.role === role);
    if (JSON.stringify(first) !== JSON.stringify(formula))
      throw new InputError(`Two formulas are given for the ${ROLE_NAMES[role]}.`);
    return withFormula(configuration, role, { coordinates, text });
  }, base);
  // A formula chooses an algorithm that uses it, unless one is named. It changes nothing else.
  const chosen = Object.entries(changedValues(base)).filter(([name]) => name !== 'algorithm');
  const configuration = withSettings(withSettings(equipped, chosen), settings);
  const step = formulas.find(({ role }) => role === 'step');
  const other = formulas.find(({ role }) => role !== 'step');
  if (step && other)
    throw new InputError(
      `A ladder step (step) and ${other.role === 'add' ? 'an' : 'a'} ${ROLE_NAMES[other.role]} (${other.role}) cannot go together: no algorithm uses both.`,
    );
  const [{ role }] = formulas;
  if (rolesIn(resolve(configuration).program).includes(role)) return configuration;
  throw new InputError(`This algorithm has no use for your ${ROLE_NAMES[role]}.`, 'algorithm');
}

/** What was carried over from another curve may not suit this one. */
function requireJob(configuration: Configuration): void {
  const { curve } = resolveChoice(configuration);
  for (const [name, word] of [
    ['scalar', 'default'],
    ['point', 'base'],
  ] as const) {
    try {
      resolveJob(curve, { [name]: configuration[name] });
    } catch {
      throw new InputError(
        `The saved ${name} does not suit ${curve.id}. Give another ${name}, or the word "${word}".`,
        name,
      );
    }
  }
}

/** On another task, what stood at the old one's default takes the new one's, and the old inputs stay behind. */
function onTask(base: Configuration, task: TaskName): Configuration {
  if (task === taskIn(base) || !base.curve) return base;
  return { ...base, parameters: changedValues(base), ...typedIn(base), inputs: undefined };
}

function withInputs(base: Configuration, curve: Curve, changes: Changes): Configuration {
  const task = taskIn(base);
  const { scalar, inputs = {} } = keyAsScalar<GivenInput>(changes);
  const given = storedJob(curve, { ...changes, scalar: scalar as GivenJob['scalar'] });
  const further = storedInputs(curve, task, inputs, changes.notation);
  const { inputs: own, ...takes } = TASKS[task];
  const unused = (['scalar', 'point'] as const).find(
    (name) => !takes[name] && given[name] !== undefined,
  );
  if (unused) {
    const isMisplaced = unused === 'point' && own.some(({ name }) => name === 'public');
    const advice = isMisplaced ? ' Give the key as the input public.' : '';
    throw new InputError(`The task ${task} takes no ${unused}.${advice}`, unused);
  }
  if (
    Object.keys(further).length === 0 &&
    (own.length === 0 || (given.scalar ?? given.point) === undefined)
  )
    return { ...base, ...given };
  const whole = { ...base, ...given, inputs: { ...base.inputs, ...further } };
  resolveJob(curve, whole, task);
  // The example stands in for all of a signature's inputs or for none.
  const missing = [
    ...(takes.scalar && whole.scalar === undefined && !('scalar' in given) ? ['key'] : []),
    ...(takes.point && whole.point === undefined && !('point' in given) ? ['point'] : []),
    ...own.flatMap(({ name, secret }) => (secret || name in whole.inputs ? [] : name)),
  ];
  if (missing.length > 0)
    throw new InputError(
      `The task ${task} also needs its ${new Intl.ListFormat('en-GB').format(missing)}.`,
      missing[0],
    );
  return 'point' in given && takes.point
    ? { ...whole, point: given.point ?? formatPoint(curve, curve.base) }
    : whole;
}

/** Why a parameter of the design's own units makes no difference, if a person's have taken their place. */
function whyReplaced(
  configuration: Configuration,
  { name, default: usual }: Parameter,
): string | undefined {
  const { curve, values, own } = resolveChoice(configuration);
  if (!own?.units || values[name] === usual) return undefined;
  const matters = (units: Own['units']): boolean => {
    const [given, plain] = [values[name], usual].map((value) => {
      const choice = { ...configuration, own: { ...own, units } };
      const offered = designIn(choice)
        .parameters(curve)
        .map((each) => each.name);
      const kept = Object.entries({ ...values, [name]: value }).filter(([each]) =>
        offered.includes(each),
      );
      const made = unlessRefused(() =>
        resolve({ ...choice, parameters: Object.fromEntries(kept) }),
      );
      return JSON.stringify([made?.machine, made?.program], (_, each: unknown) =>
        typeof each === 'bigint' ? `${each}` : each,
      );
    });
    return given !== plain;
  };
  // If it cannot be built at all, that is the thing to tell.
  return !matters(own.units) && matters(undefined) && resolve(configuration)
    ? `${name} has no effect, since your unit replaces the one that it is for.`
    : undefined;
}

export function amend(base: Configuration, changes: Changes): Configuration {
  const { settings = [], formulas = [], program = base.program, algorithm } = changes;
  const placed = onCurve(base, changes);
  const written = algorithm === undefined ? placed : withAlgorithm(placed, algorithm);
  const set = {
    ...withSettings(onTask(written, taskIn(withSettings(written, settings))), settings),
    program,
  };
  const { design, curve } = resolveChoice(set);
  // An object cannot show that a name came twice.
  resolveValues(design, curve, settings);
  const given = withInputs(set, curve, changes);
  if (curve.id !== resolveChoice({ ...base, parameters: {} }).curve.id) requireJob(given);
  const configuration = formulas.length > 0 ? withFormulas(given, formulas, settings) : given;
  const { values } = resolveChoice(configuration);
  for (const parameter of design.parameters(curve)) {
    const idle =
      settings.some(([name]) => sameName(name, parameter.name)) &&
      (whyIdle(parameter, values) ?? whyReplaced(configuration, parameter));
    if (idle) throw new InputError(idle, parameter.name);
  }
  return configuration;
}
