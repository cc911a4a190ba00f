import { direction, type Shortcut } from '../../ui/keys';
import { togglePlay } from '../playback';
import { changeSpeed, fitIteration, fitRun, fitWords, pan, seek, step, view, zoom } from '../view';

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
