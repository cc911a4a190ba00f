// The values that a parameter is swept over: `4,8,16`, `1..32`, `8..64:8`, `all`, or a mix.
import { InputError, quote } from '../../base';
import type { Parameter, Value } from '../../designs';

/** It knows its size without being listed, so that a vast range can be refused. */
export interface ValueSet {
  count: number;
  list(): Value[];
}

const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;
const RANGE = new RegExp(String.raw`^${NUMBER}\s*\.\.\s*${NUMBER}(?:\s*:\s*${NUMBER})?$`);

const listed = (values: Value[]): ValueSet => ({ count: values.length, list: () => values });

function stepped(from: number, to: number, step: number): ValueSet {
  // Decimal steps are not exact in binary, and must still reach the end.
  const count = Math.floor((to - from) / step + 1e-9) + 1;
  const at = (i: number): number => Number((from + i * step).toPrecision(12));
  return { count, list: () => Array.from({ length: count }, (_, i) => at(i)) };
}

function parseTerm(parameter: Parameter, term: string): ValueSet {
  const { name } = parameter;
  const refuse = (problem: string): never => {
    throw new InputError(`${name}: ${problem}`, name);
  };
  if (term === '') refuse('a value is missing from the list.');
  if (term.toLowerCase() === 'all') {
    if (parameter.kind === 'choice') return listed(parameter.choices.map(({ value }) => value));
    if (parameter.kind === 'real')
      refuse('"all" has no end here. Give a range, such as 10..100:10.');
    return stepped(parameter.min, parameter.max, 1);
  }
  if (!term.includes('..')) return listed([term]);
  const match =
    RANGE.exec(term) ?? refuse(`${quote(term)} is not a range such as 1..8 or 8..64:8.`);
  const [from, to, step] = [match[1], match[2], match[3] ?? 1].map(Number);
  if (to < from || step <= 0) refuse(`the range ${quote(term)} must go upwards.`);
  return stepped(from, to, step);
}

export const splitList = (text: string): string[] => text.split(',').map((term) => term.trim());

export function parseValues(parameter: Parameter, text: string): ValueSet {
  const terms = splitList(text).map((term) => parseTerm(parameter, term));
  return {
    count: terms.reduce((sum, { count }) => sum + count, 0),
    list: () => terms.flatMap((term) => term.list()),
  };
}
