// The lessons that this browser knows, and the progress in each, as pieces of the workspace. Where
// My work holds copies with one lesson's id, the latest counts.
import * as z from 'zod/mini';
import { quote } from '../../../sim-engine/base';
import {
  isWalkThrough,
  NO_PROGRESS,
  parseFirstProgress,
  progressFor,
  validateLesson,
  validateProgress,
  type Lesson,
  type LessonProgress,
} from '../../../sim-engine/studies';
import { frame, setPlace } from '../../session/frame';
import { Collection } from '../../session/workspace/collection';
import { remove, type Piece } from '../../session/workspace/pieces';
import { findBuiltIn, idSinceVersion2 } from './built-in';

export interface KeptProgress {
  lesson: string;
  progress: LessonProgress;
}

const keptSchema = z.object({ lesson: z.string(), progress: z.unknown() });

export const lessonPieces = new Collection('lesson', validateLesson);
export const progressPieces = new Collection('progress', (content): KeptProgress => {
  const { lesson, progress } = keptSchema.parse(content);
  return { lesson, progress: validateProgress(progress) };
});

export const lessonPiece = (id: string): Piece<Lesson> | undefined =>
  lessonPieces.all().find(({ content }) => content.id === id);

export const progressPiece = ({ id }: Lesson): Piece<KeptProgress> | undefined =>
  progressPieces.all().find(({ content }) => content.lesson === id);

export const findLesson = (id: string): Lesson | undefined =>
  findBuiltIn(id) ?? lessonPiece(id)?.content;

export const loadedLessons = (): Lesson[] =>
  lessonPieces
    .all()
    .map(({ content }) => content)
    .filter((lesson) => lesson === findLesson(lesson.id));

/** A place in a walk-through is nobody's work, so it lasts only while that is open in this tab. */
function placeIn({ id }: Lesson): LessonProgress | undefined {
  const { lesson, place } = frame.get();
  try {
    return lesson === id && place ? validateProgress(JSON.parse(place)) : undefined;
  } catch {
    return undefined;
  }
}

export function progressIn(lesson: Lesson): LessonProgress {
  const kept = isWalkThrough(lesson) ? placeIn(lesson) : progressPiece(lesson)?.content.progress;
  return progressFor(lesson, kept ?? NO_PROGRESS);
}

export function saveProgress(lesson: Lesson, progress: LessonProgress): void {
  if (isWalkThrough(lesson)) return setPlace(JSON.stringify(progress));
  const { id, revision, name = lesson.title } = progressPiece(lesson) ?? {};
  progressPieces.save({ id, revision, name, content: { lesson: lesson.id, progress } });
}

export const resetProgress = (lesson: Lesson): void =>
  remove(progressPiece(lesson)!, `Your progress in ${quote(lesson.title)} is reset.`);

/** Its progress stays, for when it is loaded again. */
export const removeLesson = ({ id, title }: Lesson): void =>
  remove(lessonPiece(id)!, `The lesson ${quote(title)} is removed.`);

lessonPieces.takeIn('lesson.', (text) => {
  const lesson = validateLesson(JSON.parse(text));
  return [{ name: lesson.title, content: { ...lesson, id: idSinceVersion2(lesson.id) } }];
});

progressPieces.takeIn('progress.', (text, firstId) => {
  const id = idSinceVersion2(firstId);
  const [kept, lesson] = [parseFirstProgress(text), findLesson(id)];
  if (kept.done.length === 0) return [];
  // This ties the answers to the steps as they now stand.
  const progress = lesson ? { ...progressFor(lesson, kept), memory: kept.memory } : kept;
  return [{ name: lesson?.title ?? id, content: { lesson: id, progress } }];
});
