// Signals as a logic analyser draws them: a bit as a line, and a word as a row of cells.
import { ticks } from 'd3-array';
import { abridge, formatCount } from '../../../sim-engine/base';
import {
  changesAt,
  formatValue,
  lowWordAt,
  mattersAt,
  valueAt,
  type Samples,
  type WaveSignal,
} from '../../../sim-engine/hardware';
import type { Pen, Viewport } from '../../../sim-engine/drawing';

/** In pixels, before the page's zoom. WaveChart.module.css gives its rows the same. */
export const ROW_HEIGHT = 17;
const INSET = 2.5;
const SLOPE = 2.5;
/** With less room than this a long value shows only its end, and with less than that nothing. */
const [BOTH_ENDS, LOW_END] = [7, 3];
const VALUE_TEXT = { colour: 'ink', mono: true } as const;
const FLAG_TEXT = { colour: 'panel', bold: true, align: 'center' } as const;

interface Row {
  pen: Pen;
  viewport: Viewport;
  samples: Samples;
  signal: WaveSignal;
  high: number;
  low: number;
}

/** Each stretch of the view in which a signal keeps its value, and either matters or does not. */
function* stretchesOf({ viewport, samples, signal }: Row): Generator<[from: number, to: number]> {
  const end = Math.min(viewport.to, samples.to);
  let from = Math.max(viewport.from, samples.from);
  for (let cycle = from + 1; cycle <= end; cycle++) {
    const same =
      cycle < end &&
      !changesAt(samples, signal, cycle) &&
      mattersAt(samples, signal, cycle) === mattersAt(samples, signal, from);
    if (same) continue;
    yield [from, cycle];
    from = cycle;
  }
}

function drawBit(row: Row): void {
  const { pen, viewport, samples, signal, high, low } = row;
  let [line, area] = ['', ''];
  for (const [from, to] of stretchesOf(row)) {
    const [left, right] = [viewport.x(from), viewport.x(to)];
    const y = lowWordAt(samples, signal, from) ? high : low;
    line += `${line ? 'V' : `M${left} `}${y}H${right}`;
    if (y === high) area += `M${left} ${low}V${high}H${right}V${low}z`;
  }
  if (area) pen.shape(signal.kind ?? 'accent', area, signal.kind ? 0.85 : 0.18);
  if (line) pen.line(line, { colour: signal.kind ? 'muted' : 'accent', weight: 1.25 });
}

function drawWord(row: Row): void {
  const { pen, viewport, samples, signal, high, low } = row;
  const middle = (high + low) / 2;
  const paths = { live: '', idle: '' };
  const labels: (() => void)[] = [];
  const digit = pen.measure('0', VALUE_TEXT);
  for (const [from, to] of stretchesOf(row)) {
    const [left, right] = [viewport.x(from), viewport.x(to)];
    const matters = mattersAt(samples, signal, from);
    const slope = Math.min(SLOPE, (right - left) / 2);
    paths[matters ? 'live' : 'idle'] +=
      `M${left} ${middle}L${left + slope} ${high}H${right - slope}L${right} ${middle}L${right - slope} ${low}H${left + slope}z`;
    const room = Math.floor((right - left - 4) / digit);
    if (room < 1) continue;
    const text = formatValue(signal, valueAt(samples, signal, from));
    const short = text.replace(/^0+(?=.)/, '');
    const part = room >= BOTH_ENDS ? abridge(text, room) : `…${text.slice(1 - room)}`;
    const choices = [text, short, ...(room >= LOW_END ? [part] : [])];
    const style = { ...VALUE_TEXT, colour: matters ? 'ink' : 'faint' } as const;
    labels.push(() => pen.label(choices, left, right - left, middle, style));
  }
  if (paths.idle) pen.line(paths.idle, { colour: 'strong-line', weight: 1 });
  if (paths.live) {
    pen.shape('accent', paths.live, 0.1);
    pen.line(paths.live, { colour: 'accent', weight: 1 });
  }
  for (const write of labels) write();
}

function ticksOf({ from, to, left, right }: Viewport, pixelsEach: number): number[] {
  return ticks(from, to, Math.min(to - from, (right - left) / pixelsEach)).filter(Number.isInteger);
}

function drawCursor(pen: Pen, viewport: Viewport, cycle: number): void {
  const width = Math.max(2, viewport.pixelsPerCycle);
  pen.fill('cursor', viewport.x(cycle), 0, width, pen.size.height, width > 6 ? 0.12 : 0.7);
}

/** `groups` are drawn one under another, with a rule between them. */
export function drawWaves(
  pen: Pen,
  viewport: Viewport,
  groups: WaveSignal[][],
  samples: Samples | undefined,
  cycle: number,
): void {
  const { width, height } = pen.size;
  const pitch = ROW_HEIGHT * pen.zoom;
  pen.fill('panel', 0, 0, width, height);
  for (const tick of ticksOf(viewport, 24))
    pen.fill('line', Math.round(viewport.x(tick)), 0, 1, height, 0.6);
  drawCursor(pen, viewport, cycle);
  let top = 0;
  for (const signals of groups) {
    pen.fill('line', 0, Math.round(top), width, 1);
    for (const signal of signals) {
      const [high, low] = [Math.round(top) + INSET, Math.round(top + pitch) - INSET + 1];
      if (samples)
        (signal.bits > 1 ? drawWord : drawBit)({ pen, viewport, samples, signal, high, low });
      top += pitch;
    }
  }
}

/** The cursor's flag, and those ticks that it leaves room for. */
export function drawAxis(pen: Pen, viewport: Viewport, cycle: number): void {
  const { width, height } = pen.size;
  const text = formatCount(cycle);
  const wide = pen.measure(text, FLAG_TEXT) + 12;
  const flag = Math.max(0, Math.min(width - wide, viewport.x(cycle + 0.5) - wide / 2));
  pen.fill('panel', 0, 0, width, height);
  for (const tick of ticksOf(viewport, 1.6 * wide + 20)) {
    const [x, label] = [Math.round(viewport.x(tick)), formatCount(tick)];
    const end = x + 6 + pen.measure(label, { colour: 'muted' });
    pen.fill('strong-line', x, height / 4, 1, height);
    if (end < width && (x > flag + wide || end < flag))
      pen.text(label, x + 4, height / 2, { colour: 'muted' });
  }
  pen.bar('cursor', flag, 1, wide, height - 2);
  pen.text(text, flag + wide / 2, height / 2, FLAG_TEXT);
}
