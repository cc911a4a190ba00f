// The browser's storage, which may be blocked, full or damaged.
import { warn } from '../notices';

export type Area = 'localStorage' | 'sessionStorage';

const NOT_KEPT =
  'The browser’s storage is full or blocked, so your latest work lasts only until this page closes.';
const SET_ASIDE = '.unreadable';

/** The keys whose newest value only this page has. */
const unsaved = new Set<string>();

export const isUnsaved = (): boolean => unsaved.size > 0;

addEventListener('beforeunload', (event) => isUnsaved() && event.preventDefault());

/** No text removes it. If it cannot be stored the person is told, and asked before the page closes. */
export function store(key: string, text?: string, area: Area = 'localStorage'): void {
  const told = unsaved.delete(key);
  try {
    if (text === undefined) window[area].removeItem(key);
    else window[area].setItem(key, text);
  } catch {
    if (text === undefined) return;
    unsaved.add(key);
    if (!told) warn(NOT_KEPT);
  }
}

/** What `parse` throws on is moved to another key, since the next write would destroy it. */
export function recall<T>(
  key: string,
  parse: (text: string) => T,
  area: Area = 'localStorage',
): T | undefined {
  try {
    const text = window[area].getItem(key);
    try {
      return text === null ? undefined : parse(text);
    } catch {
      window[area].setItem(key + SET_ASIDE, text!);
      window[area].removeItem(key);
      warn(
        `Some stored work could not be read. It is set aside in the browser’s storage, as ${key}${SET_ASIDE}.`,
      );
    }
  } catch {
    // Storage is blocked. That is said when there is something to keep.
  }
}

/** What follows the prefix, in each key that has it. */
export function keysUnder(prefix: string, area: Area = 'localStorage'): string[] {
  try {
    return Object.keys(window[area])
      .filter((key) => key.startsWith(prefix) && !key.endsWith(SET_ASIDE))
      .map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}
