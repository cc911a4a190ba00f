// The configuration on screen: what changes it, and how it is kept in step with the address.
import { describeLoss, DESIGNS, resolve, type Configuration } from '../../sim-engine/designs';
import type { LinkView, SharedLink } from '../../sim-engine/studies';
import { withSimulator } from './workers/clients';
import { isRefusal } from './workers/thread';
import { startChecks } from './checks';
import { Edits } from './edits';
import { clearNotices, notices, tell, warn } from './notices';
import { address, hashOf, navigate, onArrival, type How } from './router';
import { routes, showsRun } from './run-routes';
import { numbers } from './numbers';
import { play } from './playback';
import { record, type Recording } from './recording';
import { Store } from '../ui/store';
import { reducedMotion } from '../ui/theme';
import { carriedTo, show, toLinkView, view } from './view';

interface Session {
  /** On Edit, which editor. */
  tab: string;
  /** The last good one. Its run may still be on its way. */
  configuration?: Configuration;
  working: boolean;
  /** Why the run that is on its way has not come, through no fault of its configuration. */
  stalled?: string;
  /** The cycles of the run before the last edit, to show what the edit did. */
  cyclesBefore?: number;
}

interface Request {
  configuration: Configuration;
  /** Absent for an edit, which keeps the present view. */
  view?: LinkView;
  autoplay?: boolean;
}

const ADDRESS_DELAY_MS = 250;

export const session = new Store<Session>({
  tab: '',
  working: false,
});

let wanted: Request | undefined;
let lastGood: Configuration | undefined;
const edits = new Edits();
let addressTimer: number | undefined;
/** How an edit that the address does not show yet is to enter the history. */
let unwritten: How | undefined;
let onRunScreen = false;

function editorTab(): string | undefined {
  return (address.get().screen === 'edit' && session.get().tab) || undefined;
}

/** The link to what is on screen. Its scalar and point are there only if they were typed. */
export function currentLink(): SharedLink {
  const { scalar, point } = session.get().configuration!;
  const { configuration } = view.get().recording!.processor;
  return {
    configuration: { ...configuration, scalar, point: point && configuration.point },
    view: { ...toLinkView(), tab: editorTab(), decimal: numbers.get().decimal },
  };
}

function syncAddress(): void {
  clearTimeout(addressTimer);
  addressTimer = undefined;
  const { working, stalled, configuration } = session.get();
  const { screen } = address.get();
  const how = unwritten;
  unwritten = undefined;
  if (!showsRun(screen) || !configuration) return;
  if (!working && view.get().recording) {
    routes[screen].note(how ?? 'replace', currentLink());
  } else if (stalled) {
    const link = { configuration, view: { ...wanted!.view, tab: editorTab() } };
    routes[screen].note(how ?? 'replace', link);
  } else if (how) {
    const link = {
      configuration: { ...configuration, schedules: undefined },
      view: { tab: editorTab() },
    };
    routes[screen].note(how, link);
  }
}

function accept(request: Request, recording: Recording): void {
  const before = view.get().recording;
  const comparable = !request.view && before?.processor.curve.id === recording.processor.curve.id;
  show(recording, request.view ?? carriedTo(recording));
  session.set({ working: false, cyclesBefore: comparable ? before.outcome.cycles : undefined });
  if (request.autoplay && !reducedMotion.matches && address.get().screen === 'explore') play();
  startChecks(recording);
  // Writing the history costs the browser as much as the repaint does, so it goes second.
  requestAnimationFrame(() => setTimeout(syncAddress));
}

/** A configuration that is refused gives way to the last good one. Any other stays, to be tried again. */
function fail(error: Error): void {
  if (isRefusal(error)) {
    notices.set({ problem: error.message, news: undefined });
    return session.set({ working: false, configuration: lastGood });
  }
  session.set({ stalled: error.message });
  syncAddress();
}

/** Simulates the newest request. Those that are overtaken while it works are never started. */
async function simulate(request: Request): Promise<void> {
  try {
    const recording = await record(request.configuration);
    if (wanted === request) accept(request, recording);
  } catch (error) {
    if (wanted === request) fail(error as Error);
  }
  if (wanted !== request) await simulate(wanted!);
}

