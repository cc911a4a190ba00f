// Two to four designs on one axis, with what differs between them and where their cycles go.
import { useLayoutEffect, type ReactElement } from 'react';
import { cautionsFor } from '../../../sim-engine/studies';
import { useRefused } from '../../session/refusals';
import { Failure } from '../../ui/Failure';
import { useStore } from '../../ui/store';
import { Breakdown } from './Breakdown';
import { compared, retryComparison } from './comparison';
import { startComparison } from './comparison-address';
import { DesignList } from './DesignList';
import { Differences } from './Differences';
import { SharedTimeline } from './SharedTimeline';
import styles from './SideBySide.module.css';
import { Toolbar } from './Toolbar';

export default function SideBySide(): ReactElement {
  useLayoutEffect(() => startComparison(), []);
  const shown = useStore(compared, (state) => state.shown);
  const working = useStore(compared, (state) => state.working);
  const stalled = useStore(compared, (state) => state.stalled);
  const refusal = useStore(compared, (state) => state.refusal);
  const refused = useRefused();
  return (
    <div className={styles.screen}>
      <DesignList />
      <main aria-busy={working && !stalled} data-stale={working || !!refused}>
        <h1 className="unseen">Compare</h1>
        {stalled && <Failure message={stalled} onRetry={retryComparison} />}
        {refusal && (
          <p className="placeholder" role="alert">
            {refusal}
          </p>
        )}
        {working && !shown && !stalled && (
          <p className="placeholder" role="status">
            Scheduling and simulating…
          </p>
        )}
        {shown && (
          <>
            <Toolbar shown={shown} />
            {refused && (
              <p className={styles.caution} role="note">
                The entry for “{refused}” is refused. These runs are of the last value that was
                taken.
              </p>
            )}
            {cautionsFor(shown.designs).map(({ about, text }) => (
              <p key={about} className={styles.caution} role="note">
                {text}
              </p>
            ))}
            <SharedTimeline shown={shown} />
            <div className={styles.figures}>
              <Differences shown={shown} />
              <Breakdown shown={shown} />
            </div>
          </>
        )}
      </main>
    </div>
  );
}
