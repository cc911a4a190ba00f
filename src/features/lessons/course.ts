// What a person does in a lesson: start it, answer, move between its steps, and leave.
import {
  completeStep,
  isWalkThrough,
  judgeAnswer,
  lookupIn,
  memoryOf,
  progressFor,
  readsWorkbench,
  type AnswerJudgement,
  type Lesson,
} from '../../../sim-engine/studies';
import { frame, setLesson } from '../../session/frame';
import { warn } from '../../session/notices';
import { numbers } from '../../session/numbers';
import { refusals } from '../../session/refusals';
import { address, type How } from '../../session/router';
import { showsRun } from '../../session/run-routes';
import { goTo, session } from '../../session/session';
import { findLesson, progressIn, saveProgress } from './library';
import { liveWorkbench } from './live';
import {
  asLeft,
  beginning,
  departure,
  hasTypedScalar,
  isSameRun,
  stage,
  storedWorkbench,
  type Staging,
} from './stage';

/** `afresh` sets aside what the person has changed at this step. */
function openStep(lesson: Lesson, staging: Staging, afresh = false): void {
  const progress = progressIn(lesson);
  try {
    const setup = (!afresh && asLeft(progress)) || beginning(lesson, progress);
    stage(lesson, progress, setup, staging);
  } catch (error) {
    warn(`This step could not be opened. ${(error as Error).message}`);
  }
}

function isOnCourse(lesson: Lesson): boolean {
  const { configuration } = session.get();
  return !!configuration && !departure(lesson, progressIn(lesson), configuration);
}

export function startLesson(lesson: Lesson, how?: How): void {
  const last = openLesson();
  const onward = last && isOnCourse(last) && !hasTypedScalar(last, progressIn(last));
  setLesson(lesson.id);
  // A lesson's text is written for hexadecimal, unless its links say otherwise.
  numbers.set({ decimal: false });
  openStep(lesson, { how, onward });
}

/** A step that is done goes back to the run that its text is about. Another starts again. */
export function restoreStep(lesson: Lesson): void {
  const { step, done } = progressIn(lesson);
  openStep(lesson, {}, step === done.length);
}

export function goToStep(lesson: Lesson, step: number): void {
  const before = progressIn(lesson);
  const isWalk = isWalkThrough(lesson);
  // A caption is told anew each time, and the browser's Back leaves the whole walk-through.
  const done = isWalk ? before.done.slice(0, step) : before.done;
  const onward = isOnCourse(lesson);
  const progress = progressFor(lesson, { ...before, done, step });
  saveProgress(lesson, progress);
  const keepView = step > before.step && !lesson.steps[step].link && !asLeft(progress);
  openStep(lesson, { how: isWalk && onward ? 'replace' : 'push', onward, keepView });
}

export function keepTyped(lesson: Lesson, answer: string): void {
  const progress = progressIn(lesson);
  saveProgress(lesson, progressFor(lesson, { ...progress, open: { ...progress.open, answer } }));
}

/** Judges the answer to the step in view, and completes the step if it is right. */
export function submitAnswer(lesson: Lesson, answer: string): AnswerJudgement {
  const progress = progressIn(lesson);
  const step = lesson.steps[progress.step];
  const [refused] = refusals.get().fields;
  const reason =
    refused && readsWorkbench(step)
      ? `${refused.label} is not in force as it is typed. Put that right first.`
      : departure(lesson, progress, session.get().configuration!);
  const live = liveWorkbench(step);
  if (reason || !live) return { right: false, reason: reason ?? 'There is no run to read yet.' };
  const verdict = judgeAnswer(step, answer, lookupIn(memoryOf(progress), live));
  if (verdict.right) {
    const { remembered } = verdict;
    const workbench = storedWorkbench(lesson, progress);
    saveProgress(lesson, completeStep(lesson, progress, { answer, workbench, remembered, live }));
  }
  return verdict;
}

/** After its last caption, a walk-through leaves the workbench to the person. */
export function advance(lesson: Lesson): void {
  const { step, done } = progressIn(lesson);
  const verdict = step < done.length ? undefined : submitAnswer(lesson, '');
  if (verdict?.right === false) return warn(verdict.reason!);
  if (step < lesson.steps.length - 1) return goToStep(lesson, step + 1);
  setLesson(undefined);
  if (!isWalkThrough(lesson)) goTo('lessons');
}

function openLesson(): Lesson | undefined {
  const { lesson } = frame.get();
  return lesson === undefined ? undefined : findLesson(lesson);
}

function keepWorkbench(lesson: Lesson): void {
  const progress = progressIn(lesson);
  const { step, done, open } = progress;
  const configuration = session.get().configuration!;
  if (step < done.length || departure(lesson, progress, configuration)) return;
  if (isSameRun((asLeft(progress) ?? beginning(lesson, progress)).configuration, configuration))
    return;
  const attempt = { answer: '', ...open, workbench: storedWorkbench(lesson, progress) };
  saveProgress(lesson, progressFor(lesson, { ...progress, open: attempt }));
}

let seen = session.get().configuration;
session.subscribe(() => {
  const { configuration } = session.get();
  if (configuration === seen) return;
  seen = configuration;
  const lesson = openLesson();
  if (configuration && lesson && !isWalkThrough(lesson) && showsRun(address.get().screen))
    keepWorkbench(lesson);
});

address.subscribe(() => {
  const lesson = openLesson();
  if (lesson && isWalkThrough(lesson) && !showsRun(address.get().screen)) setLesson(undefined);
});
