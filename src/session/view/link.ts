// The view as a link holds it, and back.
import { quote } from '../../../sim-engine/base';
import {
  anchorOf,
  anchorOfRow,
  blocksOf,
  locate,
  spanAt,
  typicalIteration,
  type Span,
} from '../../../sim-engine/simulate';
import type { LinkView } from '../../../sim-engine/studies';
import { partsOf } from '../features';
import { warn } from '../notices';
import type { Recording } from '../recording';
import { lengthOf, windowAround, windowWithin } from '../timeline/window';
import { current, scaleOf, SPEEDS, view, type ViewState } from './state';

const SECONDS_PER_ITERATION = 16;

export function toLinkView(): LinkView {
  const { outline, run, system } = current();
  const { cursor, selected, window, range, pane, panes, level, job, stride } = view.get();
  const cycle = Math.floor(cursor);
  const zoomed = { cycles: Math.round(lengthOf(window)), lead: Math.round(cycle - window.from) };
  const common = { level: system && level, window: zoomed, stride, pane, panes };
  if (level === 'system') {
    const span = range && { from: Math.round(range.from), to: Math.round(range.to) };
    return { ...common, time: cycle, job, span };
  }
  return {
    ...common,
    cursor: anchorOf(outline, cycle),
    selection:
      selected === undefined ? undefined : anchorOfRow(outline, selected, run.startOf(selected)),
    range: range && [anchorOf(outline, range.from), anchorOf(outline, range.to)],
  };
}

/** The present view, as it should look on another run: at the same operation if that run has it. */
export function carriedTo({ outline, system }: Recording): LinkView {
  const { pane, panes, level, recording } = view.get();
  if (level === 'system' || (system && !recording?.system)) return { pane, panes };
  const before = recording?.outline;
  if (before?.iterations.length !== outline.iterations.length)
    return { pane, panes, level: 'core' };
  const { window, ...rest } = toLinkView();
  const [was, is] = [before, outline].map(typicalIteration);
  if (was.index !== is.index && lengthOf(was) !== lengthOf(is))
    return { pane, panes, level: 'core' };
  const scale = lengthOf(is) / lengthOf(was);
  const left = locate(outline, anchorOf(before, Math.floor(view.get().window.from))).cycle;
  const cycles = window!.cycles * scale;
  const lead = locate(outline, rest.cursor!).cycle - left;
  return {
    ...rest,
    window: { cycles, lead: lead >= 0 && lead < cycles ? lead : window!.lead * scale },
  };
}

const speedFor = (span: Span): number =>
  SPEEDS.findLast((speed) => speed <= lengthOf(span) / SECONDS_PER_ITERATION) ?? 1;

function atSystem({ system }: Recording, link: LinkView): Partial<ViewState> {
  const { time = 0, window, job, span } = link;
  const { cycles, jobs } = system!;
  const scale = scaleOf(cycles);
  const cursor = Math.min(time, cycles);
  return {
    level: 'system',
    cursor,
    selected: undefined,
    job: jobs[job ?? -1] && job,
    range: span && span.to <= cycles ? span : undefined,
    window: window ? windowWithin(scale, cursor - window.lead, window.cycles) : scale.extent,
    speed: speedFor(scale.extent),
  };
}

function atCore(recording: Recording, link: LinkView): Partial<ViewState> {
  const { outline, run } = recording;
  const previous = view.get();
  const scale = scaleOf(run.cycles);
  const typical = typicalIteration(outline);
  // A pass may begin with a call or a test, which would be all that the panes show.
  const work = blocksOf(outline, typical).find(({ schedule }) => schedule.role !== 'other');
  const cursor = link.cursor ? locate(outline, link.cursor).cycle : (work ?? typical).from;
  const [from, to] = link.range?.map((anchor) => locate(outline, anchor).cycle) ?? [0, 0];
  const [was, is] = [previous.recording, recording].map(
    (each) => `${each?.processor.configuration.design} ${each?.processor.curve.id}`,
  );
  return {
    level: 'core',
    cursor,
    selected: link.selection && locate(outline, link.selection).row,
    job: undefined,
    range: from < to ? { from, to } : undefined,
    window: link.window
      ? windowWithin(scale, cursor - link.window.lead, link.window.cycles)
      : windowAround(scale, spanAt(outline.iterations, cursor)),
    speed: was === is && previous.level === 'core' ? previous.speed : speedFor(typical),
  };
}

function paneIn({ pane }: LinkView): string {
  const known = partsOf('panes').map(({ id }) => id);
  if (pane === undefined) return view.get().pane;
  if (known.includes(pane)) return pane;
  warn(`The link names a pane ${quote(pane)}, but the panes are ${known.join(', ')}.`);
  return view.get().pane;
}

/** Shows a run. Where the link says nothing, it opens on one readable iteration. */
export function show(recording: Recording, link: LinkView): void {
  const at = recording.system && link.level !== 'core' ? atSystem : atCore;
  view.set({
    ...at(recording, link),
    recording,
    stride: link.stride ?? view.get().stride,
    pane: paneIn(link),
    panes: link.panes ?? {},
  });
}

export function setLevel(level: ViewState['level']): void {
  if (level === view.get().level) return;
  view.set({ playing: false });
  show(current(), { level, panes: view.get().panes });
}
