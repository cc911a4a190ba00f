// The configuration on screen: what changes it, and how it is kept in step with the address.
import { describeLoss, DESIGNS, resolve, type Configuration } from '../../sim-engine/designs';
import type { LinkView, SharedLink } from '../../sim-engine/studies';
import { withSimulator } from './workers/clients';
import { isRefusal } from './workers/thread';
import {
  linkInAddress,
  paperInAddress,
  screenInAddress,
  showsRun,
  tabInAddress,
  writeAddress,
  type Screen,
} from './address';
import { startChecks } from './checks';
import { Edits } from './edits';
import { numbers } from './numbers';
import { play } from './playback';
import { record, type Recording } from './recording';
import { Store } from '../ui/store';
import { reducedMotion } from '../ui/theme';
import { carriedTo, show, toLinkView, view } from './view';

interface Session {
  screen: Screen;
  /** On the Papers screen, which one; absent for the overview. */
  paper?: string;
  /** On the Compare screen, the path of its tab; on Edit, which editor. */
  tab: string;
  /** The last good one. Its run may still be on its way. */
  configuration?: Configuration;
  working: boolean;
  /** Why the run that is on its way has not come, through no fault of its configuration. */
  stalled?: string;
  /** What went wrong with a link, a file or a configuration. */
  notice?: string;
  /** What the last change took away besides. */
  loss?: string;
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
  screen: screenInAddress(),
  tab: tabInAddress(),
  working: false,
});

let wanted: Request | undefined;
let lastGood: Configuration | undefined;
const edits = new Edits();
let addressTimer: number | undefined;
/** How an edit that the address does not show yet is to enter the history. */
let unwritten: 'push' | 'replace' | undefined;

function editorTab(): string | undefined {
  const { screen, tab } = session.get();
  return (screen === 'edit' && tab) || undefined;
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
  const { screen, working, stalled, configuration } = session.get();
  const how = unwritten;
  unwritten = undefined;
  if (!showsRun(screen) || !configuration) return;
  if (!working && view.get().recording) {
    writeAddress(how ?? 'replace', screen, currentLink());
  } else if (stalled) {
    const link = { configuration, view: { ...wanted!.view, tab: editorTab() } };
    writeAddress(how ?? 'replace', screen, link);
  } else if (how) {
    const link = {
      configuration: { ...configuration, schedules: undefined },
      view: { tab: editorTab() },
    };
    writeAddress(how, screen, link);
  }
}

function accept(request: Request, recording: Recording): void {
  const before = view.get().recording;
  const comparable = !request.view && before?.processor.curve.id === recording.processor.curve.id;
  show(recording, request.view ?? carriedTo(recording));
  session.set({ working: false, cyclesBefore: comparable ? before.outcome.cycles : undefined });
  if (request.autoplay && !reducedMotion.matches && session.get().screen === 'explore') play();
  startChecks(recording);
  // Writing the history costs the browser as much as the repaint does, so it goes second.
  requestAnimationFrame(() => setTimeout(syncAddress));
}

/** A configuration that is refused gives way to the last good one. Any other stays, to be tried again. */
function fail(error: Error): void {
  if (isRefusal(error))
    return session.set({
      working: false,
      configuration: lastGood,
      loss: undefined,
      notice: error.message,
    });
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
    notice: undefined,
    loss: undefined,
  });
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
    session.set({ notice: (error as Error).message });
    return false;
  }
}

/** After a change, says what else of the person's it took away. */
export function tellLoss(before: Configuration, after: Configuration): void {
  session.set({ loss: describeLoss(before, after) });
}

/** Coming from a screen without a run, the last design should not flash up before the new one. */
function leaveScreen(from: Screen): void {
  view.set({ playing: false, ...(!showsRun(from) && { recording: undefined }) });
}

/** Opens a configuration afresh. Throws an InputError, and changes nothing, if it is not valid. */
export function open(configuration: Configuration, on: Screen, autoplay = false): void {
  resolve(configuration);
  const screen = showsRun(on) ? on : 'explore';
  syncAddress();
  writeAddress('push', screen, { configuration, view: { tab: editorTab() } });
  leaveScreen(session.get().screen);
  session.set({ screen });
  submit({ configuration, view: {}, autoplay });
}

export function goTo(screen: Screen): void {
  const { configuration } = session.get();
  if (showsRun(screen) && !configuration) return open({ design: DESIGNS[0].id }, screen);
  view.set({ playing: false });
  syncAddress();
  writeAddress(
    'push',
    screen,
    showsRun(screen) ? { configuration: configuration!, view: {} } : undefined,
  );
  session.set({ screen, paper: undefined, tab: '', loss: undefined });
  syncAddress();
}

/** Shows one of the Edit screen's editors. */
export function showTab(tab: string): void {
  if (session.get().screen !== 'edit') goTo('edit');
  session.set({ tab });
  syncAddress();
}

function followAddress(): void {
  clearTimeout(addressTimer);
  addressTimer = unwritten = undefined;
  edits.forget();
  const [before, screen] = [session.get().screen, screenInAddress()];
  view.set({ playing: false });
  session.set({ screen, paper: paperInAddress(), tab: tabInAddress() });
  if (!showsRun(screen)) return;
  try {
    const link: SharedLink = linkInAddress() ?? {
      configuration: { design: DESIGNS[0].id },
      view: {},
    };
    resolve(link.configuration);
    leaveScreen(before);
    session.set({ tab: link.view.tab ?? '' });
    if (link.view.decimal !== undefined) numbers.set({ decimal: link.view.decimal });
    submit(link);
  } catch (error) {
    const notice = `This link could not be opened. ${(error as Error).message}`;
    session.set({ notice, screen: session.get().configuration ? screen : 'gallery' });
  }
}

export function startSession(): void {
  addEventListener('popstate', followAddress);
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
  followAddress();
}
