// Lays several runs along one axis, whose zero is a moment that they have in common.
import type { Operation } from '../../compile';
import {
  blocksOf,
  typicalIteration,
  type Iteration,
  type Outline,
  type Run,
  type Span,
} from '../../simulate';

/** An axis in time counts nanoseconds. */
export const TIME_AXES = ['cycles', 'time'] as const;
export type TimeAxis = (typeof TIME_AXES)[number];

/** An operation by its block's name and its own, which a change of schedule leaves alone. */
export interface OperationName {
  block: string;
  name: string;
}

export type Alignment =
  | { on: 'start' }
  /** The pass that takes this digit of the scalar; without one, a typical pass of the first run. */
  | { on: 'iteration'; digit?: number }
  | { on: 'operation'; digit: number; operation: OperationName };

export interface Traced {
  run: Run;
  outline: Outline;
}

export interface AxisPosition {
  /** The run's cycle at the axis's zero. */
  origin: number;
  /** Cycles for each unit of the axis. */
  rate: number;
  /** The pass that it is aligned on; when aligned on the start, a typical one. */
  pass: Iteration;
  /** The operation that it is aligned on, if it has one to match. */
  row?: number;
}

export type Placed = Traced & AxisPosition;

export interface PassOperation extends OperationName {
  operation: Operation;
  row: number;
}

/** A cycle that went to nanoseconds and back may come home a hair short. */
const ROUNDING = 1e-4;

export const cycleAt = ({ origin, rate }: AxisPosition, at: number): number => origin + at * rate;
export const wholeCycleAt = (placement: AxisPosition, at: number): number =>
  Math.floor(cycleAt(placement, at) + ROUNDING);
export const positionOf = ({ origin, rate }: AxisPosition, cycle: number): number =>
  (cycle - origin) / rate;

const isMain = ({ phase }: Iteration): boolean => phase === 'loop';

/**
 * The passes of the main loop, from the scalar's top digit down. A run may go through a scalar again:
 * a verification's second, or the same one where a person's formula gave Z = 0. Those are left out.
 */
export function passesOf({ iterations }: Outline): Iteration[] {
  const all = iterations.filter(({ of, digit }) => of === 'scalar' && digit);
  // Blinding has a short multiplication of its own.
  const passes = all.some(isMain) ? all.filter(isMain) : all;
  const again = passes.findIndex(
    ({ digit }, i) => i > 0 && digit!.position >= passes[i - 1].digit!.position,
  );
  return again < 0 ? passes : passes.slice(0, again);
}

/** A comb has fewer digits than a ladder has bits, so a run may only have a pass that is near. */
export function passFor(outline: Outline, digit: number): Iteration {
  const distance = (pass: Iteration): number => Math.abs(pass.digit!.position - digit);
  const passes = passesOf(outline);
  if (passes.length === 0) return typicalIteration(outline);
  return passes.reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

/** In order of issue, without the copies that the compiler added. */
export function operationsOf(outline: Outline, pass: Iteration): PassOperation[] {
  return blocksOf(outline, pass).flatMap(({ schedule, firstRow }) =>
    schedule.operations.flatMap((operation, i) =>
      operation.routing
        ? []
        : { block: schedule.name, name: operation.name, operation, row: firstRow + i },
    ),
  );
}

/** By name where a run has that name. Otherwise by rank: the third product against the third. */
function matchOperation(lists: PassOperation[][], wanted: OperationName): (number | undefined)[] {
  const named = lists.map((list) =>
    list.find(({ block, name }) => block === wanted.block && name === wanted.name),
  );
  const first = named.findIndex(Boolean);
  if (first < 0) return [];
  const alike = lists.map((list) =>
    list.filter(({ operation }) => operation.opcode === named[first]!.operation.opcode),
  );
  const rank = alike[first].indexOf(named[first]!);
  return named.map((own, i) => (own ?? alike[i][rank])?.row);
}

export function place<T extends Traced>(
  runs: T[],
  alignment: Alignment,
  axis: TimeAxis,
): (T & AxisPosition)[] {
  const given = alignment.on === 'start' ? undefined : alignment.digit;
  const digit = given ?? typicalIteration(runs[0].outline).digit?.position ?? 0;
  const passes = runs.map(({ outline }) => passFor(outline, digit));
  const rows =
    alignment.on === 'operation'
      ? matchOperation(
          runs.map(({ outline }, i) => operationsOf(outline, passes[i])),
          alignment.operation,
        )
      : [];
  return runs.map((each, i) => {
    const [pass, row] = [passes[i], rows[i]];
    const start = row === undefined ? pass.from : each.run.startOf(row);
    const rate = axis === 'time' ? each.run.processor.clockMHz / 1000 : 1;
    return { ...each, origin: alignment.on === 'start' ? 0 : start, rate, pass, row };
  });
}

/** The stretch of the axis that holds a span of every run: by default, all of it. */
export function axisExtent<T extends Placed>(
  placed: T[],
  spanOf: (each: T) => Span = ({ run }) => ({ from: 0, to: run.cycles }),
): Span {
  return {
    from: Math.min(...placed.map((each) => positionOf(each, spanOf(each).from))),
    to: Math.max(...placed.map((each) => positionOf(each, spanOf(each).to))),
  };
}

/** The nearest clock edge or issue, in any run, after (1) or before (−1) a position. */
export function nextStop(
  placed: Placed[],
  at: number,
  stride: 'cycle' | 'operation',
  direction: 1 | -1,
): number {
  const stops = placed.flatMap((each) => {
    const { run } = each;
    const edge =
      direction > 0
        ? Math.max(0, wholeCycleAt(each, at) + 1)
        : Math.min(run.cycles, Math.ceil(cycleAt(each, at) - ROUNDING) - 1);
    if (edge < 0 || edge > run.cycles) return [];
    if (stride === 'cycle') return positionOf(each, edge);
    const row = direction > 0 ? run.issuedBy(edge - 1) : run.issuedBy(edge) - 1;
    return positionOf(each, row < 0 ? 0 : row < run.rows ? run.startOf(row) : run.cycles);
  });
  if (stops.length === 0) return at;
  return direction > 0 ? Math.min(...stops) : Math.max(...stops);
}
