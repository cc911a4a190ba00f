import { useMemo, useRef, useState, type ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { isLadder, isRandomised, keyBits, scoreOf, type Score } from '../../../sim-engine/studies';
import { correlation, useLeakageSettings } from '../../session/leakage';
import type { Recording } from '../../session/recording';
import { useStore } from '../../ui/store';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { modelCaption } from './caption';
import { CorrelationPlot } from './CorrelationPlot';
import { NumberSetting } from './ModelControls';

function verdict({ tried, clear, right, found }: Score, randomised: boolean): string {
  const score = `${clear} of ${tried} bits stand out, and ${right} ${right === 1 ? 'is' : 'are'} right.`;
  if (found === tried)
    return `${score} The ladder is broken: constant time does not hide its values.`;
  return randomised
    ? `${score} A fresh λ in each run makes the values unpredictable. That stops this attack, and does not make the ladder safe.`
    : `${score} Take more traces: noise delays this attack, and does not stop it.`;
}

export function CorrelationAttack({ recording }: { recording: Recording }): ReactElement {
  const { traces, bits } = useLeakageSettings(recording);
  const { status, value, problem } = useStore(correlation, (state) => state);
  const [chosen, setChosen] = useState<number>();
  const key = useMemo(() => keyBits(recording.outline), [recording]);
  const figure = useRef<HTMLDivElement>(null);
  const { processor } = recording;
  if (!isLadder(processor))
    return (
      <p className="placeholder">
        This attack needs a ladder, whose passes line up from run to run.
      </p>
    );
  const findings = value?.findings ?? [];
  const shown = Math.min(chosen ?? Infinity, findings.length - 1);
  const count = Math.min(bits, key.length);
  const said = {
    idle: 'Runs the core on known random points with one key. For each bit, it predicts the power for a 0 and for a 1, and keeps the guess that correlates.',
    running:
      (value?.measured ?? 0) < traces
        ? `Recording trace ${formatCount(value?.measured ?? 0)} of ${formatCount(traces)}…`
        : `Trying both guesses for bit ${Math.min(count, findings.length + 1)} of ${count}…`,
    cancelled: `Cancelled after ${findings.length} of ${count} bits.`,
    failed: problem,
    finished: verdict(scoreOf(findings, key), isRandomised(processor)),
  };
  const running = status === 'running';
  const press = (): void => {
    setChosen(undefined);
    if (running) correlation.cancel();
    else correlation.start();
  };
  return (
    <>
      <div className="attack-controls">
        <NumberSetting name="traces" value={traces} />
        <NumberSetting name="bits" value={bits} />
        <button className={running ? '' : 'primary'} onClick={press}>
          {running ? 'Cancel' : 'Run the attack'}
        </button>
        {running && <progress aria-label="Progress of the attack" value={value?.share ?? 0} />}
      </div>
      <ol
        className="found-bits"
        aria-label="Key bits, from the top"
        tabIndex={findings.length > 0 ? undefined : 0}
      >
        {key.slice(0, count).map((real, i) => {
          const finding = findings[i];
          const right = finding?.guess === real;
          return (
            <li key={i}>
              <button
                disabled={!finding}
                className={finding && `guess-${finding.guess} ${finding.verdict}`}
                aria-pressed={i === shown}
                aria-label={`Bit ${key.length - 1 - i}${finding ? `: ${finding.guess}, ${finding.verdict}, ${right ? 'right' : 'wrong'}` : ''}`}
                onClick={() => setChosen(i)}
              >
                {finding ? `${finding.guess}${finding.verdict === 'unclear' ? '?' : ''}` : '·'}
                {finding && <small>{right ? '✓' : '✗'}</small>}
              </button>
            </li>
          );
        })}
      </ol>
      <div className="attack-figure" ref={figure}>
        <CorrelationPlot finding={findings[shown]} real={key[shown]} traces={traces} />
        {shown >= 0 && (
          <SaveFigure name="correlation plot" caption={modelCaption} of={figure} corner />
        )}
      </div>
      <p className="attack-verdict" role="status" aria-busy={running}>
        {said[status]}
      </p>
    </>
  );
}
