import type { ReactElement } from 'react';
import { formatCycles, formatTime } from '../../../sim-engine/base';
import type { Recording } from '../../session/recording';
import { Hint } from '../../ui/Hint';
import styles from './PhaseBar.module.css';
import { countedCycles, usePhases, type PhaseTime } from './phases';

const list = new Intl.ListFormat('en-GB');

function explain(phases: PhaseTime[]): string {
  const left = phases.filter(({ counted }) => !counted).map(({ title }) => `“${title}”`);
  const counts = `The blue phases, here ${formatCycles(countedCycles(phases))}, are what Papers sets beside the paper’s main figure`;
  const leaves = left.length > 0 ? `. That figure leaves out ${list.format(left)}` : '';
  return `${counts}${leaves}. The time here is ours, for this run.`;
}

interface Props {
  recording: Recording;
  onOpen(): void;
}

export function PhaseBar({ recording, onOpen }: Props): ReactElement {
  const phases = usePhases(recording);
  const time = (cycles: number): string => formatTime(cycles, recording.processor.clockMHz);
  const counted = countedCycles(phases);
  return (
    <>
      <button className={styles.bar} data-testid="phases" onClick={onOpen}>
        <span className="unseen">Time by phase: </span>
        {phases.map((phase) => (
          <span
            key={phase.title}
            className={styles.phase}
            style={{ flexGrow: phase.cycles }}
            title={`${phase.title}: ${time(phase.cycles)}`}
            data-counted={phase.counted}
          >
            <span>{phase.title}</span> <span>{time(phase.cycles)}</span>{' '}
          </span>
        ))}
      </button>
      {counted > 0 && (
        <p className={styles.counted} data-testid="counted">
          <Hint text={explain(phases)} side="bottom">
            <span>the part that the paper counts</span>
          </Hint>
          : <strong>{time(counted)}</strong>
        </p>
      )}
    </>
  );
}
