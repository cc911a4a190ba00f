import { countUpTo, type Run } from './run';
import type { Outline } from './outline';

export const STRIDES = ['cycle', 'operation', 'iteration', 'phase'] as const;
export type Stride = (typeof STRIDES)[number];

export interface Position {
  cycle: number;
  /** The selected operation. */
  row?: number;
}

/** One stride forward (1) or back (−1). Operations that start together are visited one by one. */
export function stepFrom(
  run: Run,
  outline: Outline,
  from: Position,
  stride: Stride,
  direction: 1 | -1,
): Position {
  const cycle = Math.floor(from.cycle);
  if (stride === 'cycle')
    return { ...from, cycle: Math.max(0, Math.min(run.cycles, cycle + direction)) };
  if (stride === 'operation') {
    const onSelected = from.row !== undefined && run.startOf(from.row) === cycle;
    const ahead = run.issuedBy(cycle - 1);
    const row = onSelected ? from.row! + direction : direction > 0 ? ahead : ahead - 1;
    if (row < 0 || row >= run.rows) return { cycle: row < 0 ? 0 : run.cycles };
    return { cycle: run.startOf(row), row };
  }
  const spans = stride === 'phase' ? outline.phases : outline.iterations;
  const begun = (by: number): number => countUpTo(spans.length, (i) => spans[i].from, by);
  if (direction > 0) return { cycle: spans[begun(cycle)]?.from ?? run.cycles };
  return { cycle: spans[begun(cycle - 1) - 1]?.from ?? 0 };
}
