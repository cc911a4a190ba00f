// A configuration and a view of it, as the query of a link. Version 1.
import { strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { InputError } from '../../base';
import { joinPoint, splitPoint } from '../../math';
import {
  choiceIn,
  keyAsScalar,
  naming,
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
import { fieldsUnder, pack, readQuery, unpack } from './query';
import { formatView, parseView, VIEW_FIELDS, type LinkView } from './view-link';

export const LINK_VERSION = 1;

export interface SharedLink {
  configuration: Configuration;
  view: LinkView;
}

const PARAMETER_PREFIX = 'set.';
const INPUT_PREFIX = 'input.';
const FIELDS = [
  ...`v design curve task ${PARAMETER_PREFIX} scalar point ${INPUT_PREFIX} target own program schedules`.split(
    ' ',
  ),
  ...VIEW_FIELDS,
];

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
  const {
    design,
    curve,
    parameters = {},
    own,
    scalar,
    point,
    inputs = {},
    target,
    program,
  } = configuration;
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
    ...Object.entries(inputs).map(([name, value]): [string, string] => [
      INPUT_PREFIX + name,
      value,
    ]),
    ['target', target && JSON.stringify(target)],
    ...Object.entries(formatView(view)),
    ['own', own && packOwn(own)],
    ['program', program === undefined ? undefined : pack(program)],
    ['schedules', packSchedules(configuration)],
  ];
  const present = fields.flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return new URLSearchParams(present).toString();
}

/** One that the page wrote for itself may have any length, since it may hold a whole message. */
export function parseLink(text: string, isOwn = false): SharedLink {
  const query = readQuery(text, LINK_VERSION, FIELDS, isOwn ? Infinity : undefined);
  const field = <T>(name: string, parse: (value: string) => T): T | undefined =>
    query.has(name) ? parse(query.get(name)!) : undefined;
  const design = query.get('design');
  if (!design) throw new InputError('The link names no design.');
  const own = field('own', unpackOwn);
  const inputs = fieldsUnder(query, INPUT_PREFIX);
  return {
    configuration: {
      ...naming(
        {
          design,
          curve: field('curve', String),
          parameters: fieldsUnder(query, PARAMETER_PREFIX),
          own,
        },
        field('task', String),
      ),
      ...keyAsScalar({
        scalar: field('scalar', String),
        inputs: Object.keys(inputs).length > 0 ? inputs : undefined,
      }),
      point: field('point', splitPoint),
      target: field('target', parseTarget),
      program: field('program', unpackProgram),
      schedules: field('schedules', (packed) => unpackSchedules(packed, own)),
    },
    view: parseView(query),
  };
}
