// What the shells take and give of a person's own unit.
import { InputError, quote } from '../../base';
import { sameName, type Curve } from '../../math';
import { PORT_ROLES, type PortRole } from '../../model';
import {
  curveOf,
  isModule,
  numbersSchema,
  onCurve,
  sourceSchema,
  UNIT_FUNCTIONS,
  validate,
  withUnit,
  type Changes,
  type Configuration,
  type StoredUnit,
  type UnitSource,
} from '../../designs';
import {
  describeHandshake,
  parseConstant,
  unitFiles,
  verdictOf,
  withUnitsExamined,
  type Examination,
  type Examiner,
} from '../../hardware';
import type { Unit, UnitModule, UnitReport } from './public';

function oneOf<T extends string>(given: string, all: readonly T[], what: string): T {
  const found = all.find((each) => sameName(each, given));
  if (!found)
    throw new InputError(`${what} is one of ${all.join(', ')}, not ${quote(given)}.`, 'unit');
  return found;
}

/** `ports` pairs a role with a port. */
export function sourceFrom(
  files: [string, string][],
  {
    top,
    does,
    shift,
    ...given
  }: Omit<UnitModule, 'files' | 'ports'> & { ports?: [string, string][] },
): UnitSource {
  const roles: Record<string, PortRole> = {};
  for (const [role, port] of given.ports ?? []) {
    if (Object.hasOwn(roles, port))
      throw new InputError(`The port ${port} is given two roles.`, 'unit');
    roles[port] = oneOf(role, PORT_ROLES, 'A port’s role');
  }
  const parameters = Object.entries(given.parameters ?? {}).map(([name, value]) => [
    name,
    parseConstant(name, String(value)),
  ]);
  const source = {
    files: unitFiles(files),
    top: top?.trim(),
    parameters: parameters.length > 0 ? Object.fromEntries(parameters) : undefined,
    roles: given.ports?.length ? roles : undefined,
    does: does && oneOf(does, UNIT_FUNCTIONS, 'What a unit does'),
    shift,
  };
  return validate(sourceSchema, source, 'The unit');
}

const KEYS = ['files', 'top', 'parameters', 'ports', 'does', 'shift'];

export function storedUnit(unit: Unit): StoredUnit {
  if (typeof unit !== 'object' || unit === null)
    throw new InputError(
      'A unit is an object, such as { latency: 40 } or { files: { "m.v": text } }.',
    );
  if (!('files' in unit)) return validate(numbersSchema, unit, 'The unit');
  const stray = Object.keys(unit).find((key) => !KEYS.includes(key));
  if (stray)
    throw new InputError(`A unit with files has no ${quote(stray)}. It has ${KEYS.join(', ')}.`);
  const files = Object.entries(unit.files ?? {});
  if (files.some(([, text]) => typeof text !== 'string'))
    throw new InputError('A unit’s files are texts, by their names.');
  const ports = Object.entries(unit.ports ?? {}).flatMap(([role, names]) =>
    [names].flat().map((name): [string, string] => [role, name]),
  );
  return sourceFrom(
    files.map(([name, text]) => [name, text.replace(/^\uFEFF/, '')]),
    { ...unit, ports },
  );
}

export function storedModule(unit: Unit): UnitSource {
  const stored = storedUnit(unit);
  if (isModule(stored)) return stored;
  throw new InputError('A unit that is only numbers has nothing to test. Give its files.');
}

/** Throws an InputError if its ports could not be told. */
export function unitReport(examination: Examination, curve: Curve): UnitReport {
  const { parameters, setAside } = examination;
  const { found, vectors, failed, leak } = verdictOf(examination, 'The unit');
  const { top, does, shift, latency, interval, constantTime, ports } = found;
  return {
    ...{
      top,
      curve: curve.id,
      does,
      shift,
      latency,
      interval,
      constantTime,
      vectors,
      failed,
      leak,
      parameters,
    },
    ports: ports.map(({ name, role, bits, inverted }) => ({
      name,
      role,
      bits,
      activeLow: inverted,
    })),
    handshake: describeHandshake(found),
    setAside,
  };
}

export type GivenUnits = [which: string, unit: StoredUnit][];

export function withGivenUnits(base: Configuration, units: GivenUnits): Configuration {
  const names = units.map(([which]) => which.trim().toLowerCase());
  const twice = names.find((name, i) => names.indexOf(name) < i);
  if (twice) throw new InputError(`Two units are given as ${twice}.`, 'unit');
  const odd = names.find((name) => !/^[a-z]+\d*$/.test(name));
  if (odd !== undefined)
    throw new InputError(
      `A unit is given as multiplier, squarer, adder or a unit’s id, not as ${quote(odd)}.`,
      'unit',
    );
  return units.reduce((sofar, [, unit], i) => withUnit(sofar, names[i], unit), base);
}

/** Ready to take `changes`. A stored finding may be of other files than those beside it, so each module is tested anew. */
export async function equipped(
  examiner: Examiner,
  base: Configuration,
  changes: Changes,
  units: GivenUnits = [],
): Promise<Configuration> {
  const given = withGivenUnits(base, units);
  const curves = given.own?.units ? [curveOf(onCurve(given, changes))] : [];
  return withUnitsExamined(examiner, given, curves);
}
