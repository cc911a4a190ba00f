// A person's work in the browser's storage, which may be blocked, full or damaged.
import { session } from './session';

type Area = 'localStorage' | 'sessionStorage';

const NOT_KEPT =
  'The browser’s storage is full or blocked, so your latest work lasts only until this page closes.';

/** The keys whose newest value only this page has. */
const unsaved = new Set<string>();

addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());

/** Tells whether it is stored. If not, the browser asks before the page closes. No text removes it. */
export function store(key: string, text?: string, area: Area = 'localStorage'): boolean {
  try {
    if (text === undefined) window[area].removeItem(key);
    else window[area].setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    if (text === undefined) unsaved.delete(key);
    else unsaved.add(key);
    return false;
  }
}

/** For work that has no place of its own for the warning. That is given once, and not at each key. */
export function storeOrTell(key: string, text?: string, area?: Area): boolean {
  const told = unsaved.has(key);
  const stored = store(key, text, area);
  if (unsaved.has(key) && !told) session.set({ notice: NOT_KEPT });
  return stored;
}

export const setAsideAs = (key: string): string => `${key}.unreadable`;

/** What `parse` throws on is copied to another key, since the next write would destroy it. */
export function recall<T>(
  key: string,
  parse: (text: string) => T,
  area: Area = 'localStorage',
): { value?: T; problem?: 'blocked' | 'damaged' } {
  try {
    const text = window[area].getItem(key);
    try {
      return text === null ? {} : { value: parse(text) };
    } catch {
      window[area].setItem(setAsideAs(key), text!);
      return { problem: 'damaged' };
    }
  } catch {
    return { problem: 'blocked' };
  }
}
