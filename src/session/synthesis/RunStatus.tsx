import { useEffect, useState, type ReactElement } from 'react';
import type { ToolProgress } from '../../../sim-engine/hardware';
import { cancelSynthesis, useRunningRequest, type SynthesisRun } from './syntheses';
import styles from './RunStatus.module.css';

export function formatSeconds(seconds: number): string {
  const whole = Math.floor(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

function Running({ progress, since }: { progress: ToolProgress; since: number }): ReactElement {
  const [now, setNow] = useState(since);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      {/* React would leave the last value on a bar that has just become indeterminate. */}
      <progress
        key={String(progress.fraction === undefined)}
        aria-label="Progress of this step"
        value={progress.fraction}
      />
      <span role="status">{progress.doing}…</span>
      <span className="number">{formatSeconds(Math.max(0, now - since) / 1000)}</span>
    </>
  );
}

function Queued(): ReactElement {
  const ahead = useRunningRequest();
  return (
    <span role="status">
      Waiting for an earlier run of {ahead?.configuration.design}.
      <button className="link" onClick={() => ahead && cancelSynthesis(ahead)}>
        Stop that one
      </button>
    </span>
  );
}

/** One line on how a run is going, or how it ended. */
export function RunStatus({ run }: { run: SynthesisRun }): ReactElement {
  return (
    <div className={styles.status} data-testid="synthesis-status">
      {run.state === 'queued' && <Queued />}
      {run.state === 'running' && <Running progress={run.progress} since={run.since} />}
      {run.state === 'cancelled' && <span role="status">Cancelled.</span>}
      {run.state === 'failed' && (
        <span className="problem" role="alert">
          {run.message}
        </span>
      )}
      {run.state === 'done' && (
        <span role="status">
          Done in {formatSeconds(run.seconds)}, by {run.synthesis.area.tool}
          {run.synthesis.placement && ' and nextpnr'}.
        </span>
      )}
    </div>
  );
}

export const isActive = (run: SynthesisRun | undefined): boolean =>
  run?.state === 'queued' || run?.state === 'running';
