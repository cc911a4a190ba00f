import { useEffect } from 'react';
import { spotlight } from '../../session/spotlight';

/**
 * The frame stands clear of a part. A pane and the summary fill their room, so there it lies within,
 * and on the timeline it is drawn once more, over the canvas.
 */
const rulesFor = (lit: string): string => `
  :is(${lit}) { outline: 3px solid var(--spotlight); outline-offset: 1px; border-radius: var(--radius); }
  :is(${lit}):is(.panel, .panel > *, [data-part='summary']) { outline-offset: -3px; }
  :is(${lit})[data-part='summary'] { padding: 0 0.5rem 0.3rem; }
  :is(${lit})[data-part='timeline'] { position: relative; }
  :is(${lit})[data-part='timeline']::after { content: ''; position: absolute; inset: -1px; outline: inherit; outline-offset: inherit; border-radius: inherit; pointer-events: none; }`;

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
