// A lane that is drawn from executed instructions: their load from afar, and closer a bar for each.
import type { OperationKind } from '../../model';
import { Log, type Replay, type Retired, type Timed } from '../../simulate';
import type { Frame, Hit, Track } from './track';
import { kindAt } from './instruction-text';

/** A wider view would have to be executed again for every frame. */
const WIDEST_REPLAY = 60_000;
export const BARS_FROM_PIXELS = 2.5;
const COLUMN_PIXELS = 2;
const PALE = 0.45;

interface Bar {
  from: number;
  to: number;
  /** Longest first. */
  labels: string[];
  kind?: OperationKind;
  style?: 'pale' | 'struck';
}

export interface InstructionLane extends Pick<Track, 'label' | 'group' | 'parts'> {
  /** As its bars are, so that its chart of load looks like them from afar. */
  pale: boolean;
  /** How many of an instruction's cycles count as the lane's work. */
  work(row: Timed): number;
  bars(row: Retired): Bar[];
  hit(row: Retired, cycle: number): Hit | undefined;
}

/** The instructions in a window, if it is narrow enough. All lanes of one frame share them. */
export type LogOf = (from: number, to: number) => Log | undefined;

export function sharedLog(replay: Replay): LogOf {
  const log = new Log();
  let last = { from: 0, to: 0 };
  return (from, to) => {
    if (to - from > WIDEST_REPLAY) return undefined;
    if (last.from !== from || last.to !== to) log.copy(replay.between(from, to));
    last = { from, to };
    return log;
  };
}

export function drawBar(
  { pen, viewport, top, height }: Frame,
  { from, to, labels, kind, style }: Bar,
): void {
  const [x, whole] = viewport.clip(from, to);
  const width = whole - (whole > 4 ? 1 : 0);
  const [y, tall] = [top + 1.5, height - 3];
  if (width <= 0) return;
  const solid = kind && !style;
  if (style === 'struck') pen.outline('faint', x + 0.5, y + 0.5, width - 1, tall - 1, 1);
  else pen.bar(kind ?? 'strong-line', x, y, width, tall, style ? PALE : 1);
  const colour = solid ? (`on-${kind}` as const) : style === 'struck' ? 'muted' : 'ink';
  pen.label(labels, x, width, y + tall / 2, { colour, mono: true });
  if (style === 'struck') pen.fill('muted', x + 2, y + tall / 2, width - 4, 1, 0.7);
}

/** A lane's work from `from` up to `to`. No row before `first` reaches that far. */
function workIn(log: Log, lane: InstructionLane, from: number, to: number, first = 0): number {
  let work = 0;
  for (let i = first; i < log.length; i++) {
    const row = log.timed(i);
    if (row.start >= to) break;
    work += Math.max(0, Math.min(row.start + lane.work(row), to) - Math.max(row.start, from));
  }
  return work;
}

function drawColumns(frame: Frame, replay: Replay, log: Log, lane: InstructionLane): void {
  const { pen, viewport, top, height } = frame;
  // Columns keep to a grid of whole cycles, so that they do not shimmer as the view scrolls.
  const cycles = Math.ceil(COLUMN_PIXELS / viewport.pixelsPerCycle);
  let first = 0;
  for (let from = Math.floor(viewport.from / cycles) * cycles; from < viewport.to; from += cycles) {
    while (first < log.length - 1 && log.timed(first + 1).start <= from) first++;
    const work = workIn(log, lane, from, from + cycles, first);
    const [left, right] = [from, from + cycles].map((cycle) => Math.round(viewport.x(cycle)));
    const colour = kindAt(replay.firmware, log.timed(first).pc) ?? 'faint';
    pen.fill(
      colour,
      left,
      top + height - 1.5,
      right - left,
      (-(height - 3) * work) / cycles,
      lane.pale ? PALE : 0.9,
    );
  }
}

export function instructionTrack(replay: Replay, logOf: LogOf, lane: InstructionLane): Track {
  return {
    label: lane.label,
    group: lane.group,
    parts: lane.parts,
    load(from, to) {
      const log = logOf(from, to);
      return log ? workIn(log, lane, from, to) / (to - from) : 0;
    },
    draw(frame) {
      const log = logOf(frame.viewport.from, frame.viewport.to);
      if (!log) return;
      if (frame.viewport.pixelsPerCycle < BARS_FROM_PIXELS) drawColumns(frame, replay, log, lane);
      else for (const bar of log.rows().flatMap(lane.bars)) drawBar(frame, bar);
    },
    hit: (cycle) => lane.hit(replay.at(cycle), cycle),
  };
}
