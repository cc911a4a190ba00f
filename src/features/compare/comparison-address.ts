// What changes the comparison, and how the address and the workspace are kept in step with it.
import { InputError } from '../../../sim-engine/base';
import { READY_MADE, type ReadyMade } from '../../../sim-engine/designs';
import {
  holdAlike,
  LETTERS,
  USUAL,
  type ComparedDesign,
  type Comparison,
  type ComparisonLink,
} from '../../../sim-engine/studies';
import { Edits } from '../../session/edits';
import { clearNotices, warn } from '../../session/notices';
import type { How } from '../../session/router';
import { briefComparisonLink, compared, currentComparisonLink, keyOf, request } from './comparison';
import { listed, ownPartsOf } from './names';
import { work } from './work';

const ADDRESS_DELAY_MS = 250;

const edits = new Edits();
let timer: number | undefined;

export function writeComparison(how: How = 'replace'): void {
  clearTimeout(timer);
  timer = undefined;
  work.note(how, briefComparisonLink());
}

export function readyMadeOf(designs: ComparedDesign[]): ReadyMade | undefined {
  const keys = designs.map(keyOf).join();
  return READY_MADE.find(({ comparison: own }) => {
    if (own.designs[0].design !== designs[0].design) return false;
    return (own.alike ? holdAlike(own.designs) : own.designs).map(keyOf).join() === keys;
  });
}

/** What a person brought to the designs, and an edit has taken off them. */
function lossBetween(before: ComparedDesign[], after: ComparedDesign[]): string {
  const losses = before.flatMap((design, i) => {
    const left = ownPartsOf(after[i] ?? design);
    const lost = ownPartsOf(design).filter((part) => !left.includes(part));
    return lost.length > 0 ? `${LETTERS[i]} now runs without its ${listed(lost)}.` : [];
  });
  return losses.join(' ');
}

/** Puts a change in force, and gives the link to what was there before. */
function apply(changes: Partial<Comparison>, field = ''): ComparisonLink {
  const before = currentComparisonLink();
  // On another axis or other designs the old window would mean nothing. Turning one knob keeps it,
  // so that the effect shows against a fixed scale.
  const moves = !field && (changes.designs ?? changes.alignment ?? changes.axis);
  if (timer !== undefined) writeComparison();
  request({ ...(!moves && before), comparison: { ...before.comparison, ...changes } });
  return before;
}

/**
 * Applies a change as one step for Back; a run of edits that name the same `field` is one step.
 * Throws an InputError, and changes nothing, if it is not valid.
 */
export function change(changes: Partial<Comparison>, field = ''): void {
  const before = apply(changes, field);
  const after = currentComparisonLink();
  const continues = edits.continues(field);
  if (!continues) clearNotices();
  const loss = lossBetween(before.comparison.designs, after.comparison.designs);
  if (loss) work.setAside(loss, before);
  // Another way of looking at the same designs is not yet a person's own work.
  if (changes.designs || work.isKept) work.keep(after);
  // A dragged slider would write the history more often than browsers allow; the timer has it.
  if (!continues) writeComparison('push');
}

/** For a control that has no place for a message beside it. */
export function orTell(act: () => void): void {
  try {
    act();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
  }
}

/** For a change that removes or replaces a design: `news` says so, beside Undo. */
export function takeAway(index: number, changes: Partial<Comparison>, news: string): void {
  const before = apply(changes);
  const written = ownPartsOf(before.comparison.designs[index]).length > 0;
  edits.forget();
  clearNotices();
  if (written) work.setAside(news, before);
  work.keep(currentComparisonLink());
  if (!written) work.offerUndo(news, before);
  writeComparison('push');
}

export function openReadyMade({ title, comparison }: ReadyMade): void {
  const before = apply({ ...USUAL, ...comparison });
  edits.forget();
  clearNotices();
  if (work.isKept || !readyMadeOf(before.comparison.designs))
    work.setAside(`“${title}” has replaced your comparison.`, before);
  writeComparison('push');
}

/** Follows the address and keeps it up to date, until the function that it returns is called. */
export function startComparison(): () => void {
  const unsubscribe = compared.subscribe(() => {
    timer ??= window.setTimeout(
      () => writeComparison(),
      // While playing, the address only needs to be about right.
      compared.get().playing ? 4 * ADDRESS_DELAY_MS : ADDRESS_DELAY_MS,
    );
  });
  const unfollow = work.follow(
    (link = briefComparisonLink()) => {
      edits.forget();
      request(link);
    },
    () => request(briefComparisonLink()),
  );
  return () => {
    unfollow();
    unsubscribe();
    clearTimeout(timer);
    timer = undefined;
    compared.set({ playing: false });
  };
}
