import { useLayoutEffect, useRef, type RefObject } from 'react';
import type { Pen } from '../../../sim-engine/drawing';
import { compared, type ComparisonState } from './comparison';
import { useStore } from '../../ui/store';
import { appearance } from '../../ui/theme';
import { CanvasPen, drawings } from '../../ui/pen';
import type { Size } from '../../ui/use-size';

/** Keeps a canvas drawn as the cursor and the window move, without a render of React. */
export function useComparisonCanvas(
  { width, height }: Size,
  draw: (pen: Pen, state: ComparisonState) => void,
): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  const theme = useStore(appearance, (state) => state.theme);
  useLayoutEffect(() => {
    if (width === 0 || height === 0) return;
    const pen = new CanvasPen(ref.current!, { width, height });
    drawings.set(ref.current!, (other) => draw(other, compared.get()));
    const { shown } = compared.get();
    // New runs come with a new `draw`; the old one must not meet their window.
    const redraw = (): void => void (compared.get().shown === shown && draw(pen, compared.get()));
    redraw();
    return compared.subscribe(redraw);
  }, [draw, width, height, theme]);
  return ref;
}
