// One frame of the timeline: axis, lanes, labels, and what lies over them.
import { ticks } from 'd3-array';
import { formatCount, formatCycles, formatPercent, formatTime } from '../../base';
import { producersOf, relationsTo, type Level, type Recording, type Span } from '../../simulate';
import { cursorX, drawCursor } from './cursor';
import { extentOf } from './extent';
import { AXIS_HEIGHT, GUTTER, type Lane } from './lanes';
import type { Pen } from '../pen';
import { Viewport } from './viewport';

/** What one frame shows. At the system's level, times are those of the whole stream. */
export interface TimelineView {
  recording?: Recording;
  level: Level;
  window: Span;
  cursor?: number;
  playing?: boolean;
  /** A row of the trace. */
  selected?: number;
  job?: number;
  range?: Span;
}

const RIGHT_MARGIN = 10;
const UNRELATED_ALPHA = 0.45;
/** A value that hundreds of operations read would bury the chart in arrows. */
const MOST_ARROWS = 12;
const LABEL_GAP = 4;
const LOAD_TEXT = { colour: 'muted', align: 'right' } as const;
const FLAG_TEXT = { colour: 'panel', bold: true, align: 'center' } as const;

export function timelineViewport(
  { window }: Pick<TimelineView, 'window'>,
  width: number,
  zoom: number,
): Viewport {
  return new Viewport(window, Math.round(GUTTER * zoom), width - RIGHT_MARGIN);
}

interface TimelineFlag {
  text: string;
  x: number;
  width: number;
  colour: 'cursor' | 'accent';
}

function rangeInView(viewport: Viewport, { range }: TimelineView): TimelineView['range'] {
  return range && range.to >= viewport.from && range.from <= viewport.to ? range : undefined;
}

/** The labels on the axis of the cursor and of the measured range, where those are in view. */
function flagsOf(pen: Pen, viewport: Viewport, state: TimelineView): TimelineFlag[] {
  const flags: TimelineFlag[] = [];
  const raise = (text: string, centre: number, colour: TimelineFlag['colour']): void => {
    const width = pen.measure(text, FLAG_TEXT) + 12;
    let x = Math.max(viewport.left, Math.min(viewport.right - width, centre - width / 2));
    // The range's flag steps aside for the cursor's.
    const [other] = flags;
    if (other && x < other.x + other.width && other.x < x + width) {
      const after = other.x + other.width + 2;
      x = after + width <= viewport.right ? after : Math.max(viewport.left, other.x - 2 - width);
    }
    flags.push({ text, x, width, colour });
  };
  const { cursor, playing } = state;
  const x = cursor === undefined ? undefined : cursorX(viewport, cursor, playing);
  const range = rangeInView(viewport, state);
  if (x !== undefined) raise(formatCount(Math.floor(cursor!)), x, 'cursor');
  if (range) {
    const [left, width] = viewport.clip(range.from, range.to);
    const cycles = range.to - range.from;
    const time = formatTime(cycles, state.recording!.processor.clockMHz);
    raise(`${formatCycles(cycles)} · ${time}`, left + width / 2, 'accent');
  }
  return flags;
}

function ticksOf(pen: Pen, viewport: Viewport): { cycle: number; x: number }[] {
  const count = Math.min(
    (viewport.right - viewport.left) / (120 * pen.zoom),
    viewport.to - viewport.from,
  );
  return ticks(viewport.from, viewport.to, count)
    .filter(Number.isInteger)
    .map((cycle) => ({ cycle, x: Math.round(viewport.x(cycle)) }));
}

/** A tick's label gives way to a flag. */
function drawTickLabels(pen: Pen, viewport: Viewport, flags: TimelineFlag[]): void {
  for (const { cycle, x } of ticksOf(pen, viewport)) {
    const text = formatCount(cycle);
    const wide = pen.measure(text, { colour: 'muted' });
    const clear = flags.every((flag) => x > flag.x + flag.width || x + wide + 8 < flag.x);
    if (clear && x + 4 + wide < viewport.right) {
      pen.text(text, x + 4, (AXIS_HEIGHT * pen.zoom) / 2, { colour: 'muted' });
    }
  }
}

function drawLabels(pen: Pen, viewport: Viewport, lanes: Lane[]): void {
  const [left, right] = [12 * pen.zoom, viewport.left - 8];
  pen.text('Cycle', left, (AXIS_HEIGHT * pen.zoom) / 2, { colour: 'muted' });
  pen.text('busy', right, (AXIS_HEIGHT * pen.zoom) / 2, { colour: 'muted', align: 'right' });
  for (const { track, top, height } of lanes) {
    const y = top + height / 2;
    const unit = track.group === 'unit' && !track.quiet;
    const style = { colour: unit ? 'ink' : 'muted', bold: unit } as const;
    const load = track.label && track.load?.(viewport.from, viewport.to);
    const busy = load ? formatPercent(load) : '';
    const room = right - left - (busy ? pen.measure(busy, LOAD_TEXT) + LABEL_GAP * pen.zoom : 0);
    pen.text(pen.shortened(track.label, room, style), left, y, style);
    if (busy) pen.text(busy, right, y, LOAD_TEXT);
  }
}

