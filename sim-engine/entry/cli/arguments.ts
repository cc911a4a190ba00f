// From the command line's words to a configuration.
import { existsSync } from 'node:fs';
import { decodeText, InputError, quote, within } from '../../base';
import { DecimalError, sameName } from '../../math';
import { FORMULA_ROLES } from '../../algorithms';
import {
  amend,
  keyOrText,
  MAX_CONFIGURATION_BYTES,
  MAX_KEY_BYTES,
  MAX_MESSAGE_BYTES,
  readTaskInput,
  type GivenInput,
  parseConfiguration,
  type Changes,
  type Configuration,
  type GivenFormula,
  type Key,
} from '../../designs';
import type { Numbers } from '../api/public';
import { notationOf } from '../api/report';
import { equipped } from '../api/unit';
import { examiner } from '../node/examiner';
import { readInput } from './input';
import { unitsOf, type UnitOptions } from './unit-options';

export interface CommonOptions extends Numbers, UnitOptions {
  curve?: string;
  set?: string[];
  formula?: string[];
  json?: boolean;
  scalar?: string;
  point?: string;
  /** The path of a program's text. */
  program?: string;
  task?: string;
  /** The path of an algorithm's text. */
  algorithm?: string;
  input?: string[];
}

const readText = (path: string): string => decodeText(readInput(path, MAX_CONFIGURATION_BYTES));

export function parseSetting(setting: string, flag = '--set'): [string, string] {
  const match = /^([^=]+)=(.*)$/s.exec(setting);
  if (!match)
    throw new InputError(
      `${flag} takes NAME=${flag === '--set' ? 'VALUE' : 'VALUES'}, not ${quote(setting)}.`,
    );
  return [match[1].trim(), match[2]];
}

function readFormula(flag: string): GivenFormula {
  const [, name = '', coordinates, path] = /^([^:=]+)(?::([^=]+))?=(.+)$/s.exec(flag) ?? [];
  const role = FORMULA_ROLES.find((each) => sameName(each, name));
  if (role) return { role, coordinates, text: readText(path) };
  throw new InputError(
    `--formula takes ROLE=FILE or ROLE:COORDINATES=FILE, with ${FORMULA_ROLES.join(', ')} as the roles, not ${quote(flag)}.`,
  );
}

function refuseFileName(typed: string, corrected: string): void {
  if (/\.(pem|der|key|pub|crt|txt|hex|sig|bin|json)$/i.test(typed))
    throw new InputError(`To read a file, put @ before its name: ${corrected}`);
}

function readAlgorithm(path: string): string {
  if (/^[\w-]+$/.test(path) && !existsSync(path))
    throw new InputError(
      `--algorithm takes a file, and there is none named ${path}. For one of ours, use --set algorithm=${path}.`,
    );
  return readText(path);
}

function readGiven(flag: string, typed?: string): Key | string | undefined {
  if (typed === undefined) return undefined;
  if (typed === '@') throw new InputError(`${flag} @ needs the name of a file after the @.`);
  if (!typed.startsWith('@')) {
    refuseFileName(typed, `${flag} @${typed}`);
    return within(flag, () => keyOrText(typed));
  }
  const bytes = readInput(typed.slice(1), MAX_KEY_BYTES);
  return within(typed.slice(1), () => keyOrText(bytes));
}

function readInputs(flags: string[]): Record<string, GivenInput> {
  const given = flags.map((flag): [string, GivenInput] => {
    const [, name, value] = /^\s*([^=]*?)\s*=\s*(.*)$/s.exec(flag) ?? [];
    if (!name) throw new InputError(`--input takes NAME=HEX or NAME=@FILE, not ${quote(flag)}.`);
    if (!value.startsWith('@')) refuseFileName(value, `--input ${name}=@${value}`);
    const content = value.startsWith('@') ? readInput(value.slice(1), MAX_MESSAGE_BYTES) : value;
    return [name.toLowerCase(), within(`--input ${name}`, () => readTaskInput(name, content))];
  });
  const twice = given.find(([name], i) => given.findIndex(([other]) => other === name) < i);
  if (twice) throw new InputError(`The input ${twice[0]} is given twice.`);
  return Object.fromEntries(given);
}

/** Reads the files that the flags name. Do it once: a file may be a pipe. */
export function changesOf(options: CommonOptions): Changes {
  const { curve, set = [], formula = [], program, task, algorithm, input = [] } = options;
  return {
    curve,
    settings: [
      ...set.map((each) => parseSetting(each)),
      ...(task === undefined ? [] : [['task', task] as [string, string]]),
    ],
    algorithm: algorithm === undefined ? undefined : readAlgorithm(algorithm),
    inputs: readInputs(input),
    formulas: formula.map(readFormula),
    program: program === undefined ? undefined : readText(program),
    scalar: readGiven('--scalar', options.scalar),
    point: readGiven('--point', options.point),
    notation: notationOf(options),
  };
}

export const isSavedFile = (design: string): boolean => /\.json$/i.test(design);

/** What a command's `<design>` names, before any flag. */
export function baseOf(design: string): Configuration {
  return isSavedFile(design)
    ? parseConfiguration(readInput(design, MAX_CONFIGURATION_BYTES))
    : { design };
}

/** Where numbers that come from flags are right only in decimal, names the flag for that. */
export function hintingDecimal<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof DecimalError) error.message += ' Or add --decimal.';
    throw error;
  }
}

/** Flags override a saved configuration. */
export async function configurationOf(
  design: string,
  options: CommonOptions,
  changes = changesOf(options),
): Promise<Configuration> {
  const base = await equipped(examiner, baseOf(design), changes, unitsOf(options));
  return hintingDecimal(() => amend(base, changes));
}

/** For a command that multiplies nothing: a saved scalar and point need not suit its `--curve`. */
export function configurationWithoutJob(
  design: string,
  options: CommonOptions,
): Promise<Configuration> {
  return configurationOf(design, { ...options, scalar: 'default', point: 'base' });
}
