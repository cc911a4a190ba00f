// Pens, timelines and the files that a trace is saved as.
export { csvOf } from './exports/csv';
export { perfettoOf } from './exports/perfetto';
export { COLOUR_NAMES, PALETTES, type Colour, type Palette } from './palette';
export {
  CORNER_RADIUS,
  FONT_SIZE,
  Pen,
  type LineStyle,
  type Rectangle,
  type Size,
  type TextStyle,
} from './pen';
export { portId, sequencerNames, unitNames } from './part-names';
export { SvgPen } from './svg-pen';
export {
  BASELINE_DROP,
  clip,
  escapeXml,
  FONT_FAMILIES,
  rounded,
  svgDocument,
  tag,
  type Attributes,
} from './svg';
export { cursorX, drawCursor } from './timeline/cursor';
export { drawTimeline, timelineViewport } from './timeline/draw-timeline';
export { timelineFigure } from './timeline/figure';
export { groupAt, hexWord, kindAt, textAt, wordMoved } from './timeline/instruction-text';
export { isServed, JOB_STAGES } from './timeline/job-stages';
export { AXIS_HEIGHT, layOutLanes, totalHeight, tracksOf, type Lane } from './timeline/lanes';
export { systemTracks } from './timeline/system-tracks';
export {
  drawLoad,
  eachInView,
  isCrowded,
  type Frame,
  type Hit,
  type Track,
} from './timeline/track';
export { Viewport } from './timeline/viewport';
