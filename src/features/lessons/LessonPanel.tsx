// The open lesson, where the workbench has its settings.
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Configuration } from '../../../sim-engine/designs';
import {
  judgeAnswer,
  lookupIn,
  type AnswerJudgement,
  type Lesson,
} from '../../../sim-engine/studies';
import { setLesson } from '../../session/frame';
import { driveWorkbench, findLesson, goToStep, lessons, progressIn, saveProgress } from './lessons';
import { warn } from '../../session/notices';
import { goTo, session } from '../../session/session';
import { useStore } from '../../ui/store';
import { view } from '../../session/view';
import './lessons.css';
import { Icon, IconButton } from '../../ui/Icon';
import { Settings } from '../../session/settings/Settings';
import { CurvePlot } from './CurvePlot';
import { liveWorkbench } from './live';
import { Prose } from './Prose';
import { QuestionForm } from './QuestionForm';
import { StepControls } from './StepControls';

interface Props {
  lesson: Lesson;
  configuration: Configuration;
}

function CurrentStep({ lesson, configuration }: Props): ReactElement {
  const recording = useStore(view, (state) => state.recording);
  const working = useStore(session, (state) => state.working);
  const progress = progressIn(lesson);
  const { step: at, answers, memory } = progress;
  const step = lesson.steps[at];
  const lookup = lookupIn(memory, working ? undefined : liveWorkbench());
  const heading = useRef<HTMLHeadingElement>(null);
  const next = useRef<HTMLButtonElement>(null);
  const done = at < answers.length;
  const [doneBefore] = useState(done);
  useEffect(() => heading.current!.focus(), []);
  useEffect(() => {
    if (!done || doneBefore) return;
    next.current!.focus();
    document.querySelector('.lesson-question')?.scrollIntoView({ block: 'end' });
  }, [done, doneBefore]);
  const submit = (given: string): AnswerJudgement => {
    const verdict = judgeAnswer(step, given, lookupIn(memory, liveWorkbench()));
    if (verdict.right)
      saveProgress(lesson, {
        ...progress,
        answers: [...answers, given],
        memory: { ...memory, ...verdict.remembered },
      });
    return verdict;
  };
  const last = at === lesson.steps.length - 1;
  const advance = (): void => {
    const verdict = done ? undefined : submit('');
    if (verdict?.right === false) return warn(verdict.reason!);
    if (!last) return goToStep(lesson, at + 1);
    setLesson(undefined);
    goTo('lessons');
  };
  return (
    <>
      <div className="lesson-body" tabIndex={0}>
        <h3 ref={heading} tabIndex={-1}>
          {step.title}
        </h3>
        {step.text.map((text, i) => (
          <p key={i}>
            <Prose text={text} lookup={lookup} />
          </p>
        ))}
        {step.plot && recording && <CurvePlot recording={recording} />}
        {step.controls && <StepControls names={step.controls} configuration={configuration} />}
        {step.question && (
          <QuestionForm
            question={step.question}
            lookup={lookup}
            accepted={answers[at]}
            waiting={working}
            submit={submit}
          />
        )}
      </div>
      <footer>
        <IconButton
          icon="back"
          label="Previous step"
          disabled={at === 0}
          onClick={() => goToStep(lesson, at - 1)}
        />
        <button
          className="quiet"
          title="Put the workbench as this step began"
          onClick={() => driveWorkbench(lesson)}
        >
          Restore
        </button>
        <button
          ref={next}
          className="primary push"
          disabled={!done && (step.question !== undefined || working)}
          onClick={advance}
        >
          {last ? 'Finish' : 'Next step'} <Icon name={last ? 'check' : 'arrow'} />
        </button>
      </footer>
    </>
  );
}

export default function LessonPanel({
  id,
  configuration,
}: {
  id: string;
  configuration: Configuration;
}): ReactElement {
  useStore(lessons, (state) => state);
  const [settings, setSettings] = useState(false);
  const lesson = findLesson(id);
  if (!lesson) return <Settings configuration={configuration} />;
  const { step, answers } = progressIn(lesson);
  return (
    <section className="lesson" aria-label="Lesson">
      <header>
        <h2 title={lesson.title}>{lesson.title}</h2>
        <IconButton
          className="quiet"
          icon="close"
          label="Leave the lesson"
          onClick={() => setLesson(undefined)}
        />
        <span
          className="lesson-steps"
          role="img"
          aria-label={`Step ${step + 1} of ${lesson.steps.length}`}
        >
          {lesson.steps.map((_, i) => (
            <i
              key={i}
              className={i < answers.length ? 'done' : i === step ? 'current' : undefined}
            />
          ))}
        </span>
        <button className="link" onClick={() => setSettings(!settings)}>
          {settings ? 'Back to the step' : 'All settings'}
        </button>
      </header>
      {settings ? (
        <Settings configuration={configuration} />
      ) : (
        <CurrentStep key={`${id} ${step}`} lesson={lesson} configuration={configuration} />
      )}
    </section>
  );
}
