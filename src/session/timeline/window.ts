// The stretch of an axis that a timeline shows.
import type { Span } from '../../../sim-engine/simulate';

export interface Scale {
  extent: Span;
  /** The length of one cycle along the axis; of the shortest, where several clocks share it. */
  cycle: number;
  /** The axis counts cycles, so a cursor at rest stands on a whole one. */
  whole: boolean;
}

const NARROWEST_CYCLES = 2;
const MARGIN = 0.015;

export const lengthOf = ({ from, to }: Span): number => to - from;

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** The nearest window that lies within the axis and is not too narrow to draw. */
export function windowWithin({ extent, cycle }: Scale, from: number, length: number): Span {
  const kept = Math.min(lengthOf(extent), Math.max(NARROWEST_CYCLES * cycle, length));
  const start = clamp(from, extent.from, extent.to - kept);
  return { from: start, to: start + kept };
}

export function windowAround(scale: Scale, span: Span): Span {
  const margin = MARGIN * lengthOf(span);
  return windowWithin(scale, span.from - margin, lengthOf(span) + 2 * margin);
}
