// Moves the one cursor and the one window that the compared runs share.
import { spanAt, stepFrom, type Span } from '../../../sim-engine/simulate';
import {
  axisExtent,
  cycleAt,
  nextStop,
  passesOf,
  positionOf,
  wholeCycleAt,
} from '../../../sim-engine/studies';
import { compared, windowAround, windowWithin, type Compared } from './comparison';
import { change } from './comparison-address';
import { lengthOf } from '../../session/view';

export const PACES = [0.125, 0.25, 0.5, 1, 2, 4, 8, 16];
/** At the usual pace. It is set by the window since cycles and time have no speed in common. */
const SECONDS_ACROSS = 12;
const FOLLOW_AT = 0.9;
const LONGEST_FRAME_MS = 250;

const runs = (): Compared[] => compared.get().shown!.runs;

export function setWindow(from: number, length: number): void {
  compared.set({ window: windowWithin(runs(), from, length) });
}

/** Moves the cursor, and the window too if the cursor would leave it. */
export function seek(to: number): void {
  const { window, shown } = compared.get();
  const whole = axisExtent(runs());
  const at = Math.max(whole.from, Math.min(whole.to, to));
  const cursor = shown!.axis === 'cycles' ? Math.floor(at) : at;
  compared.set({ cursor, playing: false });
  if (cursor < window.from - 1 || cursor > window.to)
    setWindow(cursor - lengthOf(window) / 2, lengthOf(window));
}

export function step(direction: 1 | -1, stride: 'cycle' | 'operation' = 'operation'): void {
  seek(nextStop(runs(), compared.get().cursor, stride, direction));
}

/** Aligns on the next pass of the first run; when aligned on the start, only moves the cursor. */
export function stepIteration(direction: 1 | -1): void {
  const { comparison, cursor } = compared.get();
  const { alignment } = comparison;
  const [first] = runs();
  if (alignment.on === 'start') {
    const from = { cycle: wholeCycleAt(first, cursor) };
    const { cycle } = stepFrom(first.run, first.outline, from, 'iteration', direction);
    return seek(positionOf(first, cycle));
  }
  const passes = passesOf(first.outline);
  const next = passes[passes.indexOf(first.pass) + direction];
  if (next) change({ alignment: { ...alignment, digit: next.digit!.position } }, 'digit');
}

/** Magnifies about a position: the cursor, if it is in view. */
export function zoom(factor: number, about?: number): void {
  const { window, cursor } = compared.get();
  const inView = cursor >= window.from && cursor <= window.to;
  const fixed = about ?? (inView ? cursor : (window.from + window.to) / 2);
  const length = lengthOf(windowWithin(runs(), 0, lengthOf(window) / factor));
  setWindow(fixed - ((fixed - window.from) * length) / lengthOf(window), length);
}

export function pan(fraction: number): void {
  const { window } = compared.get();
  setWindow(window.from + fraction * lengthOf(window), lengthOf(window));
}

export function fitRuns(): void {
  setWindow(-Infinity, Infinity);
}

/** Fits the iteration that each run is in, of those that are running. */
export function fitIterations(): void {
  const { cursor } = compared.get();
  const running = runs().filter((each) => {
    const cycle = wholeCycleAt(each, cursor);
    return cycle >= 0 && cycle <= each.run.cycles;
  });
  const iteration = (each: Compared): Span =>
    spanAt(each.outline.iterations, cycleAt(each, cursor));
  compared.set({ window: windowAround(runs(), axisExtent(running, iteration)) });
}

export function changePace(by: number): void {
  const { pace } = compared.get();
  compared.set({ pace: PACES[PACES.indexOf(pace) + by] ?? pace });
}

let last: number | undefined;

function advance(now: number): void {
  const { playing, cursor, pace, window } = compared.get();
  if (!playing) return void (last = undefined);
  const length = lengthOf(window);
  const seconds = Math.max(0, Math.min(LONGEST_FRAME_MS, now - last!)) / 1000;
  const end = axisExtent(runs()).to;
  const next = Math.min(end, cursor + (pace * length * seconds) / SECONDS_ACROSS);
  // A person who has panned away from the cursor is left in peace.
  const follows = cursor <= window.to && next > window.from + FOLLOW_AT * length;
  last = now;
  compared.set({
    cursor: next,
    playing: next < end,
    window: follows ? windowWithin(runs(), next - FOLLOW_AT * length, length) : window,
  });
  requestAnimationFrame(advance);
}

export function togglePlay(): void {
  const { playing, cursor } = compared.get();
  seek(!playing && cursor >= axisExtent(runs()).to ? -Infinity : cursor);
  if (playing) return;
  compared.set({ playing: true });
  if (last !== undefined) return;
  last = performance.now();
  requestAnimationFrame(advance);
}
