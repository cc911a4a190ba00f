// Takes a lecturer's files into the library.
import { InputError, quote } from '../../../sim-engine/base';
import { refuseOversize } from '../../../sim-engine/designs';
import {
  checkNames,
  MAX_LESSON_BYTES,
  parseLesson,
  type Lesson,
} from '../../../sim-engine/studies';
import { partsOf } from '../../session/features';
import { GLOSSARY } from '../../session/glossary/glossary';
import { tell } from '../../session/notices';
import { findBuiltIn, idSinceVersion2 } from './built-in';
import { lessonPiece, lessonPieces, progressIn, progressPiece, progressPieces } from './library';

interface Replacement {
  news: string;
  undo(): void;
}

async function read(file: File): Promise<Lesson> {
  refuseOversize(file.size, 'It', MAX_LESSON_BYTES);
  const lesson = parseLesson(new Uint8Array(await file.arrayBuffer()));
  if (lesson.version === 1) lesson.id = idSinceVersion2(lesson.id);
  if (findBuiltIn(lesson.id))
    throw new InputError(
      `Its id, ${quote(lesson.id)}, is that of a built-in lesson. Give it another.`,
    );
  checkNames(lesson, {
    panes: partsOf('panes').map(({ id }) => id),
    terms: Object.keys(GLOSSARY),
  });
  return lesson;
}

/** A lesson with the id of one that was loaded before takes its place. */
function add(lesson: Lesson): Replacement | undefined {
  const [old, progress] = [lessonPiece(lesson.id), progressPiece(lesson)];
  const isRenamed = old && old.name !== old.content.title;
  lessonPieces.save({ id: old?.id, name: isRenamed ? old.name : lesson.title, content: lesson });
  if (!old || JSON.stringify(old.content) === JSON.stringify(lesson)) return undefined;
  const [before, kept] = [old.content, lesson].map((each) => progressIn(each).done.length);
  const lost =
    kept < before
      ? ` It differs at step ${kept + 1}, so your answers from there on are cleared.`
      : '';
  return {
    news: `This file replaces the lesson ${quote(old.content.title)}.${lost}`,
    undo() {
      lessonPieces.save(old);
      if (progress) progressPieces.save(progress);
    },
  };
}

/** Gives the reason for each file that is refused. */
export async function loadLessons(files: File[]): Promise<string[]> {
  const problems: string[] = [];
  const replaced: Replacement[] = [];
  for (const file of files) {
    try {
      const replacement = add(await read(file));
      if (replacement) replaced.push(replacement);
    } catch (error) {
      problems.push(`${file.name} could not be loaded. ${(error as Error).message}`);
    }
  }
  if (replaced.length > 0)
    tell(replaced.map(({ news }) => news).join(' '), () => {
      for (const { undo } of replaced.toReversed()) undo();
    });
  return problems;
}
