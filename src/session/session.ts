// What a person does to the run on screen: edit it, open another, or take it to another screen.
import {
  curveOf,
  describeLoss,
  DESIGNS,
  findingsIn,
  modulesIn,
  needsExamining,
  resolve,
  taskIn,
  type Configuration,
} from '../../sim-engine/designs';
import { hasSecrets } from '../../sim-engine/math';
import { reducedMotion } from '../ui/theme';
import { Edits } from './edits';
import { frame } from './frame';
import { notices, tell, warn } from './notices';
import { numbers } from './numbers';
import { address, hashOf, navigate, onArrival } from './router';
import { session, submit } from './run';
import { briefLink, noteEdit, startAddress, syncAddress } from './run-address';
import { routes, showsRun, type RunLink } from './run-routes';
import { nameSecrets, sameSecrets } from './secrets';
import { play, view } from './view';
import { withSimulator } from './workers/clients';
import { keepEdit, keepReturn, takeInHand, workInHand } from './workspace/designs';
import { lastRun, rememberRun } from './workspace/last-run';

export { retryRun, session } from './run';

const FIRST: RunLink = { configuration: { design: DESIGNS[0].id }, view: {} };

const sayOmitted = (configuration: Configuration): string =>
  taskIn(configuration) === 'multiply'
    ? 'This was made on a typed scalar, which was left out to keep it secret. You see the default scalar, so values and cycles may differ.'
    : 'This was made on a typed key or nonce, which was left out to keep it secret. You see the default, so values and the result may differ.';

const edits = new Edits();
let onRunScreen = false;
/** What was on screen before the last edit or opening, for Undo. */
let earlier: RunLink | undefined;

/** What a lesson opened. Its secrets are not the person's to lose. */
let lessonRun: Configuration | undefined;

function undoing(): () => void {
  const link = earlier!;
  return () => openLink(link);
}

let awaited: Configuration | undefined;

/** Whether a module must first be tested on this curve. If so, `then` follows, unless something else has been asked for since. */
function waitsForUnits(
  configuration: Configuration,
  then: (ready: Configuration) => void,
): boolean {
  awaited = needsExamining(configuration) ? configuration : undefined;
  if (!awaited) return false;
  const { id } = curveOf(configuration);
  tell(`Your unit is being tested on ${id}…`);
  import('./units/equip')
    .then(({ examined }) => examined(configuration))
    .then((ready) => awaited === configuration && then(ready))
    .catch(
      ({ message }: Error) => awaited === configuration && warn(`${id} was not taken. ${message}`),
    );
  return true;
}

/** A module's area comes from Yosys long after the module is in use. It is no step of Back. */
async function addAreas(configuration: Configuration): Promise<void> {
  const { field } = curveOf(configuration);
  if (modulesIn(configuration).every(([, unit]) => findingsIn(unit, field)?.area)) return;
  const withAreas = await (await import('./units/equip')).areasOf(configuration);
  const before = session.get().configuration!;
  const after = withAreas(before);
  if (after === before) return;
  const said = notices.get();
  submit({ configuration: after, continues: true });
  keepEdit(before, after, frame.get().mode === 'embed' || frame.get().lesson !== undefined);
  notices.set(said);
}

