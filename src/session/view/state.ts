// The one cursor and the one selection that every pane shares, and the timeline's window.
import {
  eventsOf,
  nextEvent,
  spanAt,
  spansBetween,
  stepFrom,
  type Span,
  type Stride,
} from '../../../sim-engine/simulate';
import type { PaneSettings } from '../../../sim-engine/studies';
import { useStore } from '../../ui/store';
import type { Recording } from '../recording';
import { Playhead, type PlayheadState } from '../timeline/playhead';
import type { Scale } from '../timeline/window';

/** Positions are in cycles, and the speed in cycles a second. */
export interface ViewState extends PlayheadState {
  recording?: Recording;
  /** At the system's level, the cursor, the window and the range are in the time of the whole stream. */
  level: 'system' | 'core';
  /** The selected job, at the system's level. */
  job?: number;
  /** A row of the trace. */
  selected?: number;
  stride: Stride;
  /** The id of the inspector's open pane. */
  pane: string;
  panes: PaneSettings;
}

export const SPEEDS = [0, 1, 2, 3, 4, 5, 6].flatMap((power) =>
  [1, 2, 5].map((m) => m * 10 ** power),
);

export const scaleOf = (cycles: number): Scale => ({
  extent: { from: 0, to: cycles },
  cycle: 1,
  whole: true,
});

export const view: Playhead<ViewState> = new Playhead<ViewState>(
  {
    level: 'core',
    cursor: 0,
    window: { from: 0, to: 1 },
    measuring: false,
    playing: false,
    speed: 1,
    stride: 'operation',
    pane: 'formula',
    panes: {},
  },
  {
    scale: () => scaleOf(view.get().recording ? totalCycles() : 0),
    iterationAt,
    edgesIn,
    step,
    deselect: () => view.set({ selected: undefined, job: undefined }),
    speeds: SPEEDS,
    velocity: () => view.get().speed,
  },
);

export const { changeSpeed, fit, fitIteration, fitRun, fitWords, pan } = view;
export const { play, seek, setWindow, togglePlay, zoom } = view;

export const useCycle = (): number => useStore(view, ({ cursor }) => Math.floor(cursor));
export const useSelected = (): number | undefined => useStore(view, ({ selected }) => selected);

export const current = (): Recording => view.get().recording!;

/** The length of what the timeline shows. */
export function totalCycles({ recording, level } = view.get()): number {
  return level === 'system' ? recording!.system!.cycles : recording!.run.cycles;
}

/** At the system's level a job stands for an iteration: the selected one, if there is one. */
function iterationAt(cycle: number): Span {
  const { level, job = -1, recording } = view.get();
  if (!recording) return { from: 0, to: 0 };
  const { outline, system } = recording;
  if (level === 'core') return spanAt(outline.iterations, cycle);
  return system!.jobs[job] ?? spanAt(system!.jobs, cycle);
}

/** Blocks come first, since operations may be too close together to aim at. */
function edgesIn({ from, to }: Span): number[][] {
  const { run, outline, system } = current();
  if (view.get().level === 'system') return [eventsOf(system!)];
  return [
    spansBetween(outline.blocks, from, to).flatMap((block) => [block.from, block.to]),
    run.between(from, to).flatMap(({ start, end }) => [start, end]),
  ];
}

/** Selects an operation, and brings the cursor to it unless it is already inside. */
export function select(row: number): void {
  const { start, end } = current().run.executed(row);
  const { cursor } = view.get();
  seek(cursor >= start && cursor < end ? cursor : start, { selected: row, playing: false });
}

export function step(direction: 1 | -1, stride: Stride = view.get().stride): void {
  const { run, outline, system } = current();
  const { cursor, selected, level } = view.get();
  if (level === 'system')
    return view.jump(
      stride === 'cycle' ? cursor + direction : nextEvent(system!, cursor, direction),
    );
  const from = { cycle: cursor, row: selected };
  const { cycle, row } = stepFrom(run, outline, from, stride, direction);
  seek(cycle, { selected: row, playing: false });
}

/** A setting that is given as `undefined` goes back to its default, and leaves the link. */
export function setPanes(change: PaneSettings): void {
  view.set({ panes: { ...view.get().panes, ...change } });
}
