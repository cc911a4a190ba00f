// The colour and the shape of each series of a plot.
import {
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from 'd3-shape';

const SHAPES = [
  symbolCircle,
  symbolSquare,
  symbolTriangle,
  symbolDiamond,
  symbolCross,
  symbolStar,
  symbolWye,
];
/** tokens.css has this many. It shares no factor with the number of shapes, so pairs do not repeat. */
export const COLOURS = 6;
/** Square pixels, at a root font size of 16. */
const MARK_AREA = 52;

export interface Series {
  label: string;
  className: string;
  path: string;
}

export const seriesAt = (label: string, i: number): Series => ({
  label,
  className: `series-${i % COLOURS}`,
  path: symbol(SHAPES[i % SHAPES.length], MARK_AREA)()!,
});
