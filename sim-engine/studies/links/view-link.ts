// The fields of a link, or of a saved file, that say which moment of a run is shown.
import { InputError, quote } from '../../base';
import { sameName } from '../../math';
import { STRIDES, type Anchor, type Stride } from '../../simulate';
import { formatPanes, parsePanes, type PaneSettings } from './pane-link';

export interface LinkView {
  cursor?: Anchor;
  selection?: Anchor;
  /** The timeline's width in cycles, and how far its left edge is before the cursor. */
  window?: { cycles: number; lead: number };
  /** The measured range. */
  range?: [Anchor, Anchor];
  /** How far a step goes. */
  stride?: Stride;
  pane?: string;
  panes?: PaneSettings;
  /** On Edit or Export, which tab. */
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

function fieldsOf(view: LinkView): [string, string | number | undefined][] {
  return [
    ['at', view.cursor && formatAnchor(view.cursor)],
    ['select', view.selection && formatAnchor(view.selection)],
    ['zoom', view.window && `${view.window.cycles}.${view.window.lead}`],
    ['from', view.range && formatAnchor(view.range[0])],
    ['to', view.range && formatAnchor(view.range[1])],
    ['stride', view.stride === 'operation' ? undefined : view.stride],
    ['pane', view.pane],
    ...formatPanes(view.panes),
    ['tab', view.tab],
    ['level', view.level],
    ['time', view.time],
    ['job', view.job],
    ['span', view.span && `${view.span.from}.${view.span.to}`],
    ['omitted', view.omitted],
    ['decimal', view.decimal ? 'on' : undefined],
  ];
}

export const VIEW_FIELDS = fieldsOf({}).map(([name]) => name);

export function formatView(view: LinkView): Record<string, string> {
  return Object.fromEntries(
    fieldsOf(view).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
}

export function parseView(query: URLSearchParams): LinkView {
  const field = <T>(name: string, parse: (value: string) => T): T | undefined =>
    query.has(name) ? parse(query.get(name)!) : undefined;
  const [from, to] = [field('from', parseAnchor), field('to', parseAnchor)];
  if (!from !== !to)
    throw new InputError('The link gives only one end of a range: it needs from and to.');
  return {
    cursor: field('at', parseAnchor),
    selection: field('select', parseAnchor),
    window: field('zoom', parseWindow),
    range: from && to && [from, to],
    stride: field('stride', (word) => parseWord('stride', word, [...STRIDES])),
    pane: field('pane', String),
    panes: parsePanes(query),
    tab: field('tab', String),
    level: field('level', (level) => parseWord('level', level, ['system', 'core'])),
    time: field('time', (count) => parseCount('time', count)),
    job: field('job', (count) => parseCount('job', count)),
    span: field('span', parseSpan),
    omitted: field('omitted', (word) => parseWord('omitted', word, ['scalar'])),
    decimal: field('decimal', (word) => parseWord('decimal', word, ['on', 'off']) === 'on'),
  };
}

/** A saved file's view, which also names its screen. */
export function parseSavedView({ screen = 'explore', ...fields }: Record<string, string> = {}): {
  screen: string;
  view: LinkView;
} {
  const unknown = Object.keys(fields).find((name) => !VIEW_FIELDS.includes(name));
  if (unknown !== undefined)
    throw new InputError(`Its view has a field ${quote(unknown)}, which means nothing here.`);
  return {
    screen: parseWord('screen', screen, ['explore', 'edit', 'export']),
    view: parseView(new URLSearchParams(fields)),
  };
}
