import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type ZoomTransform } from 'd3-zoom';
import { useEffect, useEffectEvent, useState, type KeyboardEvent, type RefObject } from 'react';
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

/** The zoom in percent, then the left and top of what is seen in thousandths, so that it suits any size. */
function placeOf({ k, x, y }: ZoomTransform, { width, height }: Size): string | undefined {
  const parts = [100 * k, (-1000 * x) / (k * width), (-1000 * y) / (k * height)];
  return k > 1.005 ? parts.map((part) => Math.abs(Math.round(part))).join('.') : undefined;
}

function transformAt(place = '100.0.0', { width, height }: Size): ZoomTransform {
  const [percent, left, top] = place.split('.').map(Number);
  const k = Math.min(MOST_MAGNIFIED, percent / 100);
  const share = (thousandths: number): number => -Math.min(thousandths / 1000, 1 - 1 / k);
  return zoomIdentity.scale(k).translate(share(left) * width, share(top) * height);
}

/** Magnifies what is in an element by wheel or pinch, and pans it. The caller keeps its place. */
export function useZoom(
  box: RefObject<HTMLElement | null>,
  { width, height }: Size,
  place: string | undefined,
  onMove: (place?: string) => void,
): Zoom {
  const moved = useEffectEvent((to?: string) => to !== place && onMove(to));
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
    element.call(behaviour).on('dblclick.zoom', null);
    return () => void element.on('.zoom', null);
  }, [box, behaviour, width, height]);
  useEffect(() => {
    const size = { width, height };
    behaviour.on('end', null);
    select(box.current!).call(behaviour.transform, transformAt(place, size));
    behaviour.on('end', (event) => moved(placeOf(event.transform, size)));
  }, [box, behaviour, place, width, height]);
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
