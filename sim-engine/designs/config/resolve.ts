import { InputError } from '../../base';
import {
  defaultScalar,
  findCurve,
  formatPoint,
  isOwnCurve,
  ownCurve,
  parsePoint,
  parseScalar,
  sameName,
  sameResult,
  toHex,
  type Curve,
  type Job,
  type JobText,
} from '../../math';
import { describeUse, FORMULA_ROLES, requireFormula, rolesIn, substitute } from '../../algorithms';
import { factsOf, type Build, type Design, type Values } from '../design';
import { forked } from '../fork';
import { curvesOf, DESIGNS, findDesign } from '../registry';
import { withUnits } from '../with-units';
import { choiceIn, type Choice, type Configuration, type SettledChoice } from './configuration';
import { tidyOwn, type Own } from './own';
import { resolveValues } from './parameters';

export interface Resolved extends Build {
  design: Design;
  curve: Curve;
  values: Values;
  own?: Own;
  job: Job;
}

export function resolveJob(curve: Curve, { scalar, point }: JobText): Job {
  return {
    scalar: scalar === undefined ? defaultScalar(curve) : parseScalar(curve, scalar),
    point: point === undefined ? curve.base : parsePoint(curve, point),
  };
}

/** The scalar and the point as they are stored, each only if it is not the default. */
export function typedJob(curve: Curve, given: JobText): JobText {
  const { scalar, point } = resolveJob(curve, given);
  return {
    scalar: scalar === defaultScalar(curve) ? undefined : toHex(scalar, curve.scalarBits),
    point: sameResult(point, curve.base) ? undefined : formatPoint(curve, point),
  };
}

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

/** A fork has fewer parameters, and formulas make their algorithm the default. */
export function designIn({ design: id, own }: Pick<Choice, 'design' | 'own'>): Design {
  const stock = own?.machine ? forked(findDesign(id), own.machine) : findDesign(id);
  const design = own?.units ? withUnits(stock, own.units) : stock;
  const algorithm = algorithmFor(own?.formulas);
  if (!algorithm) return design;
  const parameters: Design['parameters'] = (curve) =>
    design
      .parameters(curve)
      .map((each) =>
        each.kind === 'choice' && each.name === 'algorithm'
          ? { ...each, default: algorithm }
          : each,
      );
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
  const given = choice.parameters ?? {};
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
): Build {
  const { machine, program, premises } = build;
  const checked = FORMULA_ROLES.flatMap((role) =>
    formulas[role] ? requireFormula(curve, role, formulas[role]) : [],
  );
  const used = checked.filter(({ role }) => rolesIn(program).includes(role));
  if (used.some(({ role }) => role !== 'step') && values.coordinates === 'affine')
    throw new InputError(
      'Your formulas bring their own coordinates, so leave this at projective.',
      'coordinates',
    );
  const halves = machine.units.some(({ timings }) =>
    timings.some(({ opcode }) => opcode === 'half'),
  );
  const changed = substitute(program, checked, { target: factsOf(machine, curve), halves });
  const text = used.map(describeUse).join(' ');
  return { ...build, program: changed, premises: [{ source: 'assumed', text }, ...premises] };
}

/** Checks a configuration and builds its machine. It is quick: nothing is scheduled yet. */
export function resolve(configuration: Configuration): Resolved {
  const { design, curve, values, own } = resolveChoice(configuration);
  const job = resolveJob(curve, configuration);
  const build = design.build(curve, values, design.blueprint(curve, values));
  return {
    design,
    curve,
    values,
    own,
    job,
    ...(own?.formulas ? withOwnFormulas(build, curve, values, own.formulas) : build),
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
    ...typedJob(curve, configuration),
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
  const fitted = design.parameters(next).flatMap((parameter) => {
    const value = carried.parameters![parameter.name];
    if (value === undefined) return [];
    return [
      [
        parameter.name,
        parameter.kind === 'choice' ? value : Math.min(Number(value), parameter.max),
      ],
    ];
  });
  return {
    ...carried,
    parameters: Object.fromEntries(fitted),
    scalar: undefined,
    point: undefined,
  };
}
