import { direction, type Shortcut } from '../../ui/keys';
import { view } from '../view';
import type { Playhead } from './playhead';

/** The keys of every timeline. */
export function shortcutsOf(
  playhead: Playhead,
  stepIteration = (by: 1 | -1): void => playhead.axis.step(by, 'iteration'),
): Shortcut[] {
  const { axis } = playhead;
  let mark: number | undefined;
  const markRange = (): void => {
    const { cursor, measuring } = playhead.get();
    const here = playhead.restingAt(cursor);
    // Measuring may have been ended by other means since the first end was marked.
    const first = measuring ? mark : undefined;
    mark = first === undefined ? here : undefined;
    playhead.measure(first ?? here, here);
    playhead.set({ measuring: first === undefined });
  };
  return [
    { keys: [' '], meaning: 'Play or pause', act: playhead.togglePlay },
    {
      keys: ['ArrowLeft', 'ArrowRight'],
      meaning: 'Step back or forward',
      act: (which) => axis.step(direction(which)),
    },
    {
      keys: [',', '.'],
      meaning: 'Step one cycle',
      act: (which) => axis.step(direction(which), 'cycle'),
    },
    {
      keys: ['⇧ArrowLeft', '⇧ArrowRight'],
      meaning: 'Step one iteration',
      act: (which) => stepIteration(direction(which)),
    },
    {
      keys: ['Home', 'End'],
      meaning: 'Go to the start or the end',
      act: (which) => playhead.jump(direction(which) * Infinity),
    },
    {
      keys: ['[', ']'],
      meaning: 'Slower or faster',
      act: (which) => playhead.changeSpeed(direction(which)),
    },
    {
      keys: ['w', 's'],
      meaning: 'Zoom in or out',
      act: (which) => playhead.zoom(which ? 1 / 1.5 : 1.5),
    },
    { keys: ['a', 'd'], meaning: 'Pan', act: (which) => playhead.pan(0.15 * direction(which)) },
    {
      keys: ['f', 'i', 'o'],
      meaning: 'Fit the run, the iteration, or single words',
      act: (which) => [playhead.fitRun, playhead.fitIteration, playhead.fitWords][which](),
    },
    { keys: ['m'], meaning: 'Mark each end of a range to measure', act: markRange },
    {
      keys: ['Escape'],
      meaning: 'Clear the selection and the range',
      act() {
        mark = undefined;
        axis.deselect?.();
        playhead.set({ range: undefined, measuring: false });
      },
    },
  ];
}

export const SHORTCUTS = shortcutsOf(view);
