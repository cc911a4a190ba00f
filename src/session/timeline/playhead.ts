// A cursor and a window on an axis, and every way to move them. Explore has one, and Compare has one.
import type { Span, Stride } from '../../../sim-engine/simulate';
import { Store } from '../../ui/store';
import { clamp, lengthOf, windowAround, windowWithin, type Scale } from './window';

export interface PlayheadState {
  /** Fractional while playing. */
  cursor: number;
  window: Span;
  /** What has been measured. */
  range?: Span;
  /** A drag on the timeline measures, where it would otherwise pan. */
  measuring: boolean;
  playing: boolean;
  /** One of the axis's `speeds`. */
  speed: number;
}

/** What lies along the axis: one run, a stream of jobs, or several runs. */
export interface Axis {
  scale(): Scale;
  iterationAt(at: number): Span;
  /** What a measurement snaps to between two positions, in groups, the preferred group first. */
  edgesIn(span: Span): number[][];
  /** Without a stride, by the one that a person has chosen. */
  step(direction: 1 | -1, stride?: Stride): void;
  /** Forgets what is selected. */
  deselect?(): void;
  speeds: number[];
  /** How far the cursor goes in a second. */
  velocity(): number;
}

/** How far across the window the cursor gets before the window scrolls with it. */
const FOLLOW_AT = 0.9;
/** A tab in the background gets no frames; it should not leap ahead on its return. */
const LONGEST_FRAME_MS = 250;
/** So few cycles that single words can be read. */
const CLOSE_UP_CYCLES = 9;

export class Playhead<State extends PlayheadState = PlayheadState> extends Store<State> {
  /** The time of the last frame, for as long as another is due. */
  private lastFrame?: number;

  constructor(
    state: State,
    readonly axis: Axis,
  ) {
    super(state);
  }

  private move(change: Partial<PlayheadState>): void {
    this.set(change as Partial<State>);
  }

  private cursorInView(): boolean {
    const { cursor, window } = this.get();
    return cursor >= window.from && cursor <= window.to;
  }

  /** The nearest place where a cursor can rest. */
  restingAt(at: number): number {
    const { extent, whole } = this.axis.scale();
    return clamp(whole ? Math.floor(at) : at, extent.from, extent.to);
  }

  /** Moves the cursor, and the window too if the cursor would leave it. */
  seek = (to: number, change: Partial<State> = {}): void => {
    const { window } = this.get();
    const scale = this.axis.scale();
    const cursor = this.restingAt(to);
    const end = cursor + (scale.whole ? 1 : 0);
    if (cursor >= window.from && end <= window.to) return this.move({ cursor, ...change });
    const length = lengthOf(window);
    const iteration = this.axis.iterationAt(cursor);
    const fills = lengthOf(iteration) <= length && lengthOf(iteration) > length / 4;
    const centre =
      fills && iteration.from <= cursor && end <= iteration.to
        ? (iteration.from + iteration.to) / 2
        : cursor;
    this.move({ cursor, window: windowWithin(scale, centre - length / 2, length), ...change });
  };

  /** Stops, and goes there. */
  jump = (to: number): void => this.seek(to, { playing: false } as Partial<State>);

  setWindow = (from: number, length: number): void =>
    this.move({ window: windowWithin(this.axis.scale(), from, length) });

  fit = (span: Span): void => this.move({ window: windowAround(this.axis.scale(), span) });

  fitRun = (): void => this.setWindow(-Infinity, Infinity);

  fitIteration = (): void => this.fit(this.axis.iterationAt(this.get().cursor));

  fitWords = (): void => {
    const { cursor } = this.get();
    const length = Math.min(
      CLOSE_UP_CYCLES * this.axis.scale().cycle,
      lengthOf(this.axis.iterationAt(cursor)),
    );
    this.setWindow(this.restingAt(cursor - length / 3), length);
  };

  /** Magnifies about a position: the cursor, if it is in view. */
  zoom = (factor: number, about?: number): void => {
    const { window, cursor } = this.get();
    const fixed = about ?? (this.cursorInView() ? cursor : (window.from + window.to) / 2);
    const length = lengthOf(windowWithin(this.axis.scale(), 0, lengthOf(window) / factor));
    this.setWindow(fixed - ((fixed - window.from) * length) / lengthOf(window), length);
  };

  /** By a share of the window. */
  pan = (share: number): void => {
    const { window } = this.get();
    this.setWindow(window.from + share * lengthOf(window), lengthOf(window));
  };

  /** The two ends may come in either order. If they are equal, nothing is measured. */
  measure(one: number, other: number): void {
    const [from, to] = [Math.min(one, other), Math.max(one, other)];
    this.move({ range: from < to ? { from, to } : undefined });
  }

  changeSpeed = (by: number): void => {
    const { speeds } = this.axis;
    const position = clamp(speeds.indexOf(this.get().speed) + by, 0, speeds.length - 1);
    this.move({ speed: speeds[position] });
  };

  play = (): void => {
    const { cursor } = this.get();
    const { from, to } = this.axis.scale().extent;
    this.seek(cursor >= to ? from : cursor, { playing: true } as Partial<State>);
    if (this.lastFrame !== undefined) return;
    this.lastFrame = performance.now();
    requestAnimationFrame(this.advance);
  };

  togglePlay = (): void => (this.get().playing ? this.move({ playing: false }) : this.play());

  private advance = (now: number): void => {
    const { playing, cursor, window } = this.get();
    if (!playing) return this.comeToRest();
    const scale = this.axis.scale();
    const seconds = clamp(now - this.lastFrame!, 0, LONGEST_FRAME_MS) / 1000;
    const next = Math.min(scale.extent.to, cursor + this.axis.velocity() * seconds);
    const from = next - FOLLOW_AT * lengthOf(window);
    // A person who has panned away from the cursor is left in peace.
    const follows = this.cursorInView() && from > window.from;
    this.lastFrame = now;
    this.move({
      cursor: next,
      playing: next < scale.extent.to,
      window: follows ? windowWithin(scale, from, lengthOf(window)) : window,
    });
    requestAnimationFrame(this.advance);
  };

  /** At rest the cursor is a cycle wide, and a narrow window may have shown only its beginning. */
  private comeToRest(): void {
    this.lastFrame = undefined;
    const { cursor } = this.get();
    if (Number.isInteger(cursor)) return;
    if (this.cursorInView()) this.seek(cursor);
    else this.move({ cursor: this.restingAt(cursor) });
  }
}
