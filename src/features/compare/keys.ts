import { direction, type Shortcut } from '../../ui/keys';
import * as cursor from './comparison-cursor';

/** Explore's keys, wherever they mean something for several runs. */
export const COMPARE_SHORTCUTS: Shortcut[] = [
  { keys: [' '], meaning: 'Play or pause', act: cursor.togglePlay },
  {
    keys: ['ArrowLeft', 'ArrowRight'],
    meaning: 'Step to an operation, in any design',
    act: (which) => cursor.step(direction(which)),
  },
  {
    keys: [',', '.'],
    meaning: 'Step one cycle',
    act: (which) => cursor.step(direction(which), 'cycle'),
  },
  {
    keys: ['⇧ArrowLeft', '⇧ArrowRight'],
    meaning: 'Step one iteration, staying aligned',
    act: (which) => cursor.stepIteration(direction(which)),
  },
  {
    keys: ['Home', 'End'],
    meaning: 'Go to the start or the end',
    act: (which) => cursor.seek(direction(which) * Infinity),
  },
  {
    keys: ['[', ']'],
    meaning: 'Slower or faster',
    act: (which) => cursor.changePace(direction(which)),
  },
  { keys: ['w', 's'], meaning: 'Zoom in or out', act: (out) => cursor.zoom(out ? 1 / 1.5 : 1.5) },
  { keys: ['a', 'd'], meaning: 'Pan', act: (which) => cursor.pan(0.15 * direction(which)) },
  {
    keys: ['f', 'i'],
    meaning: 'Fit the runs, or the iteration',
    act: (which) => [cursor.fitRuns, cursor.fitIterations][which](),
  },
];
