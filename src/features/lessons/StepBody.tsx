// The step in view: its text, its controls and its question, as long as the workbench is the step's.
import type { ReactElement } from 'react';
import type { Configuration } from '../../../sim-engine/designs';
import {
  brokenClaim,
  figuresFrom,
  fillText,
  lookupIn,
  memoryOf,
  type Figures,
  type Lesson,
  type LessonProgress,
} from '../../../sim-engine/studies';
import { setLesson } from '../../session/frame';
import { sameSecrets } from '../../session/secrets';
import { session } from '../../session/session';
import { bringFiles } from '../../session/units/arrivals';
import { view } from '../../session/view';
import { useStore } from '../../ui/store';
import { keepTyped, restoreStep, submitAnswer } from './course';
import { CurvePlot } from './CurvePlot';
import { liveWorkbench } from './live';
import { Prose } from './Prose';
import { QuestionForm } from './QuestionForm';
import styles from './StepBody.module.css';
import { asLeft } from './stage';
import { StepControls } from './StepControls';
import { useLight } from './use-light';

interface Props {
  lesson: Lesson;
  progress: LessonProgress;
  configuration: Configuration;
  /** How the workbench differs from the step's. */
  astray?: string;
}

function Astray({ lesson, reason }: { lesson: Lesson; reason: string }): ReactElement {
  return (
    <div className={styles.astray} data-testid="astray">
      <p>
        <b>The workbench has left this step.</b> {reason}
      </p>
      <div className="cluster">
        <button className="primary" onClick={() => restoreStep(lesson)}>
          Return to the step
        </button>
        <button onClick={() => setLesson(undefined)}>Close the lesson</button>
      </div>
    </div>
  );
}

export function StepBody({ lesson, progress, configuration, astray }: Props): ReactElement {
  const step = lesson.steps[progress.step];
  const attempt = progress.done.at(progress.step);
  const recording = useStore(view, (state) => state.recording);
  useStore(session, (state) => state.working);
  const followsCursor = /\{[^}]*(cursor|selected|running)/.test(step.text.join());
  useStore(view, ({ cursor, selected }) => followsCursor && `${Math.floor(cursor)} ${selected}`);
  const live = astray ? undefined : liveWorkbench(step);
  useLight(live && step.light);
  if (astray && !attempt?.figures) return <Astray lesson={lesson} reason={astray} />;

  const memory = memoryOf(progress);
  const lookup = lookupIn(memory, live);
  const kept = attempt?.figures && new Map(attempt.figures);
  const figures: Figures = kept ? (expression) => kept.get(expression) : figuresFrom(lookup);
  const broken = live && !attempt && brokenClaim(step, lookup);
  // Version 1 kept no figures, and an explanation must not be told of another run than its own.
  const isLost = (text = ''): boolean =>
    !!attempt && !kept && fillText(text, figuresFrom(lookupIn(memory))) !== fillText(text, figures);
  const { question } = step;
  const left = attempt && asLeft(progress);
  const isOnOtherScalar = left?.view.omitted && sameSecrets(left.configuration, configuration);
  return (
    <>
      {astray && <Astray lesson={lesson} reason={astray} />}
      {broken && (
        <p className={styles.astray} role="alert">
          <b>This text is not true of the run on screen.</b> It relies on <code>{broken}</code>.
        </p>
      )}
      {step.text.map((text, i) => (
        <p key={i} className={styles.text}>
          <Prose text={text} figures={figures} />
        </p>
      ))}
      {step.module && !astray && (
        <p>
          <button
            onClick={() =>
              bringFiles({ [step.module!.name]: `${step.module!.lines.join('\n')}\n` })
            }
          >
            Put {step.module.name} in the editor
          </button>
        </p>
      )}
      {step.plot && recording && !astray && <CurvePlot recording={recording} />}
      {step.controls && !astray && (
        <div className={styles.controls} data-part="settings">
          <StepControls names={step.controls} configuration={configuration} />
        </div>
      )}
      {isOnOtherScalar && (
        <p className={styles.astray}>
          You completed this step with a scalar that you typed. That is never stored, so the
          workbench has the lesson’s own again.
        </p>
      )}
      {question && (
        <QuestionForm
          question={isLost(question.why) ? { ...question, why: undefined } : question}
          figures={figures}
          given={(attempt ?? progress.open)?.answer ?? ''}
          done={!!attempt}
          onChange={(given) => keepTyped(lesson, given)}
          submit={() => submitAnswer(lesson, progress.open?.answer ?? '')}
        />
      )}
    </>
  );
}
