// Advances the cursor with the screen's frames while the view says that it is playing.
import { lengthOf, seek, totalCycles, view } from './view';

/** How far across the window the cursor gets before the window scrolls with it. */
const FOLLOW_AT = 0.9;
/** A tab in the background gets no frames; it should not leap ahead on its return. */
const LONGEST_FRAME_MS = 250;

let last: number | undefined;

function advance(now: number): void {
  const { recording, playing, cursor, speed, window } = view.get();
  if (!playing || !recording) {
    last = undefined;
    return view.set({ cursor: Math.floor(cursor) });
  }
  const cycles = totalCycles();
  const elapsed = Math.max(0, Math.min(LONGEST_FRAME_MS, now - last!));
  const next = Math.min(cycles, cursor + (speed * elapsed) / 1000);
  const length = lengthOf(window);
  // A person who has panned away from the cursor is left in peace.
  const following = cursor >= window.from && cursor <= window.to;
  const from = Math.min(cycles - length, next - FOLLOW_AT * length);
  last = now;
  view.set({
    cursor: next,
    playing: next < cycles,
    window: following && from > window.from ? { from, to: from + length } : window,
  });
  requestAnimationFrame(advance);
}

export function play(): void {
  const { cursor } = view.get();
  seek(cursor >= totalCycles() ? 0 : cursor, { playing: true });
  if (last !== undefined) return;
  last = performance.now();
  requestAnimationFrame(advance);
}

export function togglePlay(): void {
  if (view.get().playing) view.set({ playing: false });
  else play();
}
