// A sweep and the view of it, as the query of a link. Version 1.
import { curveIn, findDesign, type Exponents } from '../../designs';
import { packOwn, unpackOwn, unpackProgram } from '../links/link';
import { fieldsUnder, pack, readQuery } from '../links/query';
import { DEFAULT_WEIGHTS } from './rows';
import {
  formatWeights,
  parseAxes,
  parseClock,
  parseExponents,
  parseNumber,
  parseWeights,
} from './settings';
import type { SweepSpace } from './space';
import type { Outlook } from './table';
import { splitList } from './values';

const VERSION = 1;
const VARY_PREFIX = 'vary.';
const FIELDS =
  `v design curve task ${VARY_PREFIX} axes scale clock weights published only dsps latency exponents for own program`.split(
    ' ',
  );

export interface SweepQuery extends Outlook {
  space: SweepSpace;
  logarithmic: boolean;
  /** The user's own weighting of resource efficiency. */
  exponents: Exponents;
}

/** A link spells out every setting, so that a later change of a default does not change its meaning. */
export function formatQuery(query: SweepQuery): string {
  const { space, filters } = query;
  const fields: [string, string | number | undefined][] = [
    ['v', VERSION],
    ['design', space.designs.join(',')],
    ['curve', space.curves.join(',') || undefined],
    ...Object.entries(space.vary).map(([name, text]): [string, string] => [
      VARY_PREFIX + name,
      text,
    ]),
    ['axes', `${query.x},${query.y}`],
    ['scale', query.logarithmic ? 'log' : 'linear'],
    ['clock', query.clock],
    ['weights', formatWeights(query.weights)],
    ['published', Number(query.published)],
    ['only', filters.curve],
    ['dsps', filters.dsps],
    ['latency', filters.latency],
    ['exponents', query.exponents.join(',')],
    ['for', space.own && space.ownFor],
    ['own', space.own && packOwn(space.own)],
    ['program', space.carried?.program && pack(space.carried.program)],
  ];
  const given = fields.flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  );
  return new URLSearchParams(given).toString().replaceAll('%2C', ',').replaceAll('%3A', ':');
}

/** Throws an InputError if it is damaged. Whether its space can be swept is for `expand` to say. */
export function parseQuery(text: string): SweepQuery {
  const fields = readQuery(text, VERSION, FIELDS);
  const read = <T>(name: string, parse: (value: string) => T): T | undefined => {
    const value = fields.get(name);
    return value ? parse(value) : undefined;
  };
  const [x, y] = read('axes', parseAxes) ?? ['area', 'time'];
  const own = read('own', unpackOwn);
  const curveId = (id: string): string => curveIn({ own }, id).id;
  return {
    space: {
      designs: (read('design', splitList) ?? []).map((id) => findDesign(id).id),
      curves: (read('curve', splitList) ?? []).map(curveId),
      vary: { ...read('task', (task) => ({ task })), ...fieldsUnder(fields, VARY_PREFIX) },
      ...(own && { own, ownFor: read('for', (id) => findDesign(id).id) }),
      ...read('program', (packed) => ({ carried: { program: unpackProgram(packed) } })),
    },
    x,
    y,
    logarithmic: fields.get('scale') !== 'linear',
    clock: read('clock', parseClock) ?? 'paper',
    weights: read('weights', parseWeights) ?? DEFAULT_WEIGHTS,
    published: fields.get('published') !== '0',
    filters: {
      curve: read('only', curveId),
      dsps: read('dsps', (value) => parseNumber(value, 'The DSP budget')),
      latency: read('latency', (value) => parseNumber(value, 'The latency')),
    },
    exponents: read('exponents', parseExponents) ?? [-1, 0, -1],
  };
}
