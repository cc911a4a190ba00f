import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { isWalkThrough, type Lesson, type LessonProgress } from '../../../sim-engine/studies';
import { session } from '../../session/session';
import { Icon } from '../../ui/Icon';
import { useShortcuts, type Shortcut } from '../../ui/keys';
import { useStore } from '../../ui/store';
import { advance, goToStep, restoreStep } from './course';
import styles from './LessonPanel.module.css';

interface Props {
  lesson: Lesson;
  progress: LessonProgress;
  astray: boolean;
}

/** Page Down and Page Up are what a presenter's remote sends. */
function useStepKeys(isWalk: boolean, back: () => void, next: () => void): void {
  useShortcuts(
    useMemo((): Shortcut[] => {
      const all = [
        { keys: ['n', 'PageDown'], meaning: 'Next caption', act: next },
        { keys: ['b', 'PageUp'], meaning: 'Previous caption', act: back },
      ];
      return isWalk ? all : [];
    }, [isWalk, back, next]),
  );
}

export function StepButtons({ lesson, progress: { step, done }, astray }: Props): ReactElement {
  const working = useStore(session, (state) => state.working);
  const isWalk = isWalkThrough(lesson);
  const isDone = step < done.length;
  const last = step === lesson.steps.length - 1;
  const blocked = !isDone && (!!lesson.steps[step].question || working || astray);
  const back = (): void => void (step > 0 && goToStep(lesson, step - 1));
  const next = (): void => void (blocked || advance(lesson));
  useStepKeys(isWalk, back, astray ? () => restoreStep(lesson) : next);

  // A right answer disables its own field, so the focus moves on.
  const nextButton = useRef<HTMLButtonElement>(null);
  const answered = useRef(done.length);
  useEffect(() => {
    if (done.length > answered.current && isDone) nextButton.current!.focus();
    answered.current = done.length;
  }, [done.length, isDone]);

  // A button that is only marked as disabled keeps the focus from one step to the next.
  return (
    <footer className={styles.buttons}>
      <button
        aria-label={isWalk ? undefined : 'Previous step'}
        aria-disabled={step === 0}
        aria-keyshortcuts={isWalk ? 'B PageUp' : undefined}
        data-once
        onClick={back}
      >
        <Icon name="back" /> {isWalk && 'Back'}
      </button>
      {isWalk ? (
        <span className={styles.keys}>
          <kbd>B</kbd>
          <kbd>N</kbd>
        </span>
      ) : (
        <button
          className="quiet"
          title={`Put the workbench as this step ${isDone ? 'was completed' : 'began'}`}
          onClick={() => restoreStep(lesson)}
        >
          Restore
        </button>
      )}
      <button
        ref={nextButton}
        className="primary push"
        aria-disabled={blocked}
        aria-keyshortcuts={isWalk ? 'N PageDown' : undefined}
        data-once
        onClick={next}
      >
        {last ? 'Finish' : isWalk ? 'Next' : 'Next step'} <Icon name={last ? 'check' : 'arrow'} />
      </button>
    </footer>
  );
}
