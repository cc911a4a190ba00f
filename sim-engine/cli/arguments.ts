// From the command line's words to a configuration.
import { readFileSync, statSync } from 'node:fs';
import { FORMULA_ROLES, systemsFor } from '../algorithm/own/systems';
import {
  MAX_CONFIGURATION_BYTES,
  parseConfiguration,
  type Configuration,
} from '../config/configuration';
import { refuseOversize } from '../config/json';
import { withFormula } from '../config/own-formulas';
import { resolveChoice, withCurve } from '../config/resolve';
import { decodeText } from '../config/text';
import { InputError, quote } from '../errors';
import { sameName } from '../math/curves';
import { splitPoint } from '../math/job';
import { parseByteString } from '../math/x25519';

export interface CommonOptions {
  curve?: string;
  set?: string[];
  formula?: string[];
  json?: boolean;
  scalar?: string;
  point?: string;
  bytes?: boolean;
  /** The path of a program's text. */
  program?: string;
}

export function readInput(path: string, limit: number): Uint8Array {
  const file = statSync(path);
  if (file.isDirectory()) throw new InputError(`${path} is a folder, not a file.`);
  refuseOversize(file.size, path, limit);
  return readFileSync(path);
}

const readText = (path: string): string => decodeText(readInput(path, MAX_CONFIGURATION_BYTES));

function parseSetting(setting: string): [string, string] {
  const match = /^([^=]+)=(.*)$/s.exec(setting);
  if (!match) throw new InputError(`--set takes NAME=VALUE, not ${quote(setting)}.`);
  return [match[1].trim(), match[2]];
}

/** Without coordinates, the formula is in those that the design itself uses. */
function withFormulaFile(configuration: Configuration, flag: string): Configuration {
  const [, name = '', given, path] = /^([^:=]+)(?::([^=]+))?=(.+)$/s.exec(flag) ?? [];
  const role = FORMULA_ROLES.find((each) => sameName(each, name));
  if (!role) {
    throw new InputError(
      `--formula takes ROLE=FILE or ROLE:COORDINATES=FILE, with ${FORMULA_ROLES.join(', ')} as the roles, not ${quote(flag)}.`,
    );
  }
  const coordinates = given ?? systemsFor(resolveChoice(configuration).curve, role)[0]?.id ?? '';
  return withFormula(configuration, role, { coordinates, text: readText(path) });
}

/** Flags override a saved configuration. `usualCurve` serves where neither names one. */
export function configurationOf(
  design: string,
  options: CommonOptions,
  usualCurve?: string,
): Configuration {
  const { curve, set = [], formula = [], scalar, point, bytes, program } = options;
  const saved =
    /\.json$/i.test(design) && parseConfiguration(readInput(design, MAX_CONFIGURATION_BYTES));
  const base: Configuration = !saved ? { design, curve } : curve ? withCurve(saved, curve) : saved;
  const settings = set.map(parseSetting);
  const isKept = ([name]: [string, unknown]): boolean =>
    !settings.some(([other]) => sameName(name, other));
  const kept = Object.entries(base.parameters ?? {}).filter(isKept);
  const placed = { ...base, curve: base.curve ?? usualCurve, parameters: Object.fromEntries(kept) };
  const equipped = formula.reduce<Configuration>(withFormulaFile, placed);
  const left = Object.entries(equipped.parameters ?? {}).filter(isKept);
  const choice = { ...equipped, parameters: Object.fromEntries([...left, ...settings]) };
  const on = resolveChoice(choice).curve;
  if (bytes && on.kind !== 'montgomery') {
    throw new InputError(`--bytes is for RFC 7748's byte strings, which ${on.id} does not use.`);
  }
  const read = (text: string, what: string): string =>
    bytes ? parseByteString(text, `The ${what}`, what).toString(16) : text;
  return {
    ...choice,
    program: program === undefined ? choice.program : readText(program),
    scalar: scalar === undefined ? base.scalar : read(scalar, 'scalar'),
    point: point === undefined ? base.point : splitPoint(read(point, 'point'), on),
  };
}

/** For a command that multiplies nothing: a saved scalar and point need not suit its `--curve`. */
export function configurationWithoutJob(design: string, options: CommonOptions): Configuration {
  return configurationOf(design, options);
}
