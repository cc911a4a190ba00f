// A track is one lane of the timeline: a small object that draws a range of cycles.
import type { Activity, Relation } from '../../simulate';
import type { Colour } from '../palette';
import type { Pen } from '../pen';
import type { Viewport } from './viewport';

export interface Frame {
  pen: Pen;
  viewport: Viewport;
  top: number;
  height: number;
  relation: (row: number) => Relation | undefined;
  /** How solid an operation is drawn: less so if something else is selected. */
  alpha: (row: number) => number;
  /** The selected job, at the system's level. */
  job?: number;
}

export interface Hit {
  row?: number;
  /** At the system's level, in place of a row. */
  job?: number;
  title: string;
  detail?: string;
}

export interface Track {
  label: string;
  group: 'outline' | 'unit' | 'memory';
  /** Little happens in it, so it can be thin. */
  quiet?: boolean;
  /** One of very many, so it is too thin for text. */
  slim?: boolean;
  /** Beside its label: how busy it is over the cycles in view. */
  load?(from: number, to: number): number;
  draw(frame: Frame): void;
  /** What is at `cycle`, give or take `slack` cycles. */
  hit(cycle: number, slack: number): Hit | undefined;
  unit?: number;
  /** The names that light it up. */
  parts?: string[];
}

/** Beyond one stretch in this many pixels, stretches merge into a chart of load. */
const PIXELS_PER_STRETCH = 2.5;
const LOAD_COLUMN = 2;

export function isCrowded(activity: Activity, { from, to, left, right }: Viewport): boolean {
  return activity.firstAfter(to) - activity.firstAfter(from) > (right - left) / PIXELS_PER_STRETCH;
}

export function eachInView(
  activity: Activity,
  { from, to }: Viewport,
  visit: (index: number) => void,
): void {
  for (let i = activity.firstAfter(from); i < activity.from.length && activity.from[i] < to; i++)
    visit(i);
}

/** Columns as tall as the load under them, rising from `base`; a negative `height` hangs them. */
export function drawLoad(
  { pen, viewport }: Frame,
  activity: Activity,
  colour: Colour,
  base: number,
  height: number,
): void {
  // Columns keep to a grid of cycles, so that they do not shimmer as the view scrolls.
  const cycles = LOAD_COLUMN / viewport.pixelsPerCycle;
  const first = Math.floor(viewport.from / cycles) * cycles;
  const heights: number[] = [];
  let cycle = first;
  for (let before = activity.before(cycle); cycle < viewport.to; cycle += cycles) {
    const after = activity.before(cycle + cycles);
    heights.push(
      Math.sign(height) * Math.ceil((Math.abs(height) * (after - before)) / cycles - 1e-6),
    );
    before = after;
  }
  pen.columns(colour, Math.round(viewport.x(first)), base, LOAD_COLUMN, heights);
}

/** The row of the stretch at `cycle`, or failing that of one within `slack`. */
export function rowNear(activity: Activity, cycle: number, slack: number): number | undefined {
  const exact = activity.firstAfter(cycle);
  if (activity.from[exact] <= cycle) return activity.row[exact];
  const near = activity.firstAfter(cycle - slack);
  return activity.from[near] <= cycle + slack ? activity.row[near] : undefined;
}
