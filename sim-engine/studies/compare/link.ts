// A comparison and a view of it, as the query of a link. Version 1.
import { InputError, quote } from '../../base';
import { choiceIn, resolve, type Choice } from '../../designs';
import type { Span } from '../../simulate';
import { packOwn, unpackOwn } from '../links/link';
import { fieldsUnder, readQuery } from '../links/query';
import { TIME_AXES, type Alignment } from './alignment';
import { FEWEST_DESIGNS, LAYOUTS, LETTERS, SCOPES, USUAL, type Comparison } from './comparison';

const VERSION = 1;

/** The cursor and the window are on the axis, so they count from the alignment. */
export interface ComparisonLink {
  comparison: Comparison;
  cursor?: number;
  window?: Span;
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
  ...'v alike axis layout align ports scope at from to'.split(' '),
  // A fifth design has a refusal of its own.
  ...[...'abcde'].flatMap((key) => [key, `${key}.curve`, `${key}.own`, `${key}.set.`]),
];

function parseAlignment(text: string): Alignment {
  if (text === 'start' || text === 'iteration') return { on: text };
  const pass = /^iteration\.(\d{1,4})$/.exec(text);
  if (pass) return { on: 'iteration', digit: Number(pass[1]) };
  const [, digit, block, name] = /^operation\.(\d{1,4})\.(.+)\.([^.]+)$/.exec(text) ?? [];
  if (!name) throw damaged('align', text);
  return { on: 'operation', digit: Number(digit), operation: { block, name } };
}

export function formatComparisonLink({ comparison, cursor, window }: ComparisonLink): string {
  const query = new URLSearchParams({ v: String(VERSION) });
  comparison.designs.forEach(({ design, curve, parameters = {}, own }, i) => {
    const key = LETTERS[i].toLowerCase();
    query.set(key, design);
    if (curve) query.set(`${key}.curve`, curve);
    for (const [name, value] of Object.entries(parameters))
      query.set(`${key}.set.${name}`, String(value));
    if (own) query.set(`${key}.own`, packOwn(own));
  });
  if (comparison.alike) query.set('alike', '1');
  query.set('axis', comparison.axis);
  query.set('layout', comparison.layout);
  query.set('align', formatAlignment(comparison.alignment));
  if (comparison.ports) query.set('ports', '1');
  query.set('scope', comparison.scope);
  for (const [name, value] of Object.entries({ at: cursor, ...window }))
    if (value !== undefined) query.set(name, String(Number(value.toFixed(6))));
  return query.toString();
}

function parseDesign(query: URLSearchParams, letter: string): Choice {
  const key = letter.toLowerCase();
  const design = query.get(key);
  if (!design) throw new InputError(`The link names no design ${letter}.`);
  const parameters = fieldsUnder(query, `${key}.set.`);
  const curve = query.get(`${key}.curve`) ?? undefined;
  const packed = query.get(`${key}.own`);
  const own = packed === null ? undefined : unpackOwn(packed);
  const choice = choiceIn({ design, curve, parameters, own });
  try {
    resolve(choice);
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`Design ${letter}: ${error.message}`)
      : error;
  }
  return choice;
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
  const [cursor, from, to] = ['at', 'from', 'to'].map((name) => {
    const given = query.get(name);
    if (given !== null && !/^-?\d{1,18}(\.\d+)?$/.test(given)) throw damaged(name, given);
    return given === null ? undefined : Number(given);
  });
  const window = from === undefined || to === undefined ? undefined : { from, to };
  if (window && window.to <= window.from) throw damaged('to', query.get('to')!);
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
    cursor,
    window,
  };
}
