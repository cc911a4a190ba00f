import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type ZoomTransform } from 'd3-zoom';
import { useEffect, useState, type KeyboardEvent, type RefObject } from 'react';
import type { Size } from './use-size';

export const MOST_MAGNIFIED = 6;
const KEY_PIXELS = 40;
const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface Zoom {
  transform: ZoomTransform;
  zoomBy(factor: number): void;
  panByKey(event: KeyboardEvent): void;
}

/** Until there is something to pan, a drag is the page's, so that one finger still scrolls it. */
function isGesture(this: HTMLElement, event: MouseEvent | TouchEvent): boolean {
  if (event.type === 'wheel' || ('touches' in event && event.touches.length > 1)) return true;
  // The focus would keep the arrow keys from the page.
  if (event.type === 'mousedown' && zoomTransform(this).k > 1) event.preventDefault();
  return zoomTransform(this).k > 1 && !('button' in event && event.button);
}

/** Magnifies what is in an element by wheel or pinch, and pans it. At a new size it fits again. */
export function useZoom(box: RefObject<HTMLElement | null>, { width, height }: Size): Zoom {
  const [transform, setTransform] = useState(zoomIdentity);
  const [behaviour] = useState(() =>
    zoom<HTMLElement, unknown>()
      .scaleExtent([1, MOST_MAGNIFIED])
      .clickDistance(3)
      .filter(isGesture)
      .on('zoom', (event) => setTransform(event.transform)),
  );
  useEffect(() => {
    const element = select(box.current!);
    behaviour.translateExtent([
      [0, 0],
      [width, height],
    ]);
    element.call(behaviour).on('dblclick.zoom', null).call(behaviour.transform, zoomIdentity);
    return () => void element.on('.zoom', null);
  }, [box, behaviour, width, height]);
  return {
    transform,
    zoomBy: (factor) => behaviour.scaleBy(select(box.current!), factor),
    panByKey(event) {
      const [x, y] = ARROWS[event.key]?.map((sign) => (sign * KEY_PIXELS) / transform.k) ?? [];
      if (x === undefined) return;
      event.preventDefault();
      behaviour.translateBy(select(box.current!), x, y);
    },
  };
}
