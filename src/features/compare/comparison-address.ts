// What changes the comparison, and how it is kept in step with the address.
import { InputError } from '../../../sim-engine/base';
import {
  formatComparisonLink,
  parseComparisonLink,
  type Comparison,
} from '../../../sim-engine/studies';
import { Route, type How } from '../../session/router';
import { compared, currentComparisonLink, request } from './comparison';
import { Edits } from '../../session/edits';
import { clearNotices, warn } from '../../session/notices';

const route = new Route('compare', { parse: parseComparisonLink, format: formatComparisonLink });
const ADDRESS_DELAY_MS = 250;

const edits = new Edits();
let timer: number | undefined;

export function writeComparison(how: How = 'replace'): void {
  clearTimeout(timer);
  timer = undefined;
  route.note(how, currentComparisonLink());
}

/**
 * Applies a change as one step for Back; a run of edits that name the same `field` is one step.
 * Throws an InputError, and changes nothing, if it is not valid.
 */
export function change(changes: Partial<Comparison>, field = ''): void {
  const before = currentComparisonLink();
  // On another axis or other designs the old window would mean nothing. Turning one knob keeps it,
  // so that the effect shows against a fixed scale.
  const moves = !field && (changes.designs ?? changes.alignment ?? changes.axis);
  if (timer !== undefined) writeComparison();
  request({ ...(!moves && before), comparison: { ...before.comparison, ...changes } });
  clearNotices();
  const continues = edits.continues(field);
  // A dragged slider would write the history more often than browsers allow; the timer has it.
  if (!continues) writeComparison('push');
}

/** For a control that has no place for a message beside it. */
export function changeOrTell(changes: () => Partial<Comparison>): void {
  try {
    change(changes());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
  }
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
  const unfollow = route.follow(
    (link = currentComparisonLink()) => {
      edits.forget();
      request(link);
      clearNotices();
    },
    () => request(currentComparisonLink()),
  );
  return () => {
    unfollow();
    unsubscribe();
    clearTimeout(timer);
    timer = undefined;
    compared.set({ playing: false });
  };
}
