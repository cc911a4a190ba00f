// A script's choice of design, curve, parameters and formulas.
import { InputError, quote } from '../../base';
import { CURVES, sameName, type PointText } from '../../math';
import {
  checkFormula,
  FORMULA_ROLES,
  indexed,
  INDICES,
  systemId,
  systemsFor,
  type FormulaRole,
} from '../../algorithms';
import {
  amend,
  curveSchema,
  keyOrText,
  onCurve,
  resolve,
  resolveChoice,
  settle,
  validate,
  readTaskInput,
  type Changes,
  type Configuration,
  type GivenJob,
  type OwnCurve,
  type OwnFormula,
  type StoredUnit,
  type Values,
} from '../../designs';
import { withGivenUnits } from '../api/unit';

/** Python's `bytes` cross as lists of numbers. */
export interface JobRequest {
  scalar?: string | number[];
  point?: string | number[] | PointText;
  inputs?: Record<string, string | number[]>;
}

export function jobOf({ scalar, point, inputs = {} }: JobRequest): Changes {
  const read = (given: string | number[]): GivenJob['scalar'] =>
    keyOrText(typeof given === 'string' ? given : Uint8Array.from(given));
  return {
    scalar: scalar === undefined ? undefined : read(scalar),
    point: typeof point === 'string' || Array.isArray(point) ? read(point) : point,
    inputs: Object.fromEntries(
      Object.entries(inputs).map(([name, given]) => [
        name,
        readTaskInput(name, typeof given === 'string' ? given : Uint8Array.from(given)),
      ]),
    ),
  };
}

interface Request extends JobRequest {
  configuration: Configuration;
  curve?: string | OwnCurve;
  parameters: Values;
  text?: string;
  units: Record<string, StoredUnit>;
  formulas: Partial<Record<FormulaRole, OwnFormula>>;
}

/** It says which line of which formula's text, so that Python can find the script's own line. */
export class FormulaError extends InputError {
  constructor(
    message: string,
    readonly place: { role: FormulaRole; line?: number },
  ) {
    super(message, 'formula');
  }
}

/** What a formula must return. It is traced before any curve is chosen. */
export function shapeOf(asked: { role: string; coordinates: string }): {
  role: FormulaRole;
  coordinates: string;
  outputs: string[];
} {
  const role = FORMULA_ROLES.find((each) => sameName(each, asked.role));
  if (!role)
    throw new InputError(`A role is one of ${FORMULA_ROLES.join(', ')}, not ${quote(asked.role)}.`);
  const systems = CURVES.flatMap((curve) => systemsFor(curve, role));
  const system = systems.find(({ id }) => id === systemId(asked.coordinates));
  if (!system) {
    const known = [...new Set(systems.map(({ id }) => id))].join(', ');
    throw new InputError(
      `For ${role}, coordinates are one of ${known}, not ${quote(asked.coordinates)}.`,
    );
  }
  return { role, coordinates: system.id, outputs: indexed(system, INDICES[role].writes) };
}

/** With its defaults, but not yet scheduled. */
export function checked(configuration: Configuration): Configuration {
  resolve(configuration);
  return { ...configuration, ...settle(configuration) };
}

export function configure({
  parameters,
  formulas,
  units,
  text,
  ...request
}: Request): Configuration {
  const [base, named] = [
    withGivenUnits(request.configuration, Object.entries(units)),
    request.curve,
  ];
  const curve = typeof named === 'object' ? validate(curveSchema, named, 'Your own curve') : named;
  const given = FORMULA_ROLES.flatMap((role) =>
    formulas[role] ? { role, ...formulas[role] } : [],
  );
  for (const { role, ...formula } of given) {
    const on = resolveChoice({ ...onCurve(base, { curve }), parameters: {} }).curve;
    const [problem] = checkFormula(on, role, formula).problems;
    if (problem) throw new FormulaError(problem.message, { role, line: problem.line });
  }
  const settings = Object.entries(parameters);
  return checked(
    amend(base, { curve, settings, formulas: given, algorithm: text, ...jobOf(request) }),
  );
}
