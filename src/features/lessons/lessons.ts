// The lessons that this browser knows, and the progress in each. Each has a storage key of its own,
// so that damage to one, or a second tab in another, costs nothing else.
import { InputError, quote } from '../../../sim-engine/base';
import { refuseOversize } from '../../../sim-engine/designs';
import {
  fillLink,
  formatProgress,
  lookupIn,
  MAX_LESSON_BYTES,
  NO_PROGRESS,
  parseLesson,
  parseProgress,
  splitLink,
  validateLesson,
  type Lesson,
  type LessonProgress,
} from '../../../sim-engine/studies';
import { setLesson } from '../../session/frame';
import { hashOf, navigate, type How } from '../../session/router';
import { numbers } from '../../session/numbers';
import { warn } from '../../session/notices';
import { Store } from '../../ui/store';

const [OWN, PROGRESS] = ['ladderscope.v1.lesson.', 'ladderscope.v1.progress.'];

export const BUILT_IN = Object.values(
  import.meta.glob<Lesson>('./built-in/*.json', { import: 'default', eager: true }),
);

/** By what follows the prefix. An entry that cannot be read is passed over, and left where it is. */
function stored<T>(prefix: string, parse: (text: string) => T): Map<string, T> {
  const found = new Map<string, T>();
  const attempt = (action: () => unknown): void => {
    try {
      action();
    } catch {
      // Storage is blocked, or the entry is damaged.
    }
  };
  attempt(() => {
    for (const key of Object.keys(localStorage).sort()) {
      if (key.startsWith(prefix))
        attempt(() => found.set(key.slice(prefix.length), parse(localStorage[key])));
    }
  });
  return found;
}

const read = (): { own: Map<string, Lesson>; progress: Map<string, LessonProgress> } => ({
  own: stored(OWN, (text) => validateLesson(JSON.parse(text))),
  progress: stored(PROGRESS, parseProgress),
});

export const lessons = new Store(read());
addEventListener(
  'storage',
  ({ key }) => key?.match(/^ladderscope\.v1\.(lesson|progress)\./) && lessons.set(read()),
);

function keep(key: string, text?: string): void {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    warn('The browser’s storage is full or blocked, so this lasts only until the page closes.');
  }
}

export const findLesson = (id: string): Lesson | undefined =>
  BUILT_IN.find((each) => each.id === id) ?? lessons.get().own.get(id);

export function progressIn({ id, steps }: Lesson): LessonProgress {
  const kept = lessons.get().progress.get(id) ?? NO_PROGRESS;
  // A lecturer may have shortened the lesson since.
  return {
    ...kept,
    step: Math.min(kept.step, kept.answers.length, steps.length - 1),
    answers: kept.answers.slice(0, steps.length),
  };
}

export function saveProgress({ id }: Lesson, progress: LessonProgress): void {
  lessons.set({ progress: new Map(lessons.get().progress).set(id, progress) });
  keep(PROGRESS + id, formatProgress(progress));
}

/** Puts the workbench as the step in view has it: by its own link, or the last before it. */
export function driveWorkbench(lesson: Lesson, how?: How): void {
  const { step, memory } = progressIn(lesson);
  const { link } = lesson.steps.slice(0, step + 1).findLast((each) => each.link)!;
  try {
    const { screen, query } = splitLink(fillLink(link!, lookupIn(memory)));
    navigate(hashOf(screen, query), how);
  } catch (error) {
    warn(`This step could not be opened. ${(error as Error).message}`);
  }
}

export function goToStep(lesson: Lesson, step: number): void {
  const before = progressIn(lesson);
  saveProgress(lesson, { ...before, step });
  if (lesson.steps[step].link || step !== before.step + 1) driveWorkbench(lesson);
}

export function startLesson(lesson: Lesson, how?: 'replace'): void {
  setLesson(lesson.id);
  // A lesson's text is written for hexadecimal, unless its links say otherwise.
  numbers.set({ decimal: false });
  driveWorkbench(lesson, how);
}

/** A file with the id of one that was loaded before takes its place. */
export async function addLesson(file: File): Promise<void> {
  refuseOversize(file.size, 'It', MAX_LESSON_BYTES);
  const lesson = parseLesson(new Uint8Array(await file.arrayBuffer()));
  if (BUILT_IN.some(({ id }) => id === lesson.id)) {
    throw new InputError(
      `Its id, ${quote(lesson.id)}, is that of a built-in lesson. Give it another.`,
    );
  }
  lessons.set({ own: new Map(lessons.get().own).set(lesson.id, lesson) });
  keep(OWN + lesson.id, JSON.stringify(lesson));
}

/** Its progress stays, for when it is loaded again. */
export function removeLesson({ id }: Lesson): void {
  lessons.set({ own: new Map([...lessons.get().own].filter(([other]) => other !== id)) });
  keep(OWN + id);
}