/** Arrows from the selection's operands and to its consumers, and a dotted line for its wait. */
function drawDependencies(
  pen: Pen,
  viewport: Viewport,
  lanes: Lane[],
  recording: Recording,
  row: number,
): void {
  const { run, contents, machine } = recording;
  // A pipelined unit has several lanes: work enters by the first, and leaves by the last.
  const middle = (unit: number, end: 0 | -1): number => {
    const { top, height } = lanes.filter(({ track }) => track.unit === unit).at(end)!;
    return top + height / 2;
  };
  const x = (cycle: number): number => Math.max(0, viewport.x(cycle));
  const style = { colour: 'ink', weight: 1.25 } as const;
  const arrows = [
    ...producersOf(recording, row).map((producer) => [producer, row]),
    ...contents.consumers(row, MOST_ARROWS).map((consumer) => [row, consumer]),
  ];
  for (const [from, to] of arrows.map((pair) => pair.map((each) => run.executed(each)))) {
    if (from.end < viewport.from || to.start > viewport.to) continue;
    const [x0, y0, x1, y1] = [
      x(extentOf(machine, from).to) - 3,
      middle(from.issue.unit, -1),
      x(extentOf(machine, to).from) + 2,
      middle(to.issue.unit, 0),
    ];
    const bend = Math.min(40, Math.max(10, (x1 - x0) / 2));
    // Along one lane the arrow arches, so that it does not strike through the labels between.
    const lift = y0 === y1 && x1 - x0 > 12 ? 16 * pen.zoom : 0;
    pen.line(`M${x0} ${y0}C${x0 + bend} ${y0 - lift} ${x1 - bend} ${y1 - lift} ${x1} ${y1}`, style);
    const dot = `M${x0 - 2.5} ${y0}a2.5 2.5 0 0 0 5 0a2.5 2.5 0 0 0 -5 0`;
    pen.shape('ink', `${dot}M${x1 + 4} ${y1}l-7 -3.5v7z`);
  }
  const { start, operation, issue } = run.executed(row);
  if (!operation.wait) return;
  const { top, height } = lanes.find(({ track }) => track.unit === issue.unit)!;
  const ready = x(start - operation.start + operation.wait.operandsReady);
  pen.line(`M${ready} ${top + height - 0.5}H${x(start)}`, { ...style, dash: [2, 3] });
}

function drawFlag(pen: Pen, { text, x, width, colour }: TimelineFlag): void {
  const height = AXIS_HEIGHT * pen.zoom;
  pen.bar(colour, x, 2, width, height - 4);
  pen.text(text, x + width / 2, height / 2, FLAG_TEXT);
}

function drawMarks(pen: Pen, viewport: Viewport, lanes: Lane[], state: TimelineView): void {
  const { height } = pen.size;
  const range = rangeInView(viewport, state);
  const top = lanes.find(({ track }) => track.group !== 'outline')?.top;
  if (state.cursor !== undefined) drawCursor(pen, viewport, state.cursor, state.playing, top);
  if (!range) return;
  const [left, width] = viewport.clip(range.from, range.to);
  pen.fill('accent', left, 0, width, height, 0.13);
  for (const edge of [left, left + width - 1]) pen.fill('accent', edge, 0, 1, height);
}

const LEAST_FRAMED = 16;

/** One frame goes round lit lanes that follow each other. */
function drawSpotlight(pen: Pen, viewport: Viewport, lanes: Lane[]): void {
  let from: number | undefined;
  lanes.forEach(({ lit, top, height }, i) => {
    if (!lit) return;
    from ??= top;
    if (lanes[i + 1]?.lit) return;
    const tall = top + height - from;
    // A frame would strike through the name of a thin lane, so that gets a wash and a bar.
    if (tall >= LEAST_FRAMED) pen.outline('spotlight', 5, from, viewport.right - 2, tall, 2.5);
    else {
      pen.fill('spotlight', 4, from, viewport.right, tall, 0.18);
      pen.fill('spotlight', 4, from, 4, tall);
    }
    from = undefined;
  });
}

/** All that stays as it is while the cursor moves. */
function drawLanes(pen: Pen, viewport: Viewport, lanes: Lane[], state: TimelineView): void {
  const { width, height } = pen.size;
  const recording = state.recording!;
  const chosen = state.selected === undefined ? undefined : recording.run.executed(state.selected);
  const selected =
    chosen && chosen.end > viewport.from && chosen.start < viewport.to ? chosen.row : undefined;
  const relation = relationsTo(recording, selected);
  const wide = viewport.right - viewport.left;

  pen.fill('panel', 0, 0, width, height);
  drawLabels(pen, viewport, lanes);
  pen.clipped(viewport.left, wide, () => {
    for (const { track, top, height: tall } of lanes) {
      if (track.group !== 'outline') pen.fill('sunken', viewport.left, top + 1, wide, tall - 2);
    }
    for (const { x } of ticksOf(pen, viewport))
      pen.fill('line', x, (AXIS_HEIGHT * pen.zoom) / 4, 1, height);
    for (const { track, top, height: tall } of lanes) {
      const lit = (row: number): boolean =>
        track.group === 'unit' ? !!relation(row) : row === selected;
      const alpha = (row: number): number =>
        selected === undefined || lit(row) ? 1 : UNRELATED_ALPHA;
      track.draw({ pen, viewport, top, height: tall, relation, alpha, job: state.job });
    }
    if (selected !== undefined) drawDependencies(pen, viewport, lanes, recording, selected);
  });
  drawSpotlight(pen, viewport, lanes);
}

export function drawTimeline(pen: Pen, lanes: Lane[], state: TimelineView): void {
  const { recording, window, selected, job } = state;
  const viewport = timelineViewport(state, pen.size.width, pen.zoom);
  pen.backdrop([recording, lanes, window.from, window.to, selected, job], () =>
    drawLanes(pen, viewport, lanes, state),
  );
  pen.clipped(viewport.left, viewport.right - viewport.left, () => {
    const flags = flagsOf(pen, viewport, state);
    drawTickLabels(pen, viewport, flags);
    drawMarks(pen, viewport, lanes, state);
    for (const flag of flags) drawFlag(pen, flag);
  });
}