/** Applies a change at once. Throws an InputError, and changes nothing, if it is not valid. */
export function edit(field: string, configuration: Configuration): void {
  if (waitsForUnits(configuration, (ready) => edit(field, ready))) return;
  // The worker builds the machine while the page checks it, and the page reports what is wrong.
  if (!session.get().working)
    withSimulator((remote) => remote.prepare(configuration)).catch(() => {});
  resolve(configuration);
  const continues = edits.continues(field);
  noteEdit(continues);
  earlier = briefLink();
  const { mode, lesson } = frame.get();
  const guided = mode === 'embed' || lesson !== undefined;
  submit({
    configuration,
    continues,
    onRefused: (lastGood) => lastGood && keepEdit(configuration, lastGood, guided),
  });
  const dropped = keepEdit(earlier.configuration, configuration, guided);
  if (dropped.length > 0)
    tell(
      `With this change, your ${new Intl.ListFormat('en-GB').format(dropped)} stayed behind, in My work.`,
      undoing(),
    );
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

/** After a change, says what else of the person's it took away, and offers Undo. */
export function tellLoss(before: Configuration, after: Configuration): void {
  const loss = describeLoss(before, after);
  if (loss) tell(loss, undoing());
}

/** A link that names its piece of work is one that this tab wrote: the person is only going back. */
function replaceRun({ configuration, view: moment, work }: RunLink, onShown?: () => void): void {
  earlier = session.get().configuration && briefLink();
  // Coming from a screen without a run, the last design should not flash up before the new one.
  view.set({ playing: false, ...(!onRunScreen && { recording: undefined }) });
  onRunScreen = true;
  session.set({ tab: moment.tab ?? '' });
  if (moment.decimal !== undefined) numbers.set({ decimal: moment.decimal });
  takeInHand(work);
  submit({ configuration, view: { ...moment, omitted: undefined }, onShown });
  const before = earlier?.configuration;
  const isKept = [configuration, lessonRun].some((each) => sameSecrets(each, before));
  const lost = before && !isKept && nameSecrets(before);
  lessonRun = frame.get().lesson ? configuration : undefined;
  if (moment.omitted && !hasSecrets(configuration)) tell(sayOmitted(configuration));
  else if (work === undefined && (earlier?.work || lost))
    tell(
      earlier!.work
        ? `This takes the place of the design that you changed, which is kept in My work${lost ? `, without its ${lost}` : ''}.`
        : `With this change, your ${lost} stayed behind.`,
      undoing(),
    );
}

/** Throws an InputError, and changes nothing, if it is not valid. */
export function openLink(link: RunLink, on = address.get().screen, onShown?: () => void): void {
  if (
    waitsForUnits(link.configuration, (configuration) =>
      openLink({ ...link, configuration }, on, onShown),
    )
  )
    return;
  resolve(link.configuration);
  syncAddress();
  edits.forget();
  replaceRun(link, onShown);
  routes[showsRun(on) ? on : 'explore'].enter(briefLink());
}

/** Opens a configuration afresh, on the tab that is open. */
export function open(configuration: Configuration, on?: string, autoplay = false): void {
  openLink({ configuration, view: { tab: session.get().tab } }, on, () => {
    if (autoplay && !reducedMotion.matches && address.get().screen === 'explore') play();
  });
}

export function goTo(screen: string): void {
  if (showsRun(screen) && !session.get().configuration) return openLink(lastRun() ?? FIRST, screen);
  view.set({ playing: false });
  syncAddress();
  notices.set({ news: undefined });
  if (!showsRun(screen)) return navigate(hashOf(screen));
  session.set({ tab: '' });
  routes[screen].enter(briefLink());
  onRunScreen = true;
}

/** Shows a tab of Edit, or of another screen. */
export function showTab(tab: string, screen = 'edit'): void {
  if (address.get().screen !== screen) goTo(screen);
  session.set({ tab });
  syncAddress();
}

export function startSession(): void {
  startAddress();
  let shown: Configuration | undefined;
  session.subscribe(() => {
    const { configuration, working } = session.get();
    if (working || shown === (shown = configuration) || !configuration?.own?.units) return;
    // The editor of units says why, if there is no area.
    addAreas(configuration).catch(() => {});
  });
  onArrival(() => {
    edits.forget();
    view.set({ playing: false });
    onRunScreen &&= showsRun(address.get().screen);
  });
  addEventListener('pagehide', () => session.get().configuration && rememberRun(briefLink()));
  for (const route of Object.values(routes))
    route.follow(
      (link = FIRST) => {
        if (
          waitsForUnits(link.configuration, (configuration) =>
            replaceRun({ ...link, configuration }),
          )
        )
          return;
        resolve(link.configuration);
        const isReturn = !!link.work && link.work === workInHand();
        replaceRun(link);
        if (isReturn) keepReturn(link.configuration);
      },
      () => session.get().configuration || address.set({ screen: 'gallery' }),
    );
}
