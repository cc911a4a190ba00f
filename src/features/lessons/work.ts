// What My work needs of loaded lessons and of progress.
import { InputError, quote } from '../../../sim-engine/base';
import { progressFor, type Lesson } from '../../../sim-engine/studies';
import type { Collection } from '../../session/workspace/collection';
import type { Piece } from '../../session/workspace/pieces';
import { startLesson } from './course';
import { findLesson, lessonPieces, progressPieces } from './library';

function readable<Content>(pieces: Collection<Content>, { id }: Piece): Piece<Content> {
  const piece = pieces.get(id);
  if (!piece) throw new InputError('It is damaged, or from a later version of Ladderscope.');
  return piece;
}

function lessonOf(piece: Piece): Lesson {
  const id = readable(progressPieces, piece).content.lesson;
  const lesson = findLesson(id);
  if (!lesson) throw new InputError(`Load the file of the lesson ${quote(id)} first.`);
  return lesson;
}

// Saving a piece makes it the latest of its copies, which is the one that counts.
export const lessonWork = {
  reopen: (piece: Piece): void =>
    startLesson(lessonPieces.save(readable(lessonPieces, piece)).content),
  describe: (piece: Piece): string => readable(lessonPieces, piece).content.summary,
};

export const progressWork = {
  reopen(piece: Piece): void {
    const lesson = lessonOf(piece);
    progressPieces.save(readable(progressPieces, piece));
    startLesson(lesson);
  },
  describe(piece: Piece): string {
    const lesson = lessonOf(piece);
    const { done } = progressFor(lesson, readable(progressPieces, piece).content.progress);
    return `${done.length} of ${lesson.steps.length} steps done`;
  },
};