function submit(request: Request): void {
  const { working, stalled, configuration } = session.get();
  if (!working) lastGood = configuration;
  wanted = working && !request.view ? { ...wanted, configuration: request.configuration } : request;
  session.set({
    configuration: request.configuration,
    working: true,
    stalled: undefined,
  });
  clearNotices();
  if (!working || stalled) void simulate(wanted);
}

export const retryRun = (): void => submit(wanted!);

/** Applies a change at once. Throws an InputError, and changes nothing, if it is not valid. */
export function edit(field: string, configuration: Configuration): void {
  // The worker builds the machine while the page checks it, and the page reports what is wrong.
  if (!session.get().working)
    withSimulator((remote) => remote.prepare(configuration)).catch(() => {});
  resolve(configuration);
  const continues = edits.continues(field);
  if (!continues && addressTimer !== undefined) syncAddress();
  unwritten ??= continues ? 'replace' : 'push';
  submit({ configuration });
  addressTimer ??= window.setTimeout(syncAddress, ADDRESS_DELAY_MS);
}

/** For a change that has no field to show its problem beside. Tells whether it was made. */
export function editOrTell(configuration: Configuration): boolean {
  try {
    edit('', configuration);
    return true;
  } catch (error) {
    warn((error as Error).message);
    return false;
  }
}

/** After a change, says what else of the person's it took away. */
export function tellLoss(before: Configuration, after: Configuration): void {
  const loss = describeLoss(before, after);
  if (loss) tell(loss, () => open(before));
}

/** Coming from a screen without a run, the last design should not flash up before the new one. */
function leaveScreen(): void {
  view.set({ playing: false, ...(!onRunScreen && { recording: undefined }) });
}

/** Opens a configuration afresh. Throws an InputError, and changes nothing, if it is not valid. */
export function open(
  configuration: Configuration,
  on = address.get().screen,
  autoplay = false,
): void {
  resolve(configuration);
  syncAddress();
  leaveScreen();
  routes[showsRun(on) ? on : 'explore'].enter({ configuration, view: { tab: editorTab() } });
  onRunScreen = true;
  submit({ configuration, view: {}, autoplay });
}

export function goTo(screen: string): void {
  const { configuration } = session.get();
  if (showsRun(screen) && !configuration) return open({ design: DESIGNS[0].id }, screen);
  view.set({ playing: false });
  syncAddress();
  notices.set({ news: undefined });
  if (!showsRun(screen)) return navigate(hashOf(screen));
  session.set({ tab: '' });
  routes[screen].enter({ configuration: configuration!, view: {} });
  onRunScreen = true;
  syncAddress();
}

/** Shows one of the Edit screen's editors. */
export function showTab(tab: string): void {
  if (address.get().screen !== 'edit') goTo('edit');
  session.set({ tab });
  syncAddress();
}

function followLink(
  link: SharedLink = { configuration: { design: DESIGNS[0].id }, view: {} },
): void {
  resolve(link.configuration);
  leaveScreen();
  onRunScreen = true;
  session.set({ tab: link.view.tab ?? '' });
  if (link.view.decimal !== undefined) numbers.set({ decimal: link.view.decimal });
  submit(link);
}

export function startSession(): void {
  onArrival(() => {
    clearTimeout(addressTimer);
    addressTimer = unwritten = undefined;
    edits.forget();
    view.set({ playing: false });
    onRunScreen &&= showsRun(address.get().screen);
  });
  // The address may be an edit behind, and a reload opens what it says. A mere change of view is let
  // go: Chromium drops the entry's state, and so the scalar, if the address changes under a reload.
  addEventListener('beforeunload', () => unwritten && syncAddress());
  numbers.subscribe(() => (addressTimer ??= window.setTimeout(syncAddress, ADDRESS_DELAY_MS)));
  view.subscribe(() => {
    const { playing } = view.get();
    // While playing, the address only needs to be about right.
    if (playing && addressTimer !== undefined) return;
    clearTimeout(addressTimer);
    addressTimer = window.setTimeout(
      syncAddress,
      playing ? 8 * ADDRESS_DELAY_MS : ADDRESS_DELAY_MS,
    );
  });
  for (const route of Object.values(routes))
    route.follow(
      followLink,
      () => session.get().configuration || address.set({ screen: 'gallery' }),
    );
}
