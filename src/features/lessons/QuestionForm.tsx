import { useEffect, useRef, useState, type FormEvent, type ReactElement } from 'react';
import type { AnswerJudgement, Figures, Question } from '../../../sim-engine/studies';
import { session } from '../../session/session';
import { view } from '../../session/view';
import { Icon } from '../../ui/Icon';
import { useStore } from '../../ui/store';
import { Prose } from './Prose';
import styles from './QuestionForm.module.css';

interface Props {
  question: Question;
  figures: Figures;
  /** What is typed, or the number of a choice. */
  given: string;
  done: boolean;
  onChange(given: string): void;
  submit(): AnswerJudgement;
}

export function QuestionForm(props: Props): ReactElement {
  const { question, figures, given, done, onChange, submit } = props;
  const { ask, answer, hex, choices, hint, why } = question;
  const working = useStore(session, (state) => state.working);
  const configuration = useStore(session, (state) => state.configuration);
  const selected = useStore(view, (state) => state.selected);
  const inputs = [given, configuration, selected];
  const [judged, setJudged] = useState<{ inputs: unknown[]; verdict: AnswerJudgement }>();
  // A verdict goes as soon as what it judged has changed.
  const verdict = judged?.inputs.every((each, i) => each === inputs[i])
    ? judged.verdict
    : undefined;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (judged) form.current!.scrollIntoView({ block: 'nearest' });
  }, [judged]);
  const check = (event: FormEvent): void => {
    event.preventDefault();
    setJudged({ inputs, verdict: submit() });
  };
  return (
    <form ref={form} className={`${styles.question} ${done ? styles.done : ''}`} onSubmit={check}>
      <fieldset disabled={done}>
        <legend>
          <Prose text={ask} figures={figures} />
        </legend>
        {choices?.map(({ text }, i) => (
          <label key={i} className="check">
            <input
              type="radio"
              name="choice"
              checked={given === String(i)}
              onChange={() => onChange(String(i))}
            />
            <span>
              <Prose text={text} figures={figures} />
            </span>
          </label>
        ))}
        {(answer || !done) && (
          <div className="cluster">
            {answer && (
              <input
                aria-label="Your answer"
                placeholder={hex ? 'in hexadecimal' : undefined}
                autoComplete="off"
                spellCheck={false}
                value={given}
                onChange={({ target }) => onChange(target.value)}
              />
            )}
            {!done && (
              <button className="primary" disabled={working}>
                {answer || choices ? 'Check my answer' : 'Check the workbench'}
              </button>
            )}
          </div>
        )}
      </fieldset>
      <p role="status">
        {done ? (
          <>
            <b className={styles.right}>
              <Icon name="check" /> Right.
            </b>{' '}
            {why && <Prose text={why} figures={figures} />}
          </>
        ) : (
          verdict?.right === false && (
            <>
              <b className={styles.wrong}>{verdict.reason ? 'Not yet.' : 'That is not it.'}</b>{' '}
              <Prose text={verdict.reason ?? hint ?? ''} figures={figures} />
            </>
          )
        )}
      </p>
    </form>
  );
}
