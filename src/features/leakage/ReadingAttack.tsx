// Simple power analysis, by eye or by the machine.
import { useMemo, useRef, type ReactElement } from 'react';
import { isBlinded, judgeReading, loopOf, secretOf } from '../../../sim-engine/studies';
import { reading, retryLeakage, useLeakageSettings, useWork } from '../../session/leakage';
import { useSetting } from '../../session/parts/use-setting';
import type { Recording } from '../../session/recording';
import { setPanes } from '../../session/view';
import { Failure } from '../../ui/Failure';
import { describedBy, Field } from '../../ui/Field';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import styles from './attack.module.css';
import { modelCaption } from './caption';
import { NumberSetting } from './ModelControls';
import { useObstacle } from './refused';
import { TraceSheet } from './TraceSheet';
import { interpret, typeGuess, useGuess } from './use-guess';

interface Props {
  recording: Recording;
  /** The key's own, from the top. */
  truth: number[];
}

export function ReadingAttack({ recording, truth }: Props): ReactElement {
  const { average, addresses } = useLeakageSettings(recording);
  const { value, problem: failure } = useWork(reading);
  const obstacle = useObstacle();
  const check = useSetting('check') ?? 'off';
  const marks = loopOf(recording.processor) === 'naf';
  const guess = useGuess(truth);
  const reader = check === 'machine' ? 'machine' : 'person';
  const machines = (!obstacle && value?.passes.map(({ bit }) => bit).join('')) || '';
  const shown = reader === 'machine' ? machines : guess;
  const { bits, problem } = useMemo(
    () => interpret(shown, truth.length, marks),
    [shown, truth, marks],
  );
  const figure = useRef<HTMLDivElement>(null);
  const checked = check !== 'off' && bits.length > 0;
  const verdict = checked
    ? judgeReading(recording.processor, { reader, addresses }, bits, truth)
    : `Find the two shapes in the trace, and type ${marks ? '1 for each pass that adds, and 0 for each that only doubles' : 'a bit for each pass'}. A right bit’s shape mirrors the trace above it.`;
  return (
    <>
      <form
        className={styles.controls}
        onSubmit={(event) => {
          event.preventDefault();
          if (check === 'off') setPanes({ check: 'guess', sheet: undefined });
        }}
      >
        <Field
          id="power-key"
          className={styles.key}
          label={
            marks
              ? 'The passes that add, from the top'
              : `The ${isBlinded(recording.processor) ? 'blinded ' : ''}${secretOf(recording.processor)}’s bits, from the top`
          }
          problem={problem}
        >
          <input
            id="power-key"
            autoComplete="off"
            spellCheck={false}
            value={shown}
            onChange={({ target }) => typeGuess(target.value, truth, marks)}
            {...describedBy('power-key', problem)}
          />
        </Field>
        <button className="primary" disabled={bits.length === 0}>
          Check
        </button>
        {reader === 'machine' && guess ? (
          <button type="button" onClick={() => setPanes({ check: 'guess', sheet: undefined })}>
            Back to mine
          </button>
        ) : (
          <button
            type="button"
            disabled={!value || !!obstacle}
            onClick={() => setPanes({ check: 'machine', sheet: undefined })}
          >
            Read it for me
          </button>
        )}
        <NumberSetting name="average" value={average} className={styles.setting} />
      </form>
      <p className={styles.verdict} role="status" data-testid="attack-verdict">
        {obstacle ?? verdict}
      </p>
      <div
        className={styles.figure}
        ref={figure}
        aria-busy={!value && !failure}
        data-testid="attack-figure"
      >
        {obstacle ? null : value ? (
          <>
            <TraceSheet
              reading={value}
              bits={bits}
              marks={marks}
              truth={checked ? truth : undefined}
            />
            <SaveFigure name="power trace" caption={modelCaption} of={figure} corner />
          </>
        ) : failure ? (
          <Failure message={failure} onRetry={retryLeakage} />
        ) : (
          <p className="placeholder">Learning the shapes on a copy of the core…</p>
        )}
      </div>
    </>
  );
}
