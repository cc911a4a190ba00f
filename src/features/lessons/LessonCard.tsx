import type { ReactElement } from 'react';
import { NO_PROGRESS, type Lesson } from '../../../sim-engine/studies';
import { progressIn, removeLesson, saveProgress, startLesson } from './lessons';
import { download } from '../../ui/download';
import { Icon, IconButton } from '../../ui/Icon';

/** A lesson without a number is one that was loaded from a file. */
export function LessonCard({ lesson, number }: { lesson: Lesson; number?: number }): ReactElement {
  const { id, title, summary, minutes, steps } = lesson;
  const done = progressIn(lesson).answers.length;
  const finished = done === steps.length;
  const action = finished ? 'Review' : done > 0 ? 'Continue' : 'Start';
  return (
    <li className="panel lesson-card" aria-label={title}>
      <span className={`lesson-number${finished ? ' finished' : ''}`} aria-hidden="true">
        {finished ? <Icon name="check" /> : (number ?? '+')}
      </span>
      <h2>{title}</h2>
      <p>{summary}</p>
      <footer>
        <span className="lesson-steps" aria-hidden="true">
          {steps.map((_, i) => (
            <i key={i} className={i < done ? 'done' : undefined} />
          ))}
        </span>
        <span>
          {finished
            ? 'Completed'
            : done > 0
              ? `${done} of ${steps.length} steps`
              : minutes
                ? `About ${minutes} minutes`
                : `${steps.length} steps`}
        </span>
        <div className="cluster push">
          {done > 0 && (
            <button className="quiet" onClick={() => saveProgress(lesson, NO_PROGRESS)}>
              Reset
            </button>
          )}
          {number === undefined && (
            <IconButton
              className="quiet"
              icon="close"
              label="Remove"
              onClick={() => removeLesson(lesson)}
            />
          )}
          <IconButton
            className="quiet"
            icon="download"
            label="Save its file, to change it"
            onClick={() =>
              download(`${id}.json`, `${JSON.stringify(lesson, null, 2)}\n`, 'application/json')
            }
          />
          <button className={finished ? undefined : 'primary'} onClick={() => startLesson(lesson)}>
            {action}
          </button>
        </div>
      </footer>
    </li>
  );
}
