// Two to four designs on one axis, with what differs between them and where their cycles go.
import { useLayoutEffect, type ReactElement } from 'react';
import { cautionsFor } from '../../../sim-engine/studies';
import { compared, retryComparison } from './comparison';
import { startComparison } from './comparison-address';
import { useStore } from '../../ui/store';
import { Failure } from '../../ui/Failure';
import { Breakdown } from './Breakdown';
import { DesignList } from './DesignList';
import { Differences } from './Differences';
import { SharedTimeline } from './SharedTimeline';
import { Toolbar } from './Toolbar';

export default function SideBySide(): ReactElement {
  useLayoutEffect(() => startComparison(), []);
  const shown = useStore(compared, (state) => state.shown);
  const working = useStore(compared, (state) => state.working);
  const stalled = useStore(compared, (state) => state.stalled);
  return (
    <div className="workbench side-by-side">
      <DesignList />
      <main aria-busy={working && !stalled}>
        <h1 className="unseen">Compare</h1>
        {stalled && <Failure message={stalled} onRetry={retryComparison} />}
        {shown ? (
          <>
            <Toolbar shown={shown} />
            {cautionsFor(shown.designs).map(({ about, text }) => (
              <p key={about} className="compare-caution" role="note">
                {text}
              </p>
            ))}
            <SharedTimeline shown={shown} />
            <div className="compare-figures">
              <Differences shown={shown} />
              <Breakdown shown={shown} />
            </div>
          </>
        ) : (
          !stalled && (
            <p className="placeholder" role="status">
              {working ? 'Scheduling and simulating…' : 'There are no runs to show.'}
            </p>
          )
        )}
      </main>
    </div>
  );
}
