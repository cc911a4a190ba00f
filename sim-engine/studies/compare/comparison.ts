// A comparison is everything that a person chooses on the Compare screen.
import type { Choice } from '../../designs';
import type { Alignment, TimeAxis } from './alignment';

/** What the designs are called, on screen and in a link. */
export const LETTERS = ['A', 'B', 'C', 'D'];
export const FEWEST_DESIGNS = 2;

export const LAYOUTS = ['stacked', 'overlaid'] as const;
export const SCOPES = ['run', 'iteration'] as const;

export interface Comparison {
  designs: Choice[];
  /** Like for like: the designs are kept on one curve and one algorithm. */
  alike: boolean;
  axis: TimeAxis;
  layout: (typeof LAYOUTS)[number];
  alignment: Alignment;
  /** Whether memory ports and buses have lanes. */
  ports: boolean;
  /** What the breakdown totals. */
  scope: (typeof SCOPES)[number];
}

export const USUAL: Omit<Comparison, 'designs'> = {
  alike: false,
  axis: 'cycles',
  layout: 'stacked',
  alignment: { on: 'iteration' },
  ports: false,
  scope: 'run',
};
