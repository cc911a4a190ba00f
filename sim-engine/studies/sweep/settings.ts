// A sweep's settings as text, which the command line, the address and the form all share.
import { InputError, quote } from '../../base';
import { sameName } from '../../math';
import { RESOURCES, type Resources } from '../../model';
import type { Exponents } from '../../designs';
import type { Clock } from './evaluate';
import { AXIS_NAMES, type AxisName } from './pareto';
import { splitList } from './values';

/** Beyond this a power of a ratio overflows, or means nothing. */
const MOST_EXPONENT = 20;
const MOST = 1e12;

export function parseNumber(text: string, what: string, min = 0, max = MOST): number {
  const value = text.trim() === '' ? NaN : Number(text.replace('−', '-'));
  if (value >= min && value <= max) return value;
  const range = max === MOST ? `of at least ${min}` : `from ${min} to ${max}`;
  throw new InputError(`${what} must be a number ${range}, not ${quote(text)}.`);
}

export const parseMegahertz = (text: string): number =>
  parseNumber(text, 'The clock', 0.001, 10000);

export const parseExponent = (text: string): number =>
  parseNumber(text, 'An exponent', -MOST_EXPONENT, MOST_EXPONENT);

export function parseClock(text: string): Clock {
  const named = (['paper', 'estimate'] as const).find((name) => sameName(name, text));
  if (named) return named;
  if (!Number.isNaN(Number(text))) return parseMegahertz(text);
  throw new InputError(`The clock must be paper, estimate or a number of MHz, not ${quote(text)}.`);
}

export function parseAxis(text: string): AxisName {
  const axis = AXIS_NAMES.find((name) => sameName(name, text));
  if (axis) return axis;
  throw new InputError(`There is no axis ${quote(text)}. The axes are ${AXIS_NAMES.join(', ')}.`);
}

function terms(text: string, count: number, what: string): string[] {
  const all = splitList(text);
  if (all.length === count) return all;
  throw new InputError(`${what}, not ${quote(text)}.`);
}

export function parseAxes(text: string): AxisName[] {
  return terms(text, 2, 'The axes are two names, such as area,time').map(parseAxis);
}

export function parseWeights(text: string): Resources {
  const what = 'The weights are four numbers: for a LUT, a flip-flop, a DSP and a BRAM';
  const [luts, flipFlops, dsps, brams] = terms(text, RESOURCES.length, what).map((term) =>
    parseNumber(term, 'A weight'),
  );
  return { luts, flipFlops, dsps, brams };
}

export const formatWeights = (weights: Resources): string =>
  RESOURCES.map((name) => weights[name]).join(',');

export function parseExponents(text: string): Exponents {
  const what = 'The exponents are three numbers: for time, energy and area';
  return terms(text, 3, what).map(parseExponent) as Exponents;
}
