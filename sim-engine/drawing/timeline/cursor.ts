// The cursor, as every chart on the timeline's axis draws it.
import type { Pen } from '../pen';
import type { Viewport } from './viewport';

/** In pixels to a cycle: from these on, the cycle is shaded, and then edged in place of struck through. */
const [SHADED_FROM, EDGED_FROM] = [6, 22];

/**
 * At rest the cursor is a whole cycle wide. Its place is the middle of what is in view of that
 * cycle, since the true middle of a wide one may lie beyond the edge.
 */
export function cursorX(viewport: Viewport, cursor: number, playing = false): number | undefined {
  const [from, to] = playing ? [cursor, cursor] : [Math.floor(cursor), Math.floor(cursor) + 1];
  const left = Math.max(viewport.left, viewport.x(from));
  const right = Math.min(viewport.right, viewport.x(to));
  return left <= right + 1 ? (left + right) / 2 : undefined;
}

/** A wide cycle's edges begin at `top`, below any labels that span several cycles. */
export function drawCursor(
  pen: Pen,
  viewport: Viewport,
  cursor: number,
  playing = false,
  top = 0,
): void {
  const x = cursorX(viewport, cursor, playing);
  if (x === undefined) return;
  const { left, right, pixelsPerCycle } = viewport;
  const { height } = pen.size;
  const start = viewport.x(Math.floor(cursor));
  if (pixelsPerCycle > SHADED_FROM) pen.fill('cursor', start, 0, pixelsPerCycle, height, 0.08);
  const edged = !playing && pixelsPerCycle >= EDGED_FROM;
  const [lines, y] = edged ? [[start, start + pixelsPerCycle], top] : [[x], 0];
  for (const line of lines)
    if (line > left - 1 && line < right + 1)
      pen.fill('cursor', Math.max(left, Math.min(right - 2, line - 1)), y, 2, height - y);
}
