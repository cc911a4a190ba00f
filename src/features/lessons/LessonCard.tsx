import type { ReactElement } from 'react';
import { isWalkThrough, type Lesson } from '../../../sim-engine/studies';
import { download } from '../../ui/download';
import { Icon, IconButton } from '../../ui/Icon';
import { findBuiltIn } from './built-in';
import { startLesson } from './course';
import styles from './LessonCard.module.css';
import { progressIn, removeLesson, resetProgress } from './library';
import { StepMarks } from './StepMarks';

function describeLength({ minutes, steps }: Lesson): string {
  if (minutes) return minutes === 1 ? 'About a minute' : `About ${minutes} minutes`;
  return steps.length === 1 ? '1 step' : `${steps.length} steps`;
}

/** Only the built-in labs, which come in an order, have a number. */
export function LessonCard({ lesson, number }: { lesson: Lesson; number?: number }): ReactElement {
  const { id, title, summary, steps } = lesson;
  const isWalk = isWalkThrough(lesson);
  const progress = progressIn(lesson);
  const done = progress.done.length;
  const [begun, finished] = [done > 0 || !!progress.open, done === steps.length];
  const action = finished ? 'Review' : begun ? 'Continue' : 'Start';
  return (
    <li className={`panel ${styles.card}`} aria-label={title} data-testid="lesson-card">
      <span className={`${styles.number} ${finished ? styles.finished : ''}`} aria-hidden="true">
        {finished ? <Icon name="check" /> : (number ?? <Icon name={isWalk ? 'play' : 'plus'} />)}
      </span>
      <h3>{title}</h3>
      <p>{summary}</p>
      <footer>
        {!isWalk && <StepMarks steps={steps.length} done={done} />}
        <span>
          {finished
            ? 'Completed'
            : begun
              ? `${done} of ${steps.length} steps`
              : describeLength(lesson)}
        </span>
        <div className="cluster push">
          {begun && (
            <button className="quiet" onClick={() => resetProgress(lesson)}>
              Reset
            </button>
          )}
          {!findBuiltIn(id) && (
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
