import { useRef, type ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import type { Recording } from '../../session/recording';
import { OtherDrafts } from '../../session/workspace/OtherDrafts';
import { Failure } from '../../ui/Failure';
import { TextEditor, type TextHandle } from '../../ui/TextEditor';
import { ASSEMBLY } from './assembly-language';
import { Attempts } from './Attempts';
import { LanguageGuide } from './LanguageGuide';
import { Scoreboard, type Standing } from './Scoreboard';
import { useProgram, type ProgramControl } from './use-program';
import findings from './Findings.module.css';
import styles from './ProgramEditor.module.css';

/** Enough to see what kind of mistake it is, if a whole other file was pasted. */
const MOST_LISTED = 50;

function standing({
  problems,
  trial,
  untouched,
  isRunning,
  isWaiting,
  failure,
}: ProgramControl): Standing {
  if (problems.length > 0)
    return [
      'bad',
      `${problems.length} ${problems.length === 1 ? 'error' : 'errors'}: the last good program runs`,
    ];
  if (untouched) return ['plain', 'The design’s own runs until you type'];
  if (failure) return ['bad', 'Not tried: the last good program runs'];
  if (isWaiting) return ['plain', 'This draft is not in use'];
  if (!trial || !isRunning) return ['plain', 'Trying it…'];
  const failed = trial.attempts.filter(
    ({ verdict }) => verdict === 'wrong' || verdict === 'stopped',
  );
  if (failed.length === 0) return ['good', 'Your program runs'];
  return ['bad', `It runs, and fails on ${failed.length} of ${trial.attempts.length} scalars`];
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
  const shown = (cycles?: number): string => (cycles === undefined ? '–' : formatCount(cycles));
  return (
    <>
      <OtherDrafts place={control.place} />
      <Scoreboard
        figures={[
          [
            'This text',
            shown(trial?.attempts[0].cycles),
            'The whole run of the text below, on the present scalar.',
          ],
          [
            'Design’s own',
            shown(control.ownCycles),
            'The same run with the program that the design comes with.',
          ],
        ]}
        standing={standing(control)}
      >
        {(untouched || (control.isWaiting && problems.length === 0)) && (
          <button onClick={control.run}>Run this text</button>
        )}
        {control.discard && <button onClick={control.discard}>Discard</button>}
        {control.reset && <button onClick={control.reset}>Start again</button>}
      </Scoreboard>
      {control.failure && <Failure {...control.failure} />}
      <div className={styles.program}>
        <TextEditor
          className={styles.text}
          label="Program text"
          language={ASSEMBLY}
          text={text}
          marks={problems}
          ref={editor}
          onChange={control.type}
        />
        <section className={`${findings.findings} ${styles.findings}`} aria-label="Findings">
          <h2 className={findings.heading}>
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
    </>
  );
}
