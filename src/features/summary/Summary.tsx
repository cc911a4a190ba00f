import { useMemo, useState, type ReactElement } from 'react';
import { formatCount, formatTime } from '../../../sim-engine/base';
import { isConstantTime } from '../../../sim-engine/compile';
import { checks } from '../../session/checks';
import { Term } from '../../session/glossary/Term';
import type { Recording } from '../../session/recording';
import { useRefused } from '../../session/refusals';
import { session } from '../../session/session';
import { Dialog } from '../../ui/Dialog';
import { useStore } from '../../ui/store';
import { Checks } from './Checks';
import { Details } from './Details';
import { headlinesOf } from './headline';
import styles from './Summary.module.css';

export function Summary({ recording: explored }: { recording: Recording }): ReactElement {
  const standIn = useStore(checks, (state) => state.standIn);
  const subject = useStore(checks, (state) => (state.standIn ? state.subject : explored));
  const recording = subject ?? explored;
  const { cycles } = recording.outcome;
  const { clockMHz, image } = recording.processor;
  const { working, cyclesBefore = cycles } = useStore(session, (state) => state);
  const refused = useRefused();
  const [open, setOpen] = useState(false);
  const change = standIn || refused ? 0 : cycles / cyclesBefore - 1;
  const headlines = useMemo(() => headlinesOf(recording), [recording]);
  return (
    <div
      className={styles.summary}
      aria-busy={working || !subject}
      data-testid="summary"
      data-part="summary"
    >
      <p className={styles.figure} data-testid="figure">
        <strong data-testid="cycles">{formatCount(cycles)}</strong> <Term of="cycle">cycles</Term>
        {change !== 0 && (
          <span className="tag" title="Against the run before your last change">
            {change < 0 ? '−' : '+'}
            {(100 * Math.abs(change)).toFixed(1)} %
          </span>
        )}
      </p>
      <p className={styles.figure} data-testid="figure">
        <strong>{formatTime(cycles, clockMHz)}</strong> at {clockMHz} MHz
      </p>
      {headlines.map(([figure, meaning]) => (
        <p className={`${styles.figure} ${styles.optional}`} data-testid="figure" key={meaning}>
          <strong>{figure}</strong> {meaning}
        </p>
      ))}
      <span className="tag">
        <Term of="simulated" />
      </span>
      {standIn && subject && <span className="tag">{standIn}</span>}
      {isConstantTime(image) && (
        <span className="tag">
          <Term of="constant time" />
        </span>
      )}
      <div className="push">
        <Checks recording={recording} onOpen={() => setOpen(true)} />
      </div>
      {open && (
        <Dialog title="Result and checks" onClose={() => setOpen(false)}>
          <Details recording={recording} />
        </Dialog>
      )}
    </div>
  );
}
