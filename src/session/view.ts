// The one cursor and the one selection that every pane shares, and the timeline's window.
import {
  anchorOf,
  anchorOfRow,
  locate,
  nextEvent,
  spanAt,
  stepFrom,
  typicalIteration,
  type Span,
  type Stride,
} from '../../sim-engine/simulate';
import type { LinkView, PaneSettings } from '../../sim-engine/studies';
import { partsOf } from './features';
import type { Recording } from './recording';
import { Store, useStore } from '../ui/store';

export interface ViewState {
  recording?: Recording;
  /** At the system's level, the cursor, the window and the range are in the time of the whole stream. */
  level: 'system' | 'core';
  /** The selected job, at the system's level. */
  job?: number;
  /** In cycles; fractional while playing. */
  cursor: number;
  /** A row of the trace. */
  selected?: number;
  window: Span;
  range?: Span;
  /** A drag on the timeline measures, where it would otherwise pan. */
  measuring: boolean;
  playing: boolean;
  /** Cycles a second. */
  speed: number;
  stride: Stride;
  /** The id of the inspector's open pane. */
  pane: string;
  panes: PaneSettings;
}

export const view = new Store<ViewState>({
  level: 'core',
  cursor: 0,
  window: { from: 0, to: 1 },
  measuring: false,
  playing: false,
  speed: 1,
  stride: 'operation',
  pane: 'formula',
  panes: {},
});

export const SPEEDS = [0, 1, 2, 3, 4, 5, 6].flatMap((power) =>
  [1, 2, 5].map((m) => m * 10 ** power),
);
const NARROWEST_WINDOW = 2;
const SECONDS_PER_ITERATION = 16;

export const lengthOf = ({ from, to }: Span): number => to - from;
export const useCycle = (): number => useStore(view, ({ cursor }) => Math.floor(cursor));
export const useSelected = (): number | undefined => useStore(view, ({ selected }) => selected);

const current = (): Recording => view.get().recording!;
const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** The length of what the timeline shows. */
export function totalCycles({ recording, level } = view.get()): number {
  return level === 'system' ? recording!.system!.cycles : recording!.run.cycles;
}

function within(cycles: number, from: number, length: number): Span {
  const kept = clamp(length, Math.min(NARROWEST_WINDOW, cycles), cycles);
  const start = clamp(from, 0, cycles - kept);
  return { from: start, to: start + kept };
}

function around(cycles: number, span: Span): Span {
  const margin = 0.015 * lengthOf(span);
  return within(cycles, span.from - margin, lengthOf(span) + 2 * margin);
}

export function setWindow(from: number, length: number): void {
  view.set({ window: within(totalCycles(), from, length) });
}

export function fit(span: Span): void {
  view.set({ window: around(totalCycles(), span) });
}

export function fitRun(): void {
  setWindow(0, Infinity);
}

export function fitIteration(): void {
  const { level, cursor, job } = view.get();
  const { outline, system } = current();
  fit(
    level === 'system'
      ? (system!.jobs[job ?? -1] ?? spanAt(system!.jobs, cursor))
      : spanAt(outline.iterations, cursor),
  );
}

/** Close enough to read single words. */
export function fitWords(): void {
  const cycles = Math.min(9, lengthOf(typicalIteration(current().outline)));
  setWindow(Math.floor(view.get().cursor - cycles / 3), cycles);
}

/** Magnifies about a cycle: the cursor, if it is in view. */
export function zoom(factor: number, about?: number): void {
  const { window, cursor } = view.get();
  const fixed =
    about ??
    (cursor >= window.from && cursor <= window.to ? cursor : (window.from + window.to) / 2);
  const length = Math.max(NARROWEST_WINDOW, lengthOf(window) / factor);
  setWindow(fixed - ((fixed - window.from) * length) / lengthOf(window), length);
}

export function pan(fraction: number): void {
  const { window } = view.get();
  setWindow(window.from + fraction * lengthOf(window), lengthOf(window));
}

/** Moves the cursor, and the window too if the cursor would leave it. */
export function seek(cycle: number, change: Partial<ViewState> = {}): void {
  const { window, level } = view.get();
  const cursor = clamp(Math.floor(cycle), 0, totalCycles());
  if (cursor >= window.from && cursor + 1 <= window.to) return view.set({ cursor, ...change });
  const length = lengthOf(window);
  const iteration =
    level === 'system' ? { from: 0, to: 0 } : spanAt(current().outline.iterations, cursor);
  const whole = lengthOf(iteration) <= length && lengthOf(iteration) > length / 4;
  const from = whole ? iteration.from - (length - lengthOf(iteration)) / 2 : cursor - length / 2;
  view.set({ cursor, window: within(totalCycles(), from, length), ...change });
}

