import { useEffect } from 'react';

export interface Shortcut {
  /** As `KeyboardEvent.key` gives them, letters in lowercase, with "⇧" before an arrow for Shift. */
  keys: string[];
  meaning: string;
  /** Given the position of the pressed key among `keys`. */
  act(which: number): void;
}

export const direction = (which: number): 1 | -1 => (which === 0 ? -1 : 1);

/** Whether a key belongs to the control that has the focus. */
export function isTaken({
  target,
  key,
  defaultPrevented,
  ctrlKey,
  metaKey,
  altKey,
}: KeyboardEvent): boolean {
  if (defaultPrevented || ctrlKey || metaKey || altKey || !(target instanceof Element)) return true;
  if (
    target.closest(
      'dialog, textarea, select, input:not([type=range], [type=radio], [type=checkbox])',
    )
  )
    return true;
  if (key === ' ') return target.matches('button, summary, [type=checkbox]');
  return target.matches('[type=range], [type=radio]') && /^(Arrow|Home|End)/.test(key);
}

export function useShortcuts(shortcuts: Shortcut[]): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const key =
        event.key.length === 1 ? event.key.toLowerCase() : (event.shiftKey ? '⇧' : '') + event.key;
      const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
      if (!shortcut || isTaken(event)) return;
      event.preventDefault();
      shortcut.act(shortcut.keys.indexOf(key));
    };
    // After a click on a button, Space should play, and not press that button again.
    const click = ({ target, detail }: MouseEvent): void => {
      const button = detail > 0 && (target as Element).closest<HTMLElement>('button');
      if (button && !button.closest('dialog')) button.blur();
    };
    addEventListener('keydown', press);
    addEventListener('click', click);
    return () => {
      removeEventListener('keydown', press);
      removeEventListener('click', click);
    };
  }, [shortcuts]);
}
