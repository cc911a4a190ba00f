import type { ReactElement } from 'react';
import { isConstantTime } from '../../../sim-engine/compile';
import type { Recording } from '../recording';
import { useRefused } from '../refusals';
import styles from './Advice.module.css';
import { Offers } from './Offers';
import { retryAdvice, useAdvice } from './use-advice';

interface Props {
  recording: Recording;
  className?: string;
}

/** What limits a run, and the changes that gain most. */
export function Advice({ recording, className = '' }: Props): ReactElement {
  const { advice, problem } = useAdvice(recording);
  const { limit, idle, offers, progress } = advice ?? {};
  const refused = useRefused();
  return (
    <section
      className={`${styles.advice} ${className}`}
      aria-label="What limits this run"
      aria-busy={!offers && !problem}
      data-testid="advice"
    >
      {refused && (
        <p className={styles.remark}>{refused} is refused. This is for the last accepted input.</p>
      )}
      {idle ? (
        <p className={styles.idle}>
          <strong>{idle.verdict}:</strong> {idle.why}.
        </p>
      ) : (
        limit && <p>{limit}</p>
      )}
      {problem && (
        <p className="problem" role="alert">
          No change could be tried. {problem}
          <button className="link" onClick={retryAdvice}>
            Try again
          </button>
        </p>
      )}
      {!offers && !problem && (
        <p className={styles.progress}>
          Simulating changes <progress aria-label="Simulating changes" value={progress ?? 0} />
        </p>
      )}
      {offers?.length === 0 && recording.outcome.result !== 'refused' && (
        <p>None of the changes that were tried, one step at a time, gains as much as 1 %.</p>
      )}
      {!!offers?.length && (
        <>
          <Offers offers={offers} />
          {!isConstantTime(recording.processor.image) && (
            <p className={styles.remark}>
              The gains are for {recording.processor.job.task ? 'these inputs' : 'this scalar'}.
            </p>
          )}
        </>
      )}
    </section>
  );
}
