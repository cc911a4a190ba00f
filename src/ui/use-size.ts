import { useLayoutEffect, useMemo, useRef, useState, type RefObject } from 'react';

export interface Size {
  width: number;
  height: number;
}

/** The page's root size over 16 px: everything grows with it on a large screen. */
export function pageZoom(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
}

/** A size in pixels, in rem. The page's type changes only as sizes do. */
export function useRem(size: Size): Size {
  return useMemo(() => {
    const rem = 16 * pageZoom();
    return { width: size.width / rem, height: size.height / rem };
  }, [size]);
}

/** The content size of an element, known before its first paint. */
export function useSize<T extends HTMLElement>(): [RefObject<T | null>, Size] {
  const ref = useRef<T>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
