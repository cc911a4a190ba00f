// Shorthand for writing figures down.
import type { Choice } from '../config/configuration';
import type { PublishedFigure, Measure, Tolerance } from '../published';

export const EXACT: Tolerance = { under: 0, over: 0, absolute: true };

export function percent(limit: number): Tolerance {
  return { under: limit, over: limit };
}

export function plusOrMinus(limit: number): Tolerance {
  return { under: limit, over: limit, absolute: true };
}

/** A count of cycles that the model takes from the paper. A run only confirms that it was kept to. */
export function input(
  label: string,
  choice: Choice,
  measure: Measure,
  published: number,
): PublishedFigure {
  return {
    label,
    choice,
    measure,
    unit: 'cycles',
    published,
    tolerance: EXACT,
    basis: 'input',
    reason: 'The model is built to this timing, so agreement is no evidence for it.',
  };
}
