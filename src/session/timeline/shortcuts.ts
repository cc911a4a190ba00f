import { useEffect } from 'react';
import { togglePlay } from '../playback';
import {
  changeSpeed,
  fitIteration,
  fitRun,
  fitWords,
  pan,
  seek,
  step,
  view,
  zoom,
} from '../view';

export interface Shortcut {
  /** As `KeyboardEvent.key` gives them, letters in lowercase, with "⇧" before an arrow for Shift. */
  keys: string[];
  meaning: string;
  /** Given the position of the pressed key among `keys`. */
  act(which: number): void;
}

export const direction = (which: number): 1 | -1 => (which === 0 ? -1 : 1);

let mark: number | undefined;

function markRange(): void {
  const cycle = Math.floor(view.get().cursor);
  const [from, to] = [mark ?? cycle, cycle].sort((a, b) => a - b);
  mark = mark === undefined ? cycle : undefined;
  view.set({ range: from < to ? { from, to } : undefined, measuring: mark !== undefined });
}

export const SHORTCUTS: Shortcut[] = [
  { keys: [' '], meaning: 'Play or pause', act: togglePlay },
  {
    keys: ['ArrowLeft', 'ArrowRight'],
    meaning: 'Step back or forward',
    act: (which) => step(direction(which)),
  },
  { keys: [',', '.'], meaning: 'Step one cycle', act: (which) => step(direction(which), 'cycle') },
  {
    keys: ['⇧ArrowLeft', '⇧ArrowRight'],
    meaning: 'Step one iteration',
    act: (which) => step(direction(which), 'iteration'),
  },
  {
    keys: ['Home', 'End'],
    meaning: 'Go to the start or the end',
    act: (which) => seek(which ? Infinity : 0, { playing: false }),
  },
  { keys: ['[', ']'], meaning: 'Slower or faster', act: (which) => changeSpeed(direction(which)) },
  { keys: ['w', 's'], meaning: 'Zoom in or out', act: (which) => zoom(which ? 1 / 1.5 : 1.5) },
  { keys: ['a', 'd'], meaning: 'Pan', act: (which) => pan(0.15 * direction(which)) },
  {
    keys: ['f', 'i', 'o'],
    meaning: 'Fit the run, the iteration, or single words',
    act: (which) => [fitRun, fitIteration, fitWords][which](),
  },
  { keys: ['m'], meaning: 'Mark each end of a range to measure', act: markRange },
  {
    keys: ['Escape'],
    meaning: 'Clear the selection and the range',
    act() {
      mark = undefined;
      view.set({ selected: undefined, job: undefined, range: undefined, measuring: false });
    },
  },
];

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

export function useShortcuts(shortcuts = SHORTCUTS): void {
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
