// A comparison is everything that a person chooses on the Compare screen.
import {
  choiceIn,
  sameProcessor,
  type Choice,
  type Configuration,
  type Schedules,
} from '../../designs';
import type { Alignment, TimeAxis } from './alignment';

/** What the designs are called, on screen and in a link. */
export const LETTERS = ['A', 'B', 'C', 'D'];
export const FEWEST_DESIGNS = 2;

export const LAYOUTS = ['stacked', 'overlaid'] as const;
export const SCOPES = ['run', 'iteration'] as const;

/** All of a configuration that decides its timing. The designs run on their task's default inputs. */
export type ComparedDesign = Choice & Pick<Configuration, 'program' | 'schedules'>;

/** Its schedules, unless they were made for other settings, and so do not apply. */
export function savedSchedules(design: ComparedDesign): Schedules | undefined {
  const { schedules } = design;
  return schedules && sameProcessor(schedules.for, design) ? schedules : undefined;
}

export function comparedDesign(configuration: Configuration): ComparedDesign {
  const [{ program }, schedules] = [configuration, savedSchedules(configuration)];
  return {
    ...choiceIn(configuration),
    ...(program !== undefined && { program }),
    ...(schedules && { schedules }),
  };
}

export interface Comparison {
  designs: ComparedDesign[];
  /** Like for like: the designs are kept on one curve, one task and one algorithm. */
  alike: boolean;
  axis: TimeAxis;
  layout: (typeof LAYOUTS)[number];
  alignment: Alignment;
  /** Whether memory ports and buses have lanes. */
  ports: boolean;
  /** What the breakdown totals. */
  scope: (typeof SCOPES)[number];
}

/** A link leaves these out, so they are part of its format. */
export const USUAL: Omit<Comparison, 'designs'> = {
  alike: false,
  axis: 'cycles',
  layout: 'stacked',
  alignment: { on: 'iteration' },
  ports: false,
  scope: 'run',
};
