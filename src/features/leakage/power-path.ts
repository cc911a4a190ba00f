// A power trace as a curve, at a cost bounded by pixels.
import type { Viewport } from '../../../sim-engine/drawing';

/** The mean, in bits, over some whole cycles. */
export type Mean = (from: number, to: number) => number;

export interface Column {
  from: number;
  to: number;
  bits: number;
}

/** Columns keep to a grid of cycles, so that they do not shimmer as the view scrolls. */
export function columnsOf(mean: Mean, from: number, to: number, cyclesEach: number): Column[] {
  const size = Math.max(1, Math.ceil(cyclesEach));
  const columns: Column[] = [];
  for (let at = Math.floor(from / size) * size; at < to; at += size) {
    const [first, end] = [Math.max(at, Math.floor(from)), Math.min(at + size, Math.ceil(to))];
    columns.push({ from: first, to: end, bits: mean(first, end) });
  }
  return columns;
}

/** Level across each column, as a sampled signal is. */
export function stairs(columns: Column[], viewport: Viewport, y: (bits: number) => number): string {
  const x = (cycle: number): string => viewport.x(cycle).toFixed(1);
  return columns
    .map(({ from, to, bits }, i) => `${i ? 'V' : `M${x(from)} `}${y(bits).toFixed(1)}H${x(to)}`)
    .join('');
}

/** The same, closed along the height `base`. */
export function area(
  columns: Column[],
  viewport: Viewport,
  y: (bits: number) => number,
  base: number,
): string {
  if (columns.length === 0) return '';
  return `${stairs(columns, viewport, y)}V${base}H${viewport.x(columns[0].from).toFixed(1)}z`;
}
