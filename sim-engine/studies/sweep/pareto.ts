// The axes of the plot, the filters, and the points that nothing beats.
import type { SweepRow } from './rows';

export const AXES = {
  cycles: { label: 'Cycles', unit: '' },
  time: { label: 'Time', unit: 'µs' },
  area: { label: 'Area', unit: 'LUT equivalents' },
  areaTime: { label: 'Area × time', unit: 'LUT equivalents × ms' },
  throughput: { label: 'Throughput', unit: 'results a second' },
  energy: { label: 'Energy', unit: 'µJ' },
};
export type AxisName = keyof typeof AXES;
export const AXIS_NAMES = Object.keys(AXES) as AxisName[];

export interface Filters {
  curve?: string;
  dsps?: number;
  /** In µs. */
  latency?: number;
}

/** A point whose figure is unknown cannot be shown to meet a limit on it. */
export function passes({ candidate, resources, time }: SweepRow, filters: Filters): boolean {
  const within = (value?: number, limit?: number): boolean =>
    limit === undefined || (value !== undefined && value <= limit);
  return (
    (filters.curve ?? candidate.curve) === candidate.curve &&
    within(resources?.dsps, filters.dsps) &&
    within(time, filters.latency)
  );
}

export const hasAxes = (row: SweepRow, ...axes: AxisName[]): boolean =>
  axes.every((axis) => row[axis] !== undefined);

/** Less is better, once throughput is negated. */
const costOf = (row: SweepRow, axis: AxisName): number =>
  (axis === 'throughput' ? -1 : 1) * row[axis]!;

/** From the best on `x` to the best on `y`. Points that tie on both are all kept. */
export function paretoFront(rows: SweepRow[], x: AxisName, y: AxisName): SweepRow[] {
  const sorted = rows
    .filter((row) => hasAxes(row, x, y))
    .sort((a, b) => costOf(a, x) - costOf(b, x) || costOf(a, y) - costOf(b, y));
  const front: SweepRow[] = [];
  for (const row of sorted) {
    const last = front.at(-1);
    const ties = last && last[x] === row[x] && last[y] === row[y];
    if (!last || ties || costOf(row, y) < costOf(last, y)) front.push(row);
  }
  return front;
}
