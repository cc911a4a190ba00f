// A search and a view of it, as the query of a link. Version 1.
import { InputError, quote } from '../../base';
import { sameName } from '../../math';
import { naming } from '../../designs';
import { packOwn, unpackOwn } from '../links/link';
import { fieldsUnder, readQuery } from '../links/query';
import { METHODS, type Method } from './race';
import { resolveSearch, searchableDesigns, SETTING_NAMES, type Search } from './request';

export const SEARCH_LINK_VERSION = 1;
const PARAMETER_PREFIX = 'set.';
const FIELDS = [
  'v',
  'design',
  'curve',
  'task',
  PARAMETER_PREFIX,
  'own',
  'block',
  ...SETTING_NAMES,
  'on',
  'method',
];

/** Which schedule is on show. Without a method, it is the shortest of any. */
export interface Focus {
  multipliers?: number;
  method?: Method;
}

export interface SearchLink {
  search: Search;
  focus: Focus;
}

/** Every value is written, so that a link outlives a change of the defaults. */
export function formatSearchLink({ search, focus }: SearchLink): string {
  const { design, curve, parameters, own } = search.choice;
  const query = new URLSearchParams({ v: String(SEARCH_LINK_VERSION), design, curve });
  for (const [name, value] of Object.entries(parameters)) {
    query.set(PARAMETER_PREFIX + name, String(value));
  }
  query.set('block', search.block);
  for (const name of SETTING_NAMES) query.set(name, String(search[name]));
  if (focus.multipliers) query.set('on', String(focus.multipliers));
  if (focus.method) query.set('method', focus.method);
  if (own) query.set('own', packOwn(own));
  return query.toString();
}

/** An empty query is the opening search. Throws an InputError if the link is damaged. */
export function parseSearchLink(text: string): SearchLink {
  const query = readQuery(text, SEARCH_LINK_VERSION, FIELDS);
  const field = (name: string): string | undefined => query.get(name) ?? undefined;
  const search = resolveSearch({
    choice: naming(
      {
        design: field('design') ?? searchableDesigns()[0].id,
        curve: field('curve'),
        parameters: fieldsUnder(query, PARAMETER_PREFIX),
        own: query.has('own') ? unpackOwn(field('own')!) : undefined,
      },
      field('task'),
    ),
    block: field('block'),
    ...Object.fromEntries(SETTING_NAMES.map((name) => [name, field(name)])),
  });
  const on = field('on');
  if (on && !/^[1-9]\d?$/.test(on))
    throw new InputError(`on must be a number of multipliers, not ${quote(on)}.`);
  const named = field('method');
  const method = METHODS.find((each) => sameName(each, named ?? ''));
  if (named && !method)
    throw new InputError(`method must be one of ${METHODS.join(', ')}, not ${quote(named)}.`);
  return { search, focus: { multipliers: on ? Number(on) : undefined, method } };
}
