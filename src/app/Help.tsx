// Every key and gesture. Those of the screen in view come first, and the others are folded.
import type { ReactElement } from 'react';
import { address } from '../session/router';
import { session } from '../session/session';
import { OfflineTools } from './OfflineTools';
import { type Shortcut } from '../ui/keys';
import { SHORTCUTS } from '../session/timeline/shortcuts';
import styles from './Help.module.css';

type Gesture = [gesture: string, meaning: string];

interface Topic {
  title: string;
  /** The screens that it is about, each with its tab if that matters. */
  on: RegExp;
  keys: Omit<Shortcut, 'act'>[];
  gestures?: Gesture[];
}

const TIMELINE: Gesture[] = [
  ['Wheel, pinch, drag', 'Zoom and pan the timeline'],
  ['Drag the axis', 'Scrub; the overview scrubs too'],
];

const UNDO = { keys: ['Ctrl Z', 'Ctrl Shift Z'], meaning: 'Undo or redo' };

const TOPICS: Topic[] = [
  {
    title: 'Explore',
    on: /^explore/,
    keys: [
      ...SHORTCUTS,
      {
        keys: ['ArrowUp', 'ArrowDown'],
        meaning: 'On a divider, resize the panes; Enter folds one',
      },
      {
        keys: ['ArrowLeft', 'ArrowRight', 'Home', 'End'],
        meaning: 'With Inside enlarged, go through its steps',
      },
    ],
    gestures: [
      ['Click', 'Select an operation, in any pane'],
      ...TIMELINE,
      ['Shift + drag', 'Measure a range; Usage totals it'],
      ['Wheel, drag the datapath', 'Zoom and pan it'],
      ['Drag a divider', 'Resize the panes; a double click resets them'],
    ],
  },
  {
    title: 'Compare',
    on: /^compare\/$/,
    keys: SHORTCUTS,
    gestures: [
      ['Click', 'Move the cursor'],
      ['Double click', 'Align the designs on that operation or iteration'],
      ...TIMELINE,
      ['Shift + drag', 'Measure a range'],
    ],
  },
  {
    title: 'A schedule by hand',
    on: /^edit\/schedule/,
    keys: [
      { keys: ['Enter'], meaning: 'Place or select the operation in focus' },
      { keys: ['ArrowLeft', 'ArrowRight'], meaning: 'Move it one cycle' },
      { keys: ['⇧ArrowLeft', '⇧ArrowRight'], meaning: 'Move it to the next cycle where it fits' },
      { keys: ['ArrowUp', 'ArrowDown'], meaning: 'Move it to another unit' },
      { keys: ['e'], meaning: 'Move it to the earliest cycle where it fits' },
      { keys: ['w'], meaning: 'Use the unit’s next way of doing it' },
      { keys: ['Delete', 'Backspace'], meaning: 'Take it off the board' },
      UNDO,
      { keys: ['Escape'], meaning: 'Give up a drag' },
    ],
    gestures: [
      ['Drag', 'Place an operation, move it, or take it off'],
      ['Alt + drag', 'Do the opposite of Snap'],
    ],
  },
  {
    title: 'Scripts, formulas and programs',
    on: /^(python|edit\/(formula|program|$))/,
    keys: [
      { keys: ['Ctrl Enter'], meaning: 'Run the script' },
      { keys: ['Tab', 'Shift Tab'], meaning: 'Indent or outdent a script' },
      { keys: ['Esc, then Tab'], meaning: 'Leave the script' },
      UNDO,
    ],
  },
  {
    title: 'The tour and walk-throughs',
    on: /^lessons/,
    keys: [
      { keys: ['b', 'n'], meaning: 'Go to the last or the next caption' },
      { keys: ['Page Up', 'Page Down'], meaning: 'The same, as a clicker sends it' },
    ],
  },
  {
    title: 'Everywhere',
    on: /^/,
    keys: [
      { keys: ['?'], meaning: 'Show this list' },
      { keys: ['p'], meaning: 'Present, or stop presenting' },
      { keys: ['ArrowLeft', 'ArrowRight'], meaning: 'On a row of tabs, go to the next' },
      { keys: ['Escape'], meaning: 'Close a dialog' },
    ],
    gestures: [['Back', 'Undo a change of the design']],
  },
];

const KEY_NAMES: Record<string, string> = {
  ' ': 'Space',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

function keyName(key: string): string {
  if (key.startsWith('⇧')) return `Shift ${keyName(key.slice(1))}`;
  return KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

function Keys({ keys, gestures = [] }: Topic): ReactElement {
  const rows = keys.map(({ keys: each, meaning }) => {
    const caps = each.map((key) => <kbd key={key}>{keyName(key)}</kbd>);
    return [caps, meaning] as const;
  });
  return (
    <table className={styles.keys}>
      <tbody>
        {[...rows, ...gestures].map(([how, meaning]) => (
          <tr key={meaning}>
            <th scope="row">{how}</th>
            <td>{meaning}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function Help(): ReactElement {
  const { screen, page } = address.get();
  const tab = screen === 'edit' ? session.get().tab : page;
  const here = TOPICS.find(({ on }) => on.test(`${screen}/${tab}`))!;
  return (
    <>
      {[here, ...TOPICS.filter((topic) => topic !== here)].map((topic) => (
        <details key={topic.title} className={styles.topic} open={topic === here}>
          <summary>{topic.title}</summary>
          <Keys {...topic} />
        </details>
      ))}
      <OfflineTools />
    </>
  );
}
