import { useMemo, type ReactElement } from 'react';
import { formatChange, formatCount, formatTime } from '../../../sim-engine/base';
import { BY_HAND_BITS } from '../../../sim-engine/math';
import { isConstantTime } from '../../../sim-engine/compile';
import { guardsSecrets, verifies } from '../../../sim-engine/designs';
import { Term } from '../../session/glossary/Term';
import { Modulus } from '../../session/parts/Modulus';
import type { Recording } from '../../session/recording';
import { headlinesOf } from './headline';
import styles from './Summary.module.css';

interface Props {
  recording: Recording;
  /** Of the run before the last change, if this one is to be set against it. */
  cyclesBefore?: number;
}

export function Figures({ recording, cyclesBefore }: Props): ReactElement {
  const { cycles } = recording.outcome;
  const { clockMHz, image, curve, job, tasks } = recording.processor;
  // In a core for all tasks, only the verification's time varies.
  const isSteady = tasks ? !verifies(job.task ?? 'multiply') : isConstantTime(image);
  const headlines = useMemo(() => headlinesOf(recording), [recording]);
  return (
    <>
      <p className={styles.figure} data-testid="figure">
        <strong data-testid="cycles">{formatCount(cycles)}</strong> <Term of="cycle">cycles</Term>
        {cyclesBefore !== undefined && cyclesBefore !== cycles && (
          <span className="tag" title="Against the run before your last change">
            {formatChange(cycles / cyclesBefore - 1)}
          </span>
        )}
      </p>
      <p className={styles.figure} data-testid="figure">
        <strong>{formatTime(cycles, clockMHz)}</strong> at {clockMHz} MHz
      </p>
      {headlines.map(([figure, meaning, term]) => (
        <p className={styles.figure} data-testid="figure" key={meaning}>
          <strong>{figure}</strong> {term ? <Term of={term}>{meaning}</Term> : meaning}
        </p>
      ))}
      <p className={styles.tags}>
        <span className="tag">
          <Term of="simulated" />
        </span>
        {isSteady && (
          <span className="tag">
            <Term of="constant time" />
          </span>
        )}
        {job.task && !guardsSecrets(recording.processor) && (
          <span className={`tag ${styles.leaks}`}>
            <Term of="constant time">its time leaks the key</Term>
          </span>
        )}
        {curve.field.bits <= BY_HAND_BITS && (
          <span className="tag">
            <Term of="modulus">
              mod <Modulus field={curve.field} />
            </Term>
          </span>
        )}
      </p>
    </>
  );
}
