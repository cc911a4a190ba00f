// Sorts one iteration's operations into a few lanes, so that any machine fits on a card.
import { busyWindow, type Machine } from '../../../sim-engine/model';
import type { Executed, Span } from '../../../sim-engine/simulate';

/** In cycles. From `taken` to `to` its unit is free again, and it is still in the pipeline. */
export interface Bar extends Span {
  taken: number;
  executed: Executed;
  /** It is a host's transfer for the operation, and not the operation itself. */
  moving?: boolean;
}

export interface Lane {
  name: string;
  /** Bars that overlap in time lie in different rows. */
  rows: Bar[][];
}

/** With more units than this, all but the multipliers share a lane with their like. */
const MOST_LANES = 5;
/** How much wider a product is drawn than the gates that share its cycle. */
const PRODUCT_WEIGHT = 4;
/** The part of a cycle left clear at each end, so that the cycles stand apart. */
const CYCLE_MARGIN = 0.03;

function plainBars(operations: Executed[]): Bar[] {
  return operations.map((executed) => {
    const { start, end, timing } = executed;
    const busy = busyWindow(timing);
    const taken = start + busy.to;
    return {
      from: start + busy.from,
      taken,
      to: timing.busy ? taken : Math.max(end, taken),
      executed,
    };
  });
}

/** Operations that share a cycle divide it, in the order in which values flow through them. */
function chainedBars(operations: Executed[]): Bar[] {
  const depths = new Map<number, Span>();
  for (const { row, firstRow, start, operation, timing } of operations) {
    const feeds = operations.filter(
      (other) => other.start === start && operation.producers.includes(other.row - firstRow),
    );
    const from = Math.max(0, ...feeds.map((other) => depths.get(other.row)?.to ?? 0));
    depths.set(row, { from, to: from + (timing.opcode === 'mul' ? PRODUCT_WEIGHT : 1) });
  }
  return operations.map((executed) => {
    const sharing = operations.filter(({ start }) => start === executed.start);
    const deepest = Math.max(...sharing.map(({ row }) => depths.get(row)!.to));
    const at = (depth: number): number =>
      executed.start + CYCLE_MARGIN + ((1 - 2 * CYCLE_MARGIN) * depth) / deepest;
    const { from, to } = depths.get(executed.row)!;
    return { from: at(from), taken: at(to), to: at(to), executed };
  });
}

function intoRows(bars: Bar[]): Bar[][] {
  const rows: Bar[][] = [];
  for (const bar of bars.toSorted((a, b) => a.from - b.from)) {
    const free = rows.find((row) => row.at(-1)!.to <= bar.from);
    if (free) free.push(bar);
    else rows.push([bar]);
  }
  return rows;
}

export function lanesOf(machine: Machine, operations: Executed[]): Lane[] {
  const bars = (machine.sequencer.issue === 'chained' ? chainedBars : plainBars)(operations);
  const units = [...new Set(operations.map(({ issue }) => issue.unit))].sort((a, b) => a - b);
  const isMultiplier = (unit: number): boolean => machine.units[unit].purpose === 'multiplier';
  const laneName = (unit: number): string => {
    const { name } = machine.units[unit];
    return units.length <= MOST_LANES || isMultiplier(unit) ? name : name.replace(/ \d+$/, 's');
  };
  const ordered = units.toSorted((a, b) => Number(isMultiplier(b)) - Number(isMultiplier(a)));
  const lanes = [...new Set(ordered.map(laneName))].map((name) => ({
    name,
    rows: intoRows(bars.filter(({ executed }) => laneName(executed.issue.unit) === name)),
  }));
  const transfers = operations.flatMap((executed) =>
    (executed.timing.host ?? []).flatMap(({ kind, from, to }) =>
      kind === 'transfer'
        ? {
            from: executed.start + from,
            taken: executed.start + to,
            to: executed.start + to,
            executed,
            moving: true,
          }
        : [],
    ),
  );
  return transfers.length > 0
    ? [...lanes, { name: 'Transfers', rows: intoRows(transfers) }]
    : lanes;
}
