// What a person asks `find` for, as they type it and as the query of a link. Version 1.
import { InputError, quote } from '../../base';
import { findCurve, findTask, requireTask, sameName, TASKS, type TaskName } from '../../math';
import type { Value, Values } from '../../designs';
import { findBoard } from '../../hardware';
import { fieldsUnder, readQuery } from '../links/query';

export const LIMIT_NAMES = { luts: 'LUTs', dsps: 'DSPs', brams: 'BRAMs', cycles: 'cycles' };
export type LimitName = keyof typeof LIMIT_NAMES;
export const LIMITS = Object.keys(LIMIT_NAMES) as LimitName[];

/** On a board, the resources are in its own chip's cells. Otherwise they are the 7 series'. */
export type Limits = Partial<Record<LimitName, number>> & { board?: string };

export interface Wish {
  curve: string;
  task: TaskName;
  limits: Limits;
  /** Parameters that every answer must have at these values. */
  fixed: Values;
}

export interface TypedWish extends Partial<Record<LimitName, Value>> {
  curve?: string;
  task?: string;
  board?: string;
  fixed?: Values;
}

const SCALES: Record<string, number> = { '': 1, k: 1e3, m: 1e6 };
const MOST = 1e12;

/** As people write them: 4500, 4,500, 4 500, 4.5k or 1e6. A block RAM may be half of one. */
export function parseLimit(name: LimitName, given: Value): number {
  const text = String(given).replace(/(?<=\d)[,_'\s](?=\d{3}(?!\d))/g, '');
  const [, digits, scale = ''] = /^\s*(\d+(?:\.\d+)?(?:e\+?\d+)?)\s*([km]?)\s*$/i.exec(text) ?? [];
  const value = Number((Number(digits) * SCALES[scale.toLowerCase()]).toPrecision(13));
  // "4.500" may be meant as thousands, so it is not taken for four and a half.
  const isAmbiguous = !scale && /\.\d{3}$/.test(digits ?? '');
  if (value <= MOST && !isAmbiguous && Number.isInteger(name === 'brams' ? 2 * value : value))
    return value;
  throw new InputError(
    `The most ${LIMIT_NAMES[name]} must be a whole number, such as ${name === 'dsps' || name === 'brams' ? 16 : '5000 or 5k'}, not ${quote(String(given))}.`,
    name,
  );
}

export function resolveWish({ fixed: set = {}, board, ...typed }: TypedWish): Wish {
  // Everywhere else the task is a parameter too.
  const isTask = ([name]: [string, Value]): boolean => sameName(name, 'task');
  const given = Object.entries(set);
  const tasks = [typed.task ?? [], given.filter(isTask).map(([, value]) => `${value}`)].flat();
  const [task = 'multiply', other] = new Set(tasks.map(findTask));
  if (other) throw new InputError(`task is given twice: ${task} and ${other}.`, 'task');
  if (given.some(([name]) => sameName(name, 'clock')))
    throw new InputError('Each core’s clock is estimated here, so clock cannot be set.');
  const fixed = Object.fromEntries(given.filter((each) => !isTask(each)));
  const named = typed.curve ?? TASKS[task].curve;
  if (named === undefined) throw new InputError('Name a curve, such as P-256.', 'curve');
  const curve = findCurve(named);
  requireTask(task, curve);
  const numbers = LIMITS.flatMap((name) =>
    typed[name] === undefined ? [] : [[name, parseLimit(name, typed[name])]],
  );
  const limits: Limits = Object.fromEntries(numbers);
  if (board !== undefined) limits.board = findBoard(board).id;
  return { curve: curve.id, task, limits, fixed };
}

const VERSION = 1;
const FIXED_PREFIX = 'set.';
const FIELDS = ['curve', 'task', 'board', ...LIMITS];

export function formatWish({ curve, task, limits, fixed }: Wish): string {
  const fields = [
    ...Object.entries({ v: VERSION, curve, task, ...limits }),
    ...Object.entries(fixed).map(([name, value]) => [FIXED_PREFIX + name, value]),
  ];
  return new URLSearchParams(
    fields.flatMap(([name, value]) => (value === undefined ? [] : [[`${name}`, `${value}`]])),
  ).toString();
}

export function parseWish(text: string): Wish {
  const query = readQuery(text, VERSION, ['v', FIXED_PREFIX, ...FIELDS]);
  return resolveWish({
    ...Object.fromEntries(FIELDS.map((name) => [name, query.get(name) ?? undefined])),
    fixed: fieldsUnder(query, FIXED_PREFIX),
  });
}
