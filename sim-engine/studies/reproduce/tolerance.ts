import type { PublishedFigure } from '../../designs';

/** So that a figure exactly at its limit is not failed by the rounding of a division. */
const ROUNDING = 1e-9;

/** Durations differ in per cent. Counts, shares and what has an absolute tolerance differ in their own unit. */
export function isAbsolute({ tolerance, unit }: PublishedFigure): boolean {
  return tolerance ? tolerance.absolute === true : unit === '' || unit === '%';
}

/** The number that ours stands beside. */
export const referenceOf = ({ published, measured }: PublishedFigure): number | undefined =>
  published ?? measured;

/** Ours less that number, in the terms of its tolerance. */
export function differenceOf(figure: PublishedFigure, simulated: number): number | undefined {
  const reference = referenceOf(figure);
  if (reference === undefined) return undefined;
  return isAbsolute(figure) ? simulated - reference : 100 * (simulated / reference - 1);
}

/** Undefined if there is no tolerance to meet. */
export function isWithinTolerance(figure: PublishedFigure, simulated: number): boolean | undefined {
  const difference = differenceOf(figure, simulated);
  if (difference === undefined || !figure.tolerance) return undefined;
  const { under, over } = figure.tolerance;
  return difference >= -under - ROUNDING && difference <= over + ROUNDING;
}
