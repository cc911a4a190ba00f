// One frame of the shared timeline. Each run draws its own tracks, through a viewport of its own.
import { ticks, tickStep } from 'd3-array';
import { formatCount, formatCycles, formatPercent } from '../../../sim-engine/base';
import { UNIT_STATES, unitStateAt, type Activity } from '../../../sim-engine/simulate';
import {
  AXIS_HEIGHT,
  drawLoad,
  eachInView,
  isCrowded,
  timelineViewport,
  Viewport,
  type Frame,
  type Pen,
} from '../../../sim-engine/drawing';
import { cycleAt, LETTERS, positionOf, wholeCycleAt } from '../../../sim-engine/studies';
import { clamp, lengthOf } from '../../session/timeline/window';
import type { ComparisonState } from './comparison';
import type { Compared, Shown } from './shared-axis';
import type { OwnedLane } from './lanes';
import { formatPosition } from './names';

const FLAG_TEXT = { colour: 'panel', bold: true, align: 'center' } as const;

/** The part of the axis's viewport that a run covers, in its own cycles. */
export function viewportOf(each: Compared, axis: Viewport): Viewport | undefined {
  const from = Math.max(0, cycleAt(each, axis.from));
  const to = Math.min(each.run.cycles, cycleAt(each, axis.to));
  if (to <= from) return undefined;
  return new Viewport({ from, to }, axis.x(positionOf(each, from)), axis.x(positionOf(each, to)));
}

function drawLetter(pen: Pen, owner: number, x: number, y: number): void {
  const side = 13 * pen.zoom;
  pen.bar('ink', x, y - side / 2, side, side);
  pen.text(LETTERS[owner], x + side / 2, y, FLAG_TEXT);
}

interface Flag {
  text: string;
  left: number;
  width: number;
  colour: 'cursor' | 'accent';
}

/** The labels of the cursor and of the measured range, where those are in view. */
function flagsOf(
  pen: Pen,
  viewport: Viewport,
  { axis }: Shown,
  { cursor, range }: ComparisonState,
): Flag[] {
  const { from, to, left, right } = viewport;
  const textOf = (at: number): string => formatPosition(at, axis, (to - from) / 200);
  const flags: Flag[] = [];
  const raise = (text: string, centre: number, colour: Flag['colour']): void => {
    const width = pen.measure(text, FLAG_TEXT) + 12;
    let x = clamp(centre - width / 2, left, right - width);
    const other = flags.find((flag) => x < flag.left + flag.width && flag.left < x + width);
    if (other) {
      const after = other.left + other.width + 2;
      x = after + width <= right ? after : other.left - 2 - width;
    }
    flags.push({ text, left: x, width, colour });
  };
  if (cursor >= from && cursor <= to) raise(textOf(cursor), viewport.x(cursor), 'cursor');
  if (range && range.to >= from && range.from <= to) {
    const [x, width] = viewport.clip(range.from, range.to);
    const length = lengthOf(range);
    raise(axis === 'cycles' ? formatCycles(length) : textOf(length), x + width / 2, 'accent');
  }
  return flags;
}

/** The ticks, and the flags, to which their labels give way. */
function drawAxis(pen: Pen, viewport: Viewport, { axis }: Shown, flags: Flag[]): void {
  const { from, to, left, right } = viewport;
  const height = AXIS_HEIGHT * pen.zoom;
  const count = (right - left) / (120 * pen.zoom);
  for (const at of ticks(from, to, count)) {
    if (axis === 'cycles' && !Number.isInteger(at)) continue;
    const x = Math.round(viewport.x(at));
    const label = formatPosition(at, axis, tickStep(from, to, count));
    const end = x + 8 + pen.measure(label, { colour: 'muted' });
    pen.fill('strong-line', x, height / 4, 1, (3 * height) / 4);
    if (end < right && flags.every((flag) => x > flag.left + flag.width || end < flag.left))
      pen.text(label, x + 4, height / 2, { colour: 'muted' });
  }
  for (const flag of flags) {
    pen.bar(flag.colour, flag.left, 2, flag.width, height - 4);
    pen.text(flag.text, flag.left + flag.width / 2, height / 2, FLAG_TEXT);
  }
}

/** Shades a whole band while one unit works, so that its work shows through the others' gaps. */
function drawShadow(frame: Frame, activity: Activity): void {
  const { pen, viewport, top, height } = frame;
  if (isCrowded(activity, viewport))
    return drawLoad(frame, activity, 'line', top + height - 1, height - 2);
  eachInView(activity, viewport, (i) => {
    const [x, width] = viewport.clip(activity.from[i], activity.to[i]);
    pen.fill('faint', x, top + 1, Math.max(0.5, width - 1), height - 2, 0.25);
  });
}

function frameOf(pen: Pen, viewport: Viewport, lane: OwnedLane, aligned?: number): Frame {
  const relation: Frame['relation'] = (row) => (row === aligned ? 'selected' : undefined);
  return { pen, viewport, top: lane.top, height: lane.height, relation, alpha: () => 1 };
}

