import { useEffect } from 'react';

export interface Shortcut {
  /** As `KeyboardEvent.key` gives them, letters in lowercase, with "⇧" before an arrow for Shift. */
  keys: string[];
  meaning: string;
  /** Given the position of the pressed key among `keys`. */
  act(which: number): void;
}

export const direction = (which: number): 1 | -1 => (which === 0 ? -1 : 1);

const CONTROLS =
  'button, summary, select, [type=range], [type=radio], [type=checkbox], [role=separator]';

/** A control that has the focus only because it was clicked. It leaves the keys to the page. */
let clicked: Element | null | undefined;

addEventListener(
  'pointerdown',
  ({ target }) => {
    const element = target as Element;
    const control = element.closest(CONTROLS) ?? element.closest('label')?.control;
    clicked = control?.matches(CONTROLS) && !control.closest('dialog') ? control : undefined;
  },
  { capture: true },
);
addEventListener('focusin', ({ target }) => {
  // A click on a label gives the focus to what is around it first.
  if (!(target as Element).contains(clicked ?? null)) clicked = undefined;
});
addEventListener('keyup', ({ key }) => {
  if (key === 'Tab') clicked = undefined;
});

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
  if (target === clicked) return false;
  if (
    target.closest(
      'dialog, [role=menu], [contenteditable=true], textarea, select, input:not([type=range], [type=radio], [type=checkbox])',
    )
  )
    return true;
  if (key === ' ') return target.matches('button, summary, [type=checkbox]');
  return (
    target.matches('[type=range], [type=radio], [role=radio], [role=tab], [role=separator]') &&
    /^(Arrow|Home|End)/.test(key)
  );
}

export function useShortcuts(shortcuts: Shortcut[]): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const key =
        event.key.length === 1 ? event.key.toLowerCase() : (event.shiftKey ? '⇧' : '') + event.key;
      const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
      if (!shortcut || isTaken(event)) return;
      event.preventDefault();
      if (event.target === clicked) {
        (clicked as HTMLElement).blur();
        clicked = undefined;
      }
      shortcut.act(shortcut.keys.indexOf(key));
    };
    // A clicked control must not see the key first.
    const pressEarly = (event: KeyboardEvent): void =>
      void (event.target === clicked && press(event));
    document.addEventListener('keydown', pressEarly, { capture: true });
    addEventListener('keydown', press);
    return () => {
      document.removeEventListener('keydown', pressEarly, { capture: true });
      removeEventListener('keydown', press);
    };
  }, [shortcuts]);
}
