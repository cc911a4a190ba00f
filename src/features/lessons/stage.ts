// Sets the workbench for a step, and keeps what a person makes of it.
import { briefly, type Configuration } from '../../../sim-engine/designs';
import {
  departureFrom,
  formatLink,
  lookupIn,
  memoryOf,
  parseLink,
  setupOf,
  splitLink,
  viewOf,
  type Lesson,
  type LessonProgress,
  type Setup,
} from '../../../sim-engine/studies';
import { notices, tell, warn } from '../../session/notices';
import { address, hashOf, type How } from '../../session/router';
import { briefLink } from '../../session/run-address';
import { routes, type RunScreen } from '../../session/run-routes';
import { sameSecrets, secretsOf, withSecrets } from '../../session/secrets';
import { session } from '../../session/session';
import { play, show, view } from '../../session/view';
import { workInHand } from '../../session/workspace/designs';
import { reducedMotion } from '../../ui/theme';

const NO_SCALAR =
  'A scalar, key or nonce that you type is never stored, so this is the lesson’s own again.';

const linkedSetup = (lesson: Lesson, progress: LessonProgress): Setup =>
  setupOf(lesson, progress.step, lookupIn(memoryOf(progress)));

/** Why the workbench is not what the step in view is about, if it is not. */
export function departure(
  lesson: Lesson,
  progress: LessonProgress,
  configuration: Configuration,
): string | undefined {
  try {
    return departureFrom(lesson, progress.step, linkedSetup(lesson, progress), configuration);
  } catch (error) {
    return `This step could not be opened. ${(error as Error).message}`;
  }
}

export function isSameRun(one: Configuration, other?: Configuration): boolean {
  const [a, b] = [one, other].map(
    (each) => each && formatLink({ configuration: briefly(each), view: {} }),
  );
  return a === b;
}

export const hasTypedScalar = (lesson: Lesson, progress: LessonProgress): boolean =>
  !sameSecrets(session.get().configuration, linkedSetup(lesson, progress).configuration);

/** The workbench as a link that may be stored: a secret is in it only if it is the lesson's own. */
export function storedWorkbench(lesson: Lesson, progress: LessonProgress): string {
  const link = briefLink();
  const secrets = secretsOf(linkedSetup(lesson, progress).configuration);
  const omitted = hasTypedScalar(lesson, progress) ? 'scalar' : undefined;
  const query = formatLink({
    configuration: withSecrets(link.configuration, secrets),
    view: { ...link.view, omitted },
  });
  return hashOf(address.get().screen, query);
}

function setupIn(stored?: string): Setup | undefined {
  if (!stored) return undefined;
  const { screen, query } = splitLink(stored);
  return { screen, ...parseLink(query) };
}

/** A step without a link begins as the one before it was completed. */
export function beginning(lesson: Lesson, progress: LessonProgress): Setup {
  const { step, done } = progress;
  const carried = lesson.steps[step].link ? undefined : setupIn(done[step - 1].workbench);
  return carried ?? linkedSetup(lesson, progress);
}

/** The workbench as the person left the step in view, if they have been there. */
export const asLeft = ({ step, done, open }: LessonProgress): Setup | undefined =>
  setupIn((done[step] ?? open)?.workbench);

function point(lesson: Lesson, progress: LessonProgress, { view: linked }: Setup): void {
  const showing = lesson.steps[progress.step].show;
  const { recording } = view.get();
  const { configuration } = session.get();
  if (!showing || !recording || departure(lesson, progress, configuration!)) return;
  try {
    show(recording, { pane: linked.pane, panes: linked.panes, ...viewOf(recording, showing) });
    if (showing.play && !reducedMotion.matches) play();
  } catch (error) {
    warn(`This step could not move the cursor. ${(error as Error).message}`);
  }
}

let stopWaiting: (() => void) | undefined;

function whenShown(act: () => void): void {
  stopWaiting?.();
  if (!session.get().working) return act();
  stopWaiting = session.subscribe(() => session.get().working || whenShown(act));
}

export interface Staging {
  how?: How;
  /** What is on the workbench is a lesson's, so nothing of the person's is being replaced. */
  onward?: boolean;
  /** A run that is on screen already keeps its view too. */
  keepView?: boolean;
}

export function stage(
  lesson: Lesson,
  progress: LessonProgress,
  setup: Setup,
  { how, onward, keepView }: Staging,
): void {
  const { configuration: now, working } = session.get();
  const { recording } = view.get();
  const { omitted, ...moment } = setup.view;
  const configuration =
    omitted && keepView ? withSecrets(setup.configuration, secretsOf(now)) : setup.configuration;
  const screen = keepView ? address.get().screen : setup.screen;
  const isThere = address.get().screen === screen && (keepView || screen === 'explore');
  view.set({ playing: false });
  if (!isThere || working || !recording || !isSameRun(configuration, now)) {
    const work = onward && !workInHand() ? '' : undefined;
    routes[screen as RunScreen].go({ configuration, view: moment, work }, how);
  } else if (!keepView) {
    show(recording, moment);
  }
  // A step that is done says so itself.
  if (omitted && !keepView && !progress.done[progress.step] && !notices.get().news) tell(NO_SCALAR);
  whenShown(() => point(lesson, progress, setup));
}
