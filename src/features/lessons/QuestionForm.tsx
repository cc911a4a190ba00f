import { useState, type FormEvent, type ReactElement } from 'react';
import type { AnswerJudgement, Lookup, Question } from '../../../sim-engine/studies';
import { Icon } from '../../ui/Icon';
import { Prose } from './Prose';

interface Props {
  question: Question;
  lookup: Lookup;
  /** The answer that was accepted, once there is one. */
  accepted?: string;
  /** While a run is on its way there is nothing to check against. */
  waiting: boolean;
  submit(given: string): AnswerJudgement;
}

export function QuestionForm({ question, lookup, accepted, waiting, submit }: Props): ReactElement {
  const { ask, answer, hex, choices, hint, why } = question;
  const [given, setGiven] = useState(accepted ?? '');
  const [verdict, setVerdict] = useState<AnswerJudgement>();
  const done = accepted !== undefined;
  const change = (value: string): void => {
    setGiven(value);
    setVerdict(undefined);
  };
  const check = (event: FormEvent): void => {
    event.preventDefault();
    setVerdict(submit(given));
  };
  return (
    <form className={`lesson-question${done ? ' done' : ''}`} onSubmit={check}>
      <fieldset disabled={done}>
        <legend>
          <Prose text={ask} lookup={lookup} />
        </legend>
        {choices?.map(({ text }, i) => (
          <label key={i} className="check">
            <input
              type="radio"
              name="choice"
              checked={given === String(i)}
              onChange={() => change(String(i))}
            />
            <span>
              <Prose text={text} lookup={lookup} />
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
                onChange={({ target }) => change(target.value)}
              />
            )}
            {!done && (
              <button className="primary" disabled={waiting}>
                {answer || choices ? 'Check my answer' : 'Check the workbench'}
              </button>
            )}
          </div>
        )}
      </fieldset>
      <p role="status" className={done ? 'right' : 'wrong'}>
        {done ? (
          <>
            <b>
              <Icon name="check" /> Right.
            </b>{' '}
            {why && <Prose text={why} lookup={lookup} />}
          </>
        ) : (
          verdict?.right === false && (
            <>
              <b>{verdict.reason ? 'Not yet.' : 'That is not it.'}</b>{' '}
              <Prose text={verdict.reason ?? hint ?? ''} lookup={lookup} />
            </>
          )
        )}
      </p>
    </form>
  );
}
