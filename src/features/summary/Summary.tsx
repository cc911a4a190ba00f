import { useMemo, useState, type ReactElement } from 'react';
import { checks } from '../../session/checks';
import { targetClock } from '../../session/export-choice';
import type { Recording } from '../../session/recording';
import { useRefused } from '../../session/refusals';
import { session } from '../../session/session';
import { Dialog } from '../../ui/Dialog';
import { useStore } from '../../ui/store';
import { Checks } from './Checks';
import { Details } from './Details';
import { Figures } from './Figures';
import { Limits } from './Limits';
import { PhaseBar } from './PhaseBar';
import styles from './Summary.module.css';

export function Summary({ recording: explored }: { recording: Recording }): ReactElement {
  const standIn = useStore(checks, (state) => state.standIn);
  const subject = useStore(checks, (state) => (state.standIn ? state.subject : explored));
  const working = useStore(session, (state) => state.working);
  const cyclesBefore = useStore(session, (state) => state.cyclesBefore);
  const refused = useRefused();
  const [open, setOpen] = useState(false);
  const recording = subject ?? explored;
  const MHz = useStore(targetClock, (state) => state.MHz);
  const timed = useMemo(
    () =>
      MHz
        ? {
            ...recording,
            processor: { ...recording.processor, clockMHz: Number(MHz.toPrecision(5)) },
          }
        : recording,
    [recording, MHz],
  );
  const showDetails = (): void => setOpen(true);
  return (
    <div
      className={styles.summary}
      aria-busy={working || !subject}
      data-testid="summary"
      data-part="summary"
    >
      <div className={styles.figures}>
        <Figures recording={timed} cyclesBefore={standIn || refused ? undefined : cyclesBefore} />
        <Checks recording={recording} onOpen={showDetails} />
      </div>
      <div className={styles.time}>
        <PhaseBar recording={timed} onOpen={showDetails} />
        {standIn ? (
          <strong className="tag push">{subject ? standIn : 'simulating…'}</strong>
        ) : (
          <Limits recording={recording} />
        )}
      </div>
      {open && (
        <Dialog title="Result and checks" onClose={() => setOpen(false)}>
          <Details recording={recording} timed={timed} onLeave={() => setOpen(false)} />
        </Dialog>
      )}
    </div>
  );
}
