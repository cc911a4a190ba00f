import { useRef, type ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import type { Attempt } from '../../../sim-engine/studies';
import type { Recording } from '../../session/recording';
import './by-hand.css';
import { Failure } from '../../ui/Failure';
import { Icon } from '../../ui/Icon';
import { TextEditor, type TextHandle } from '../../ui/TextEditor';
import { ASSEMBLY } from './assembly-language';
import { LanguageGuide } from './LanguageGuide';
import { useProgram, type ProgramControl } from './use-program';

/** Enough to see what kind of mistake it is, if a whole other file was pasted. */
const MOST_LISTED = 50;

function standing({
  problems,
  trial,
  untouched,
  isRunning,
  failure,
}: ProgramControl): [tone: string, text: string] {
  if (problems.length > 0)
    return [
      'bad',
      `${problems.length} ${problems.length === 1 ? 'error' : 'errors'}: the last good program runs`,
    ];
  if (untouched) return ['plain', 'The design’s own runs until you type'];
  if (failure) return ['bad', 'Not tried: the last good program runs'];
  if (!trial || !isRunning) return ['plain', 'Trying it…'];
  const failed = trial.attempts.filter(
    ({ verdict }) => verdict === 'wrong' || verdict === 'stopped',
  );
  if (failed.length === 0) return ['good', 'Your program runs'];
  return ['bad', `It runs, and fails on ${failed.length} of ${trial.attempts.length} scalars`];
}

function remark({ verdict, fault, infinite }: Attempt): string {
  if (fault) return `Line ${fault.line}: ${fault.message}`;
  return verdict === 'wrong' && infinite ? 'It is infinity, so End needs the zero flag set.' : '';
}

function Attempts({ attempts }: { attempts: Attempt[] }): ReactElement {
  return (
    <ul className="attempts" aria-label="Checks against the reference">
      {attempts.map((attempt) => (
        <li key={attempt.name} className={attempt.verdict}>
          {attempt.verdict !== 'refused' && (
            <Icon name={attempt.verdict === 'right' ? 'check' : 'close'} />
          )}
          <span>
            {attempt.name}: {attempt.verdict}
            {remark(attempt) && `. ${remark(attempt)}`}
          </span>
        </li>
      ))}
    </ul>
  );
}

export default function ProgramEditor({
  recording: { processor },
}: {
  recording: Recording;
}): ReactElement {
  const { machine } = processor;
  const control = useProgram(processor);
  const { text, image, problems, trial, untouched } = control;
  const editor = useRef<TextHandle>(null);
  const [tone, verdict] = standing(control);
  const figures = [
    ['This text', trial?.attempts[0].cycles],
    ['Design’s own', control.ownCycles],
  ] as const;
  return (
    <div className="by-hand">
      <div className="hand-score">
        <dl>
          {figures.map(([name, cycles]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd data-testid={`score ${name}`}>
                {cycles === undefined ? '–' : formatCount(cycles)}
              </dd>
            </div>
          ))}
        </dl>
        <span className="tag">cycles, simulated</span>
        <p className={`hand-standing ${tone} push`} role="status" data-testid="standing">
          {tone !== 'plain' && <Icon name={tone === 'good' ? 'check' : 'close'} />}
          {verdict}
        </p>
        {untouched ? (
          <button onClick={() => control.type(text)}>Run this text</button>
        ) : (
          <button title="Ctrl+Z in the text brings yours back" onClick={control.reset}>
            Start again
          </button>
        )}
      </div>
      {control.failure && <Failure {...control.failure} />}
      <div className="hand-program">
        <TextEditor
          label="Program text"
          language={ASSEMBLY}
          text={text}
          marks={problems}
          ref={editor}
          onChange={control.type}
        />
        <section className="hand-findings" aria-label="Findings">
          <h2>
            {problems.length > 0 ? 'Errors' : 'Against the reference'}{' '}
            {image && (
              <span>
                {image.instructions.length} of {machine.sequencer.programDepth} instructions
              </span>
            )}
          </h2>
          {problems.length > 0 ? (
            <ul aria-label="Errors">
              {problems.slice(0, MOST_LISTED).map(({ line, message }) => (
                <li key={`${line} ${message}`}>
                  <button onClick={() => editor.current!.goTo(line)}>
                    <strong>Line {line}.</strong> {message}
                  </button>
                </li>
              ))}
            </ul>
          ) : (
            trial && <Attempts attempts={trial.attempts} />
          )}
        </section>
        <LanguageGuide machine={machine} program={control.program} />
      </div>
    </div>
  );
}
