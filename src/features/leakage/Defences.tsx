// What each defence buys: every attack on this core without any, with each alone, and with all.
import type { ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import {
  DEFENCES,
  plannedTrials,
  TRIAL,
  type DefenceAttempt,
  type DefenceTrial,
} from '../../../sim-engine/studies';
import { defenceTrials, useWork } from '../../session/leakage';
import type { Recording } from '../../session/recording';
import styles from './Defences.module.css';
import { useObstacle } from './refused';

const COLUMNS = {
  correlate: {
    title: 'Correlate many',
    counts: `key bits found with ${TRIAL.traces} traces`,
    otherwise: 'nothing found',
  },
  read: {
    title: 'Read addresses',
    counts: `right in the mean of up to ${TRIAL.averaged} runs`,
    otherwise: 'could be chance',
  },
  faults: {
    title: 'Flip a bit',
    counts: 'of a constant: wrong results given out',
    otherwise: 'none got out',
  },
};
const ATTACKS = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

function Outcome({
  attempt,
  name,
}: {
  attempt?: DefenceAttempt;
  name: keyof typeof COLUMNS;
}): ReactElement {
  const { title: column, otherwise } = COLUMNS[name];
  if (!attempt) return <td />;
  if ('whyNot' in attempt)
    return (
      <td data-column={column}>
        <small>not tried</small>
      </td>
    );
  const { got, of, succeeds } = attempt;
  return (
    <td data-column={column} className={succeeds ? styles.succeeds : undefined}>
      <strong>
        {got} of {of}
      </strong>{' '}
      <small>{succeeds ? 'gets through' : otherwise}</small>
    </td>
  );
}

function Row({ trial, plain }: { trial: DefenceTrial; plain?: number }): ReactElement {
  const { label, defences, cycles, refusal } = trial;
  const more = cycles && plain && defences.length > 0 && (100 * (cycles - plain)) / plain;
  return (
    <tr>
      <th scope="row">
        {label} {defences.length === 1 && <small>{DEFENCES[defences[0]].does}</small>}
      </th>
      {refusal ? (
        <td colSpan={1 + ATTACKS.length}>
          <small>{refusal}</small>
        </td>
      ) : (
        <>
          <td data-column={cycles && 'Cycles'}>
            {cycles && <strong>{formatCount(cycles)}</strong>}{' '}
            {typeof more === 'number' && (
              <small>
                {more < 0 ? '−' : '+'}
                {Math.abs(more).toFixed(1)} %
              </small>
            )}
          </td>
          {ATTACKS.map((name) => (
            <Outcome key={name} attempt={trial[name]} name={name} />
          ))}
        </>
      )}
    </tr>
  );
}

export function Defences({ recording }: { recording: Recording }): ReactElement {
  const { status, value, problem } = useWork(defenceTrials, false);
  const obstacle = useObstacle();
  const trials = (!obstacle && value) || plannedTrials(recording.processor.configuration);
  const running = status === 'running';
  const done = trials.filter(({ faults, refusal }) => faults ?? refusal).length;
  const reasons = trials.flatMap((trial) =>
    ATTACKS.flatMap((name) => {
      const attempt = trial[name];
      return attempt && 'whyNot' in attempt
        ? `${COLUMNS[name].title} is not tried. ${attempt.whyNot}`
        : [];
    }),
  );
  const said = {
    idle: 'Makes every attack on this core: without a defence, with each alone, and with all.',
    running: `Attacking core ${Math.min(done + 1, trials.length)} of ${trials.length}…`,
    cancelled: `Cancelled with ${done} of ${trials.length} done.`,
    failed: problem,
    finished:
      'All simulated, on a model. Where these attacks show nothing, more traces or a better attack still may.',
  };
  return (
    <>
      <div className={styles.start}>
        <button
          className={running ? '' : 'primary'}
          disabled={!!obstacle && !running}
          onClick={() => (running ? defenceTrials.cancel() : defenceTrials.start())}
        >
          {running ? 'Cancel' : 'Try each defence'}
        </button>
        {running && <progress aria-label="Progress of the attacks" value={done / trials.length} />}
        <p role="status" aria-busy={running} data-testid="attack-verdict">
          {obstacle ?? said[status]}
        </p>
      </div>
      <table className={styles.trials} aria-label="What each defence buys">
        <thead>
          <tr>
            <th scope="col">Defence</th>
            <th scope="col">
              Cycles <small>simulated</small>
            </th>
            {Object.values(COLUMNS).map(({ title, counts }) => (
              <th key={title} scope="col">
                {title} <small>{counts}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {trials.map((trial) => (
            <Row key={trial.label} trial={trial} plain={trials[0].cycles} />
          ))}
        </tbody>
      </table>
      {[...new Set(reasons)].map((reason) => (
        <p key={reason} className={styles.reason}>
          {reason}
        </p>
      ))}
    </>
  );
}