/** Selects an operation, and brings the cursor to it unless it is already inside. */
export function select(row: number): void {
  const { start, end } = current().run.executed(row);
  const { cursor } = view.get();
  seek(cursor >= start && cursor < end ? cursor : start, { selected: row, playing: false });
}

export function step(direction: 1 | -1, stride = view.get().stride): void {
  const { run, outline, system } = current();
  const { cursor, selected, level } = view.get();
  if (level === 'system')
    return seek(stride === 'cycle' ? cursor + direction : nextEvent(system!, cursor, direction), {
      playing: false,
    });
  const { cycle, row } = stepFrom(
    run,
    outline,
    { cycle: cursor, row: selected },
    stride,
    direction,
  );
  seek(cycle, { selected: row, playing: false });
}

export function changeSpeed(by: number): void {
  view.set({ speed: SPEEDS[clamp(SPEEDS.indexOf(view.get().speed) + by, 0, SPEEDS.length - 1)] });
}

/** A setting that is given as `undefined` goes back to its default, and leaves the link. */
export function setPanes(change: PaneSettings): void {
  view.set({ panes: { ...view.get().panes, ...change } });
}

export function toLinkView(): LinkView {
  const { outline, run } = current();
  const { cursor, selected, window, range, pane, panes, level, job } = view.get();
  const cycle = Math.floor(cursor);
  const zoomed = { cycles: Math.round(lengthOf(window)), lead: Math.round(cycle - window.from) };
  if (level === 'system')
    return {
      level,
      time: cycle,
      window: zoomed,
      job,
      span: range && { from: Math.round(range.from), to: Math.round(range.to) },
    };
  return {
    level: current().system && level,
    cursor: anchorOf(outline, cycle),
    selection:
      selected === undefined ? undefined : anchorOfRow(outline, selected, run.startOf(selected)),
    window: zoomed,
    range: range && [anchorOf(outline, range.from), anchorOf(outline, range.to)],
    pane,
    panes,
  };
}

/** The present view, as it should look on another run: at the same operation if that run has it. */
export function carriedTo({ outline, system }: Recording): LinkView {
  const before = view.get().recording?.outline;
  const { pane, panes } = view.get();
  if (view.get().level === 'system' || (system && !view.get().recording?.system)) return {};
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

function showSystem(recording: Recording, { time = 0, window, job, span }: LinkView): void {
  const { cycles, jobs } = recording.system!;
  const cursor = Math.min(time, cycles);
  view.set({
    recording,
    level: 'system',
    cursor,
    selected: undefined,
    job: jobs[job ?? -1] && job,
    range: span && span.to <= cycles ? span : undefined,
    window: window ? within(cycles, cursor - window.lead, window.cycles) : { from: 0, to: cycles },
    speed: speedFor({ from: 0, to: cycles }),
  });
}

export function setLevel(level: ViewState['level']): void {
  if (level === view.get().level) return;
  view.set({ playing: false });
  show(current(), { level, panes: view.get().panes });
}

/** Shows a run. Where the link says nothing, it opens on one readable iteration. */
export function show(recording: Recording, link: LinkView): void {
  if (recording.system && link.level !== 'core') return showSystem(recording, link);
  const { outline, run } = recording;
  const previous = view.get();
  const typical = typicalIteration(outline);
  const cursor = link.cursor ? locate(outline, link.cursor).cycle : typical.from;
  const [from, to] = link.range?.map((anchor) => locate(outline, anchor).cycle) ?? [0, 0];
  const [was, is] = [previous.recording, recording].map(
    (each) => `${each?.processor.configuration.design} ${each?.processor.curve.id}`,
  );
  const sameScale = was === is && previous.level === 'core';
  view.set({
    recording,
    level: 'core',
    cursor,
    selected: link.selection && locate(outline, link.selection).row,
    window: link.window
      ? within(run.cycles, cursor - link.window.lead, link.window.cycles)
      : around(run.cycles, spanAt(outline.iterations, cursor)),
    range: from < to ? { from, to } : undefined,
    speed: sameScale ? previous.speed : speedFor(typical),
    pane: partsOf('panes').find(({ id }) => id === link.pane)?.id ?? previous.pane,
    panes: link.panes ?? {},
  });
}
