// The timeline of a range as an SVG file, drawn without a page.
import { formatCount } from '../../base';
import { KINDS, kindsOf, type OperationKind } from '../../model';
import { describeRun, type Level, type Recording, type Span } from '../../simulate';
import type { Palette } from '../palette';
import type { Pen } from '../pen';
import { svgDocument } from '../svg';
import { SvgPen } from '../svg-pen';
import { JOB_STAGES } from './job-stages';
import { drawTimeline } from './draw-timeline';
import { GUTTER, layOutLanes, totalHeight, tracksOf } from './lanes';
import { systemTracks } from './system-tracks';

const [WIDTH, FOOT, SWATCH] = [1200, 26, 9];
/** A figure has no panel to fit into, so its lanes are taller than the page's. */
const ROOM = 1.2;

function keyOf({ machine, system }: Recording, level: Level): [OperationKind, string][] {
  if (level === 'core') return kindsOf(machine).map((kind) => [kind, KINDS[kind]]);
  const stages = new Set(
    system!.lanes.flatMap(({ intervals }) => intervals.map(({ stage }) => stage)),
  );
  return [...stages.add('wait')].map((stage) => [JOB_STAGES[stage].kind, JOB_STAGES[stage].name]);
}

function drawKey(pen: Pen, key: [OperationKind, string][], y: number): void {
  let x = GUTTER;
  for (const [kind, name] of key) {
    pen.fill(kind, x, y - SWATCH / 2, SWATCH, SWATCH);
    pen.text(name, x + SWATCH + 5, y, { colour: 'muted' });
    x += SWATCH + 20 + pen.measure(name, { colour: 'muted' });
  }
}

export function timelineFigure(
  recording: Recording,
  level: Level,
  window: Span,
  palette: Palette,
): string {
  const tracks = level === 'system' ? systemTracks(recording.system!) : tracksOf(recording);
  const height = Math.ceil(ROOM * totalHeight(tracks, 'wanted'));
  const lanes = new SvgPen({ width: WIDTH, height }, 1, palette);
  drawTimeline(lanes, layOutLanes(tracks, height, 1), { recording, level, window });

  const size = { width: WIDTH, height: height + FOOT };
  const foot = new SvgPen(size, 1, palette);
  const range = `cycles ${formatCount(window.from)} to ${formatCount(window.to)}`;
  const title = `${describeRun(recording)}, ${range}, simulated`;
  drawKey(foot, keyOf(recording, level), height + FOOT / 2);
  foot.text(title, WIDTH - 10, height + FOOT / 2, { colour: 'muted', align: 'right' });
  return svgDocument(size, title, palette.panel, lanes.markup() + foot.markup());
}
