import { useLayoutEffect, useRef, type RefObject } from 'react';
import type { Pen } from '../../../sim-engine/drawing';
import { useStore } from '../../ui/store';
import { appearance } from '../../ui/theme';
import { view, type ViewState } from '../view';
import type { Size } from '../../ui/use-size';
import { CanvasPen, drawings } from '../../ui/pen';

/**
 * Keeps a canvas drawn as the view changes, without a render of React. `prepare` runs when its own
 * identity, the size or the theme changes, and returns the function that draws a frame.
 */
export function useCanvas(
  size: Size,
  prepare: (pen: Pen) => (state: ViewState) => void,
): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  const theme = useStore(appearance, (state) => state.theme);
  const { width, height } = size;
  useLayoutEffect(() => {
    if (width === 0 || height === 0) return;
    const { recording, level } = view.get();
    const draw = prepare(new CanvasPen(ref.current!, { width, height }));
    drawings.set(ref.current!, (pen) => prepare(pen)(view.get()));
    let [due, replaced] = [false, false];
    let { cursor } = view.get();
    const redraw = (): void => {
      // Playback moves the cursor in every frame, so any other change can wait for that.
      const waits = view.get().playing && view.get().cursor === cursor;
      cursor = view.get().cursor;
      if (due || waits) return;
      due = true;
      // A microtask draws in the same frame as the change, and once for several changes.
      queueMicrotask(() => {
        due = false;
        // React may have answered the same change with a new `prepare`, which has drawn already.
        if (!replaced && view.get().recording === recording && view.get().level === level)
          draw(view.get());
      });
    };
    draw(view.get());
    const unsubscribe = view.subscribe(redraw);
    return () => {
      replaced = true;
      unsubscribe();
    };
  }, [prepare, width, height, theme]);
  return ref;
}
