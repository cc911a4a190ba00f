// A configuration and a view of it, as the query of a link. Version 1.
import { strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { InputError, quote } from '../../base';
import { joinPoint, sameName, splitPoint } from '../../math';
import {
  choiceIn,
  MAX_CONFIGURATION_BYTES,
  ownSchema,
  parseJson,
  schedulesSchema,
  targetSchema,
  tidyOwn,
  validate,
  type Configuration,
  type Own,
  type Schedules,
} from '../../designs';
import type { Anchor } from '../../simulate';
import { formatPanes, parsePanes, type PaneSettings } from './pane-link';
import { fieldsUnder, pack, readQuery, unpack } from './query';

export const LINK_VERSION = 1;

export interface LinkView {
  cursor?: Anchor;
  selection?: Anchor;
  /** The timeline's width in cycles, and how far its left edge is before the cursor. */
  window?: { cycles: number; lead: number };
  /** The measured range. */
  range?: [Anchor, Anchor];
  pane?: string;
  panes?: PaneSettings;
  /** On the Edit screen, which editor. */
  tab?: string;
  /** For a design with a system around its core: which of the two is shown. */
  level?: 'system' | 'core';
  /** At the system's level, the cursor's cycle. */
  time?: number;
  /** At the system's level, the selected job and the measured cycles. */
  job?: number;
  span?: { from: number; to: number };
  /** It was made on a typed scalar, which it does not hold. */
  omitted?: 'scalar';
  /** The page shows scalars and field elements in decimal. The link's own stay hexadecimal. */
  decimal?: boolean;
}

export interface SharedLink {
  configuration: Configuration;
  view: LinkView;
}

const PARAMETER_PREFIX = 'set.';
const FIELDS = [
  ...`v design curve ${PARAMETER_PREFIX} scalar point target own program schedules`.split(' '),
  ...'at select zoom from to pane tab level time job span omitted decimal'.split(' '),
  ...formatPanes().map(([name]) => name),
];

function formatAnchor({ iteration, at, offset }: Anchor): string {
  return [iteration, ...(at ? [at.block, at.operation] : []), offset].join('.');
}

function parseAnchor(text: string): Anchor {
  const match = /^(-1|\d{1,9})\.(?:(\d{1,9})\.([^.]+)\.)?(\d{1,10})$/.exec(text);
  if (!match) throw new InputError(`The link's position ${quote(text)} is damaged.`);
  const [, iteration, block, operation, offset] = match;
  const at = operation === undefined ? undefined : { block: Number(block), operation };
  return { iteration: Number(iteration), at, offset: Number(offset) };
}

function parseWindow(text: string): LinkView['window'] {
  const match = /^([1-9]\d{0,9})\.(-?\d{1,10})$/.exec(text);
  if (!match) throw new InputError(`The link's zoom ${quote(text)} is damaged.`);
  return { cycles: Number(match[1]), lead: Number(match[2]) };
}

function parseCount(name: string, text: string): number {
  if (!/^\d{1,10}$/.test(text))
    throw new InputError(`The link's ${name} ${quote(text)} is damaged.`);
  return Number(text);
}

function parseSpan(text: string): LinkView['span'] {
  const [from, to] = /^(\d{1,10})\.(\d{1,10})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!(from < to)) throw new InputError(`The link's span ${quote(text)} is damaged.`);
  return { from, to };
}

function parseWord<T extends string>(name: string, text: string, words: T[]): T {
  const word = words.find((each) => sameName(each, text));
  if (word) return word;
  throw new InputError(`The link's ${name} is ${words.join(' or ')}, not ${quote(text)}.`);
}

function parseTarget(text: string): Configuration['target'] {
  const what = "The link's target";
  return validate(targetSchema, parseJson(strToU8(text), what, MAX_CONFIGURATION_BYTES), what);
}

