// Where nothing fits: the least change of the limits that lets something in.
import { formatCount } from '../../base';
import { BOARDS, findBoard } from '../../hardware';
import type { Contender } from './contender';
import { amountOf, fitsWithin, rank, type Aim, type Descent } from './descent';
import { LIMIT_NAMES, LIMITS, type Limits } from './wish';

/** Of each design, for each limit. */
const COMPILES = 12;

/** By how much advice that fails is widened, in turn. */
const ROOMS = [1.02, 1.1, 1.5];

const SMALLEST: Aim = ({ size }) => size.area;

/** An estimate is not good to more than three digits, and the search gets a little room. */
function roundedUp(amount: number): number {
  const step = 10 ** (Math.floor(Math.log10(amount)) - 2);
  return step <= 1 ? amount : Math.ceil(amount / step) * step;
}

/** All that has to change for this one to fit. The board gives way to the smallest that will do. */
function changesFor(contender: Contender, limits: Limits): Limits | undefined {
  const bySize = BOARDS.toSorted((a, b) => a.part.capacity!.luts - b.part.capacity!.luts);
  const boards = [limits.board, ...bySize.map(({ id }) => id)];
  const at = boards.findIndex((board) => fitsWithin(contender, { board }));
  if (at < 0) return undefined;
  const figures = contender.figuresOn(boards[at])!;
  const raised = LIMITS.filter((name) => amountOf(figures, name) > (limits[name] ?? Infinity));
  return {
    ...Object.fromEntries(raised.map((name) => [name, roundedUp(amountOf(figures, name))])),
    ...(at > 0 && { board: boards[at] }),
  };
}

/** Whether a new search of that design, within those limits, finds a core. */
export type Trial = (design: string, limits: Limits) => boolean;

/** A search within other limits takes another way, and may miss this one. So advice is tried, and widened if it fails. */
function adviceFor(contender: Contender, limits: Limits, changes: Limits, isFound: Trial): Limits {
  const raised = LIMITS.filter((name) => name in changes);
  let advice = changes;
  for (const room of raised.length > 0 ? ROOMS : []) {
    if (isFound(contender.configuration.design, { ...limits, ...advice })) break;
    const wider = raised.map((name) => [name, roundedUp(Math.ceil(changes[name]! * room))]);
    advice = { ...changes, ...Object.fromEntries(wider) };
  }
  return advice;
}

export function relaxationsOf(descents: Descent[], limits: Limits, isFound: Trial): Limits[] {
  const bestOf = (within: Limits, aim: Aim): Contender[] =>
    rank(
      descents.flatMap((descent) => descent.best(within, aim, COMPILES) ?? []),
      within,
      aim,
    );
  const given = [...LIMITS, 'board' as const].filter((name) => limits[name] !== undefined);
  const singles = given.flatMap((name) => {
    const aim: Aim = name === 'board' ? SMALLEST : (figures) => amountOf(figures, name);
    const others = { ...limits, [name]: undefined };
    const best = bestOf(others, aim).find((each) => fitsWithin(each, others));
    const changes = best && changesFor(best, limits);
    return changes && Object.keys(changes).join() === name
      ? adviceFor(best, limits, changes, isFound)
      : [];
  });
  // Another board is more to ask than any number.
  const stretchOf = (changes: Limits): number => {
    const name = LIMITS.find((each) => each in changes);
    return name ? (changes[name]! + 1) / (limits[name]! + 1) : Number.MAX_VALUE;
  };
  if (singles.length > 0) return singles.sort((a, b) => stretchOf(a) - stretchOf(b));
  const nearest = bestOf(limits, SMALLEST).find((each) => each.canGoOn());
  const changes = nearest && changesFor(nearest, limits);
  return changes ? [adviceFor(nearest, limits, changes, isFound)] : [];
}

/** "Allow 5,200 LUTs", or "Allow 4 DSPs, and take the ULX3S 85F". */
export function describeRelaxation({ board, ...numbers }: Limits): string {
  const raised = LIMITS.flatMap((name) => {
    const amount = numbers[name];
    if (amount === undefined) return [];
    const unit = amount <= 1 ? LIMIT_NAMES[name].slice(0, -1) : LIMIT_NAMES[name];
    return `${Number.isInteger(amount) ? formatCount(amount) : amount} ${unit}`;
  });
  const allowed = `Allow ${new Intl.ListFormat('en-GB').format(raised)}`;
  if (!board) return allowed;
  return `${raised.length > 0 ? `${allowed}, and take` : 'Take'} the ${findBoard(board).name}`;
}
