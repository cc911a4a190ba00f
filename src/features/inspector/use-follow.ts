import { useEffect, useRef, type RefObject } from 'react';

/** On each `change`, scrolls a pane, and only that pane, to what is selected or else active in it. */
export function useFollow(change: unknown): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const pane = ref.current!;
    if (pane.scrollHeight <= pane.clientHeight) return;
    const target = ['.selected.active', '.active', '.selected']
      .map((each) => pane.querySelector(each))
      .find(Boolean);
    if (!target) return;
    const [outer, inner] = [pane.getBoundingClientRect(), target.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom) {
      pane.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
    }
  }, [change]);
  return ref;
}
