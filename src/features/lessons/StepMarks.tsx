import type { ReactElement } from 'react';
import styles from './StepMarks.module.css';

interface Props {
  steps: number;
  done: number;
  /** The step in view, from 0, while the lesson is open. */
  at?: number;
}

export function StepMarks({ steps, done, at }: Props): ReactElement {
  const label = at === undefined ? `${done} of ${steps} steps done` : `Step ${at + 1} of ${steps}`;
  return (
    <span className={styles.marks} role="img" aria-label={label}>
      {Array.from({ length: steps }, (_, i) => (
        <i key={i} className={i === at ? styles.current : i < done ? styles.done : undefined} />
      ))}
    </span>
  );
}