/** A person's own curve, formulas and machine, as one field of any kind of link. */
export const packOwn = (own: Own): string => pack(own);
export const unpackOwn = (text: string): Own =>
  unpack(ownSchema, text, "The link's own curve, formula or machine");

export const unpackProgram = (text: string): string =>
  unpack(z.string(), text, "The link's program");

/** The link holds `own` once, so schedules that were made for another are left out. */
function packSchedules({ own, schedules }: Configuration): string | undefined {
  if (!schedules || JSON.stringify(tidyOwn(schedules.for.own)) !== JSON.stringify(tidyOwn(own)))
    return undefined;
  return pack({ ...schedules, for: { ...schedules.for, own: undefined } });
}

function unpackSchedules(text: string, own?: Own): Schedules {
  const schedules = unpack(schedulesSchema, text, "The link's schedule");
  return { ...schedules, for: choiceIn({ ...schedules.for, own }) };
}

export function formatLink({ configuration, view }: SharedLink): string {
  const { design, curve, parameters = {}, own, scalar, point, target, program } = configuration;
  const fields: [string, string | number | undefined][] = [
    ['v', LINK_VERSION],
    ['design', design],
    ['curve', curve],
    ...Object.entries(parameters).map(([name, value]): [string, string | number] => [
      PARAMETER_PREFIX + name,
      value,
    ]),
    ['scalar', scalar],
    ['point', point && joinPoint(point)],
    ['target', target && JSON.stringify(target)],
    ['at', view.cursor && formatAnchor(view.cursor)],
    ['select', view.selection && formatAnchor(view.selection)],
    ['zoom', view.window && `${view.window.cycles}.${view.window.lead}`],
    ['from', view.range && formatAnchor(view.range[0])],
    ['to', view.range && formatAnchor(view.range[1])],
    ['pane', view.pane],
    ...formatPanes(view.panes),
    ['tab', view.tab],
    ['level', view.level],
    ['time', view.time],
    ['job', view.job],
    ['span', view.span && `${view.span.from}.${view.span.to}`],
    ['omitted', view.omitted],
    ['decimal', view.decimal ? 'on' : undefined],
    ['own', own && packOwn(own)],
    ['program', program === undefined ? undefined : pack(program)],
    ['schedules', packSchedules(configuration)],
  ];
  const present = fields.flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return new URLSearchParams(present).toString();
}

export function parseLink(text: string): SharedLink {
  const query = readQuery(text, LINK_VERSION, FIELDS);
  const field = <T>(name: string, parse: (value: string) => T): T | undefined =>
    query.has(name) ? parse(query.get(name)!) : undefined;
  const design = query.get('design');
  if (!design) throw new InputError('The link names no design.');
  const [from, to] = [field('from', parseAnchor), field('to', parseAnchor)];
  if (!from !== !to)
    throw new InputError('The link gives only one end of a range: it needs from and to.');
  const own = field('own', unpackOwn);
  return {
    configuration: {
      design,
      curve: field('curve', String),
      parameters: fieldsUnder(query, PARAMETER_PREFIX),
      own,
      scalar: field('scalar', String),
      point: field('point', splitPoint),
      target: field('target', parseTarget),
      program: field('program', unpackProgram),
      schedules: field('schedules', (packed) => unpackSchedules(packed, own)),
    },
    view: {
      cursor: field('at', parseAnchor),
      selection: field('select', parseAnchor),
      window: field('zoom', parseWindow),
      range: from && to && [from, to],
      pane: field('pane', String),
      panes: parsePanes(query),
      tab: field('tab', String),
      level: field('level', (level) => parseWord('level', level, ['system', 'core'])),
      time: field('time', (count) => parseCount('time', count)),
      job: field('job', (count) => parseCount('job', count)),
      span: field('span', parseSpan),
      omitted: field('omitted', (word) => parseWord('omitted', word, ['scalar'])),
      decimal: field('decimal', (word) => parseWord('decimal', word, ['on', 'off']) === 'on'),
    },
  };
}
