// A comparison and a view of it, as the query of a link. Version 1.
import { InputError, quote } from '../../base';
import { choiceIn, naming, resolve, schedulesSchema, settle } from '../../designs';
import type { Span } from '../../simulate';
import { packOwn, unpackOwn, unpackProgram } from '../links/link';
import { fieldsUnder, pack, readQuery, unpack } from '../links/query';
import { TIME_AXES, type Alignment } from './alignment';
import {
  FEWEST_DESIGNS,
  LAYOUTS,
  LETTERS,
  savedSchedules,
  SCOPES,
  USUAL,
  type ComparedDesign,
  type Comparison,
} from './comparison';

const VERSION = 1;
/** Of a nanosecond, on an axis in time: enough to come back to the same cycle at any clock. */
const DECIMALS = 5;

/** The cursor, the window and the range are on the axis, so they count from the alignment. */
export interface ComparisonLink {
  comparison: Comparison;
  cursor?: number;
  window?: Span;
  range?: Span;
}

const damaged = (name: string, text: string): InputError =>
  new InputError(`The link's field ${quote(name)} cannot be ${quote(text)}.`);

function formatAlignment(alignment: Alignment): string {
  if (alignment.on === 'start') return 'start';
  const operation =
    alignment.on === 'operation' ? [alignment.operation.block, alignment.operation.name] : [];
  return [alignment.on, alignment.digit ?? [], operation].flat().join('.');
}

const FIELDS = [
  ...'v alike axis layout align ports scope at from to mark until'.split(' '),
  // A fifth design has a refusal of its own.
  ...[...'abcde'].flatMap((key) =>
    ['', '.curve', '.task', '.set.', '.own', '.program', '.schedules'].map((field) => key + field),
  ),
];

function parseAlignment(text: string): Alignment {
  if (text === 'start' || text === 'iteration') return { on: text };
  const pass = /^iteration\.(\d{1,4})$/.exec(text);
  if (pass) return { on: 'iteration', digit: Number(pass[1]) };
  const [, digit, block, name] = /^operation\.(\d{1,4})\.(.+)\.([^.]+)$/.exec(text) ?? [];
  if (!name) throw damaged('align', text);
  return { on: 'operation', digit: Number(digit), operation: { block, name } };
}

function formatDesign(query: URLSearchParams, key: string, compared: ComparedDesign): void {
  const schedules = savedSchedules(compared);
  // A schedule fits one machine only, so nothing of that is left to a default that may change.
  const { design, curve, parameters = {}, own } = schedules ? settle(compared) : compared;
  query.set(key, design);
  if (curve) query.set(`${key}.curve`, curve);
  for (const [name, value] of Object.entries(parameters))
    query.set(`${key}.set.${name}`, String(value));
  if (own) query.set(`${key}.own`, packOwn(own));
  if (compared.program !== undefined) query.set(`${key}.program`, pack(compared.program));
  if (schedules) query.set(`${key}.schedules`, pack(schedules.blocks));
}

function formatSettings(settings: Omit<Comparison, 'designs'>): Record<string, string> {
  const { alike, axis, layout, alignment, ports, scope } = settings;
  const align = formatAlignment(alignment);
  return { alike: alike ? '1' : '0', axis, layout, align, ports: ports ? '1' : '0', scope };
}

export function formatComparisonLink(link: ComparisonLink): string {
  const { comparison, cursor, window, range } = link;
  const query = new URLSearchParams({ v: String(VERSION) });
  comparison.designs.forEach((design, i) => formatDesign(query, LETTERS[i].toLowerCase(), design));
  const usual = formatSettings(USUAL);
  for (const [name, value] of Object.entries(formatSettings(comparison)))
    if (value !== usual[name]) query.set(name, value);
  const positions = { at: cursor, ...window, mark: range?.from, until: range?.to };
  for (const [name, value] of Object.entries(positions))
    if (value !== undefined) query.set(name, String(Number(value.toFixed(DECIMALS))));
  return query.toString();
}

function parseDesign(query: URLSearchParams, letter: string): ComparedDesign {
  const key = letter.toLowerCase();
  const design = query.get(key);
  if (!design) throw new InputError(`The link names no design ${letter}.`);
  const parameters = fieldsUnder(query, `${key}.set.`);
  const curve = query.get(`${key}.curve`) ?? undefined;
  const [packedOwn, program, blocks] = ['own', 'program', 'schedules'].map((field) =>
    query.get(`${key}.${field}`),
  );
  const own = packedOwn === null ? undefined : unpackOwn(packedOwn);
  const choice = choiceIn(
    naming({ design, curve, parameters, own }, query.get(`${key}.task`) ?? undefined),
  );
  try {
    resolve(choice);
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`Design ${letter}: ${error.message}`)
      : error;
  }
  const what = `The schedule of design ${letter}`;
  return {
    ...choice,
    ...(program !== null && { program: unpackProgram(program) }),
    ...(blocks !== null && {
      schedules: { for: choice, blocks: unpack(schedulesSchema.shape.blocks, blocks, what) },
    }),
  };
}

/** Throws an InputError unless every design in the link can be built. */
export function parseComparisonLink(text: string): ComparisonLink {
  const query = readQuery(text, VERSION, FIELDS);
  if (query.has('e')) throw new InputError(`At most ${LETTERS.length} designs can be compared.`);
  const oneOf = <T extends string>(name: string, values: readonly T[], usual: T): T => {
    const given = query.get(name) ?? usual;
    if (!values.includes(given as T)) throw damaged(name, given);
    return given as T;
  };
  const position = (name: string): number | undefined => {
    const given = query.get(name);
    if (given !== null && !/^-?\d{1,18}(\.\d+)?$/.test(given)) throw damaged(name, given);
    return given === null ? undefined : Number(given);
  };
  const span = (first: string, last: string): Span | undefined => {
    const [from, to] = [position(first), position(last)];
    if (from === undefined && to === undefined) return undefined;
    if (from === undefined || to === undefined)
      throw new InputError(`The link gives only one of ${quote(first)} and ${quote(last)}.`);
    if (to <= from) throw damaged(last, query.get(last)!);
    return { from, to };
  };
  const count = 1 + LETTERS.findLastIndex((letter) => query.has(letter.toLowerCase()));
  const letters = LETTERS.slice(0, Math.max(FEWEST_DESIGNS, count));
  return {
    comparison: {
      designs: letters.map((letter) => parseDesign(query, letter)),
      alike: oneOf('alike', ['0', '1'], '0') === '1',
      axis: oneOf('axis', TIME_AXES, USUAL.axis),
      layout: oneOf('layout', LAYOUTS, USUAL.layout),
      alignment: parseAlignment(query.get('align') ?? formatAlignment(USUAL.alignment)),
      ports: oneOf('ports', ['0', '1'], '0') === '1',
      scope: oneOf('scope', SCOPES, USUAL.scope),
    },
    cursor: position('at'),
    window: span('from', 'to'),
    range: span('mark', 'until'),
  };
}
