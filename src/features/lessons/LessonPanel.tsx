// The open lesson, where the workbench has its settings.
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Configuration } from '../../../sim-engine/designs';
import { isWalkThrough, type Lesson } from '../../../sim-engine/studies';
import { frame, setLesson } from '../../session/frame';
import { Settings } from '../../session/settings/Settings';
import { usePieces } from '../../session/workspace/collection';
import { IconButton } from '../../ui/Icon';
import { useStore } from '../../ui/store';
import styles from './LessonPanel.module.css';
import { findLesson, lessonPieces, progressIn, progressPieces } from './library';
import { departure } from './stage';
import { StepBody } from './StepBody';
import { StepButtons } from './StepButtons';
import { StepMarks } from './StepMarks';

interface Props {
  configuration: Configuration;
}

function OpenLesson({ lesson, configuration }: Props & { lesson: Lesson }): ReactElement {
  usePieces(progressPieces);
  useStore(frame, ({ place }) => place);
  const [settings, setSettings] = useState(false);
  const progress = progressIn(lesson);
  const { step, done } = progress;
  const isWalk = isWalkThrough(lesson);
  const astray = departure(lesson, progress, configuration);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Captions are read out as they come, and Enter stays on Next.
    if (!isWalk || step === 0) heading.current?.focus();
  }, [isWalk, step]);
  return (
    <section className={`${styles.lesson} ${isWalk ? styles.walk : ''}`} aria-label="Lesson">
      <header className={styles.header}>
        <h2 title={lesson.title}>{lesson.title}</h2>
        <IconButton
          className="quiet"
          icon="close"
          label={isWalk ? 'Leave the walk-through' : 'Leave the lesson'}
          onClick={() => setLesson(undefined)}
        />
        <StepMarks steps={lesson.steps.length} done={done.length} at={step} />
        {isWalk ? (
          <span className={styles.count} aria-hidden="true">
            {step + 1} of {lesson.steps.length}
          </span>
        ) : (
          <button className="link" onClick={() => setSettings(!settings)}>
            {settings ? 'Back to the step' : 'All settings'}
          </button>
        )}
      </header>
      {settings ? (
        <Settings className={styles.settings} configuration={configuration} />
      ) : (
        <>
          <div className={styles.live} aria-live={isWalk ? 'polite' : undefined}>
            <div key={step} className={styles.body} tabIndex={0}>
              <h3 ref={heading} tabIndex={-1}>
                {lesson.steps[step].title}
              </h3>
              <StepBody {...{ lesson, progress, configuration, astray }} />
            </div>
          </div>
          <StepButtons lesson={lesson} progress={progress} astray={!!astray} />
        </>
      )}
    </section>
  );
}

export default function LessonPanel({
  id,
  configuration,
}: Props & { id: string }): ReactElement | undefined {
  usePieces(lessonPieces);
  const lesson = findLesson(id);
  useEffect(() => {
    if (!lesson) setLesson(undefined);
  }, [lesson]);
  return lesson && <OpenLesson key={id} lesson={lesson} configuration={configuration} />;
}
