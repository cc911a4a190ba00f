import { useEffect, useRef, useState, type RefObject } from 'react';

/** More than the heading that shows below the plot. */
const SHARE = 0.3;

/** Whether an element has been scrolled into view yet. */
export function useSeen<T extends HTMLElement>(): [RefObject<T | null>, boolean] {
  const ref = useRef<T>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ intersectionRatio }) => intersectionRatio >= SHARE)) setSeen(true);
      },
      { threshold: SHARE },
    );
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  return [ref, seen];
}
