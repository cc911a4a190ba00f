import { useRef, type ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { judgeCorrelation, loopOf } from '../../../sim-engine/studies';
import { correlation, useLeakageSettings, useWork } from '../../session/leakage';
import { useSetting } from '../../session/parts/use-setting';
import type { Recording } from '../../session/recording';
import { setPanes } from '../../session/view';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import styles from './attack.module.css';
import { modelCaption } from './caption';
import { CorrelationPlot } from './CorrelationPlot';
import { FoundBits } from './FoundBits';
import { NumberSetting } from './ModelControls';
import { useObstacle } from './refused';

interface Props {
  recording: Recording;
  /** The key's own, from the top. */
  truth: number[];
}

/** Once asked for, it runs again after each change, so that its result is for the settings beside it. */
export function CorrelationAttack({ recording, truth }: Props): ReactElement {
  const { traces, bits } = useLeakageSettings(recording);
  const obstacle = useObstacle();
  const asked = useSetting('attacked') === 'on';
  const { status, value, problem } = useWork(correlation, asked && !obstacle);
  const chosen = useSetting('bit');
  const figure = useRef<HTMLDivElement>(null);
  const findings = (!obstacle && value?.findings) || [];
  const picked = findings.findIndex(({ position }) => position === chosen);
  const shown = picked < 0 ? findings.length - 1 : picked;
  const count = Math.min(bits, truth.length);
  const isWindow = loopOf(recording.processor) === 'window';
  const said = {
    idle: () =>
      `Runs the core on known random points with one key. For each ${isWindow ? 'window, it predicts the power for every digit' : 'bit, it predicts the power for a 0 and for a 1'}, and keeps the guess that correlates.`,
    running: () =>
      (value?.measured ?? 0) < traces
        ? `Recording trace ${formatCount(value?.measured ?? 0)} of ${formatCount(traces)}…`
        : `Trying ${isWindow ? 'each digit' : 'both guesses'} for bit ${Math.min(count, findings.length + 1)} of ${count}…`,
    cancelled: () => `Cancelled with ${findings.length} of ${count} done.`,
    failed: () => problem,
    finished: () => judgeCorrelation(recording.processor, findings, truth, traces),
  };
  const running = status === 'running';
  const press = (): void => {
    setPanes({ attacked: running ? undefined : 'on', bit: undefined });
    if (running) correlation.cancel();
    else correlation.start();
  };
  return (
    <>
      <div className={styles.controls}>
        <NumberSetting name="traces" value={traces} className={styles.setting} />
        <NumberSetting name="bits" value={bits} className={styles.setting} />
        <button
          className={running ? '' : 'primary'}
          disabled={!!obstacle && !running}
          onClick={press}
        >
          {running ? 'Cancel' : 'Run the attack'}
        </button>
        {running && <progress aria-label="Progress of the attack" value={value?.share ?? 0} />}
      </div>
      <FoundBits {...{ findings, truth, count, shown }} />
      <p className={styles.verdict} role="status" aria-busy={running} data-testid="attack-verdict">
        {obstacle ?? said[status]()}
      </p>
      <div className={styles.figure} ref={figure} data-testid="attack-figure">
        <CorrelationPlot finding={findings[shown]} real={truth[shown]} traces={traces} />
        {shown >= 0 && (
          <SaveFigure name="correlation plot" caption={modelCaption} of={figure} corner />
        )}
      </div>
    </>
  );
}