/** Where a run is at the cursor, and why a multiplier is idle there, if one is; the longest text first. */
function progressOf(each: Compared, cursor: number): string[] {
  const cycle = wholeCycleAt(each, cursor);
  if (cycle < 0) return ['not yet started'];
  if (cycle >= each.run.cycles)
    return [each.outcome.cycles > each.run.cycles ? 'its core has finished' : 'finished'];
  const { machine, outline } = each;
  const [idle] = machine.units.flatMap(({ purpose, name }, unit) => {
    const state =
      purpose === 'multiplier' ? unitStateAt(machine, outline, unit, cycle).state : 'busy';
    return state === 'busy' ? [] : `${name}: ${UNIT_STATES[state]} · `;
  });
  const place = `cycle ${formatCount(cycle)}`;
  return idle ? [idle + place, place] : [place];
}

const TITLE_TEXT = { colour: 'ink', bold: true } as const;

/** As much of a title as fits. */
function shortened(pen: Pen, title: string, room: number): string {
  let text = title;
  for (let kept = title.length - 1; kept > 0 && pen.measure(text, TITLE_TEXT) > room; kept -= 2)
    text = `${title.slice(0, kept).trimEnd()}…`;
  return text;
}

export function drawComparison(
  pen: Pen,
  shown: Shown,
  titles: string[],
  sections: OwnedLane[][],
  state: ComparisonState,
): void {
  const { width, height } = pen.size;
  const axis = timelineViewport(state, width, pen.zoom);
  const viewports = shown.runs.map((each) => viewportOf(each, axis));
  const overlaid = shown.layout === 'overlaid';
  const lanes = sections.flat();
  const [margin, strip] = [12 * pen.zoom, AXIS_HEIGHT * pen.zoom];
  pen.fill('panel', 0, 0, width, height);
  pen.text(shown.axis === 'time' ? 'Time' : 'Cycles', margin, strip / 2, { colour: 'muted' });
  pen.text('busy', axis.left - 8, strip / 2, { colour: 'muted', align: 'right' });

  lanes.forEach(({ track, top, height: tall }, i) => {
    const [y, viewport] = [top + tall / 2, viewports[track.owner]];
    const bold = track.group === 'unit' && !track.quiet;
    if (overlaid) {
      if (track.band !== lanes[i - 1]?.track.band) pen.fill('line', 0, top, width, 1);
      drawLetter(pen, track.owner, margin / 2, y);
    }
    const x = overlaid ? 2 * margin : margin;
    pen.text(track.label, x, y, { colour: bold ? 'ink' : 'muted', bold });
    const load = viewport && track.load?.(viewport.from, viewport.to);
    if (load) pen.text(formatPercent(load), axis.left - 8, y, { colour: 'muted', align: 'right' });
  });

  pen.clipped(axis.left, axis.right - axis.left, () => {
    const visible = lanes.flatMap((lane) => {
      const [viewport, each] = [viewports[lane.track.owner], shown.runs[lane.track.owner]];
      return viewport ? { ...lane, frame: frameOf(pen, viewport, lane, each.row) } : [];
    });
    for (const { track, frame } of visible) {
      const { left, right } = frame.viewport;
      if (track.group !== 'outline')
        pen.fill('sunken', left, frame.top + 1, right - left, frame.height - 2);
    }
    for (const { track, frame } of visible) {
      const band = lanes.filter((lane) => lane.track.band === track.band);
      if (!track.shadow || band.length < 2) continue;
      const [{ top }, last] = [band[0], band.at(-1)!];
      drawShadow({ ...frame, top, height: last.top + last.height - top }, track.shadow);
    }
    for (const { track, frame } of visible) track.draw(frame);
    for (const section of sections) {
      const [{ top }, last] = [section[0], section.at(-1)!];
      const tall = last.top + last.height - top;
      if (shown.alignment.on !== 'start') pen.fill('ink', axis.x(0) - 0.5, top, 1, tall, 0.6);
      if (state.range) {
        const [x, wide] = axis.clip(state.range.from, state.range.to);
        pen.fill('accent', x, top, wide, tall, 0.13);
        for (const edge of [x, x + wide - 1]) pen.fill('accent', edge, top, 1, tall);
      }
      pen.fill('cursor', axis.x(state.cursor) - 1, top, 2, tall);
    }
    drawAxis(pen, axis, shown, flagsOf(pen, axis, shown, state));
  });

  if (overlaid) return;
  sections.forEach(([{ top }], owner) => {
    const y = top - strip / 2;
    pen.fill('line', 0, Math.round(top - strip), width, 1);
    drawLetter(pen, owner, margin, y + 1);
    const left = margin + 20 * pen.zoom;
    const roomBeside = (text: string): number =>
      axis.right - pen.measure(text, { colour: 'muted' }) - margin - left;
    const texts = progressOf(shown.runs[owner], state.cursor);
    // A long title gives way to the reason for a wait, but the design's name does not.
    const name = pen.measure(titles[owner].split(' · ')[0], TITLE_TEXT) + margin;
    const progress = texts.find((text) => roomBeside(text) >= name) ?? texts.at(-1)!;
    pen.text(shortened(pen, titles[owner], roomBeside(progress)), left, y + 1, TITLE_TEXT);
    pen.text(progress, axis.right, y + 1, { colour: 'muted', align: 'right' });
  });
}
