import { useEffect, useRef, type RefObject } from 'react';

const [SELECTED, ACTIVE] = ['[data-state~=selected]', '[data-state~=active]'];

/** On each `change`, scrolls a pane, and only that pane, to what is selected or else active in it. */
export function useFollow(change: unknown): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const pane = ref.current!;
    const target = [SELECTED + ACTIVE, ACTIVE, SELECTED]
      .map((each) => pane.querySelector(each))
      .find(Boolean);
    if (!target) return;
    const [outer, inner] = [pane.getBoundingClientRect(), target.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom)
      pane.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
    if (inner.left < outer.left || inner.right > outer.right)
      pane.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  }, [change]);
  return ref;
}
