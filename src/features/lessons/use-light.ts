import { useEffect } from 'react';
import { spotlight } from '../../session/spotlight';

/** Inside a drawing the frame stands clear of the part. A pane fills its room, so there it lies within. */
const rulesFor = (parts: string): string => `
  :is(${parts}) { outline: 3px solid var(--spotlight); outline-offset: -3px; }
  svg :is(${parts}) { outline-offset: 1px; }`;

/** Lights up parts of the workbench. A style sheet also reaches those that are drawn later. */
export function useLight(parts: string[] | undefined): void {
  useEffect(() => {
    if (!parts) return;
    const selector = parts.map((part) => `[data-part~="${CSS.escape(part)}"]`).join();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rulesFor(selector));
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    spotlight.set({ parts });
    // On a phone the workbench is taller than the screen.
    document.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
      spotlight.set({ parts: [] });
    };
  }, [parts]);
}
