// What a drawing of a machine is made of, however it is laid out.
import type { Size } from '../../ui/use-size';

export type Position = [x: number, y: number];

export interface Box extends Size {
  x: number;
  y: number;
}

/** The way to one link of a unit, from a port or from the unit that it is chained to. */
export interface Wire {
  unit: number;
  link: number;
  port?: number;
  style: 'plain' | 'bus' | 'fine';
  points: Position[];
  /** Where a word lies while time stands still, if not halfway. */
  rest?: Position;
}

export interface Layout {
  memories: Box[];
  /** The middle of each port's label. */
  pins: Position[];
  units: Box[];
  sequencer: Box;
  wires: Wire[];
  /** Where a bus branches. */
  junctions: Position[];
  /** The lines from the sequencer to the units, where there is room for them. */
  controls: [Position, Position][];
}

export const MARGIN = 8;
const SEQUENCER_HEIGHT = 20;

/** What the sequencer and the margins take of the height. */
export const FRAME_HEIGHT = 2 * MARGIN + SEQUENCER_HEIGHT;
/** The least slot that can show a name of four letters. */
export const CELL: Size = { width: 29, height: 14 };

export function sequencerBox({ width, height }: Size): Box {
  return {
    x: MARGIN,
    y: height - MARGIN - SEQUENCER_HEIGHT,
    width: width - 2 * MARGIN,
    height: SEQUENCER_HEIGHT,
  };
}

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

function segmentLengths(points: Position[]): number[] {
  return points.slice(1).map(([x, y], i) => Math.hypot(x - points[i][0], y - points[i][1]));
}

export function wireLength({ points }: Wire): number {
  return segmentLengths(points).reduce((sum, length) => sum + length);
}

/** The point at a distance along a wire, from its port. */
export function along({ points }: Wire, distance: number): Position {
  for (const [i, length] of segmentLengths(points).entries()) {
    if (distance <= length && length > 0) {
      const [[x0, y0], [x1, y1]] = [points[i], points[i + 1]];
      return [x0 + ((x1 - x0) * distance) / length, y0 + ((y1 - y0) * distance) / length];
    }
    distance -= length;
  }
  return points.at(-1)!;
}
