// Keeps the address in step with the run on screen.
import type { LinkView, SharedLink } from '../../sim-engine/studies';
import { numbers } from './numbers';
import { chosenIn } from './own-schedule';
import { address, onArrival, type How } from './router';
import { session, wantedView } from './run';
import { routes, showsRun, type RunLink } from './run-routes';
import { toLinkView, view } from './view';
import { workInHand } from './workspace/designs';

const ADDRESS_DELAY_MS = 250;

let timer: number | undefined;
/** How an edit that the address does not show yet is to enter the history. */
let unwritten: How | undefined;

function currentView(): LinkView {
  const { working, tab } = session.get();
  return {
    ...(working || !view.get().recording ? wantedView() : toLinkView()),
    tab: (address.get().screen !== 'explore' && tab) || undefined,
    decimal: numbers.get().decimal,
  };
}

/**
 * What is on screen, in full: with every parameter and its schedules, it is the same run in any
 * later release. Its scalar, point and inputs are there only if they were typed.
 */
export function currentLink(): SharedLink {
  const { scalar, point, inputs } = session.get().configuration!;
  const { configuration } = view.get().recording!.processor;
  return {
    configuration: { ...configuration, scalar, point: point && configuration.point, inputs },
    view: currentView(),
  };
}

/** What is on screen, as this release needs it: defaults and found schedules are left out. */
export function briefLink(): RunLink {
  return {
    configuration: chosenIn(session.get().configuration!),
    view: currentView(),
    work: workInHand(),
  };
}

export function syncAddress(): void {
  clearTimeout(timer);
  const { screen } = address.get();
  const how = unwritten ?? 'replace';
  timer = unwritten = undefined;
  if (showsRun(screen) && session.get().configuration) routes[screen].note(how, briefLink());
}

function syncSoon(delay = ADDRESS_DELAY_MS): void {
  timer ??= window.setTimeout(syncAddress, delay);
}

/** Call it before the edit is made. One that continues the last shares its step of Back. */
export function noteEdit(continues: boolean): void {
  if (!continues && timer !== undefined) syncAddress();
  unwritten ??= continues ? 'replace' : 'push';
  syncSoon();
}

export function startAddress(): void {
  onArrival(() => {
    clearTimeout(timer);
    timer = unwritten = undefined;
  });
  // The address may be an edit behind, and a reload opens what it says. A mere change of view is let
  // go: Chromium drops the entry's state, and so the secrets, if the address changes under a reload.
  addEventListener('beforeunload', () => unwritten && syncAddress());
  numbers.subscribe(() => syncSoon());
  session.subscribe(() => {
    const { working, stalled } = session.get();
    // Writing the history costs the browser as much as the repaint does, so it goes second.
    if (!working || stalled) requestAnimationFrame(() => setTimeout(syncAddress));
  });
  view.subscribe(() => {
    // While playing, the address only needs to be about right.
    if (view.get().playing) return syncSoon(8 * ADDRESS_DELAY_MS);
    clearTimeout(timer);
    timer = undefined;
    syncSoon();
  });
}
