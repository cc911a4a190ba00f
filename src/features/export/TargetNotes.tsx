import type { ReactElement, ReactNode } from 'react';
import { describeClock, type BuildPlan, type checkFit } from '../../../sim-engine/hardware';
import type { Recording } from '../../session/recording';
import { Term } from '../../session/glossary/Term';
import { RtlReport } from '../../session/parts/RtlReport';
import { KeySafety } from './KeySafety';
import type { Exported } from './use-exported';
import styles from './TargetNotes.module.css';

interface Props {
  /** The run that is explored. */
  recording: Recording;
  exported: Exported;
  isCurrent: boolean;
  /** Absent while an entry is refused. */
  plan?: BuildPlan;
  fit?: ReturnType<typeof checkFit>;
  /** Choices of what the files hold. */
  children: ReactNode;
}

export function TargetNotes({
  recording,
  exported,
  isCurrent,
  plan,
  fit,
  children,
}: Props): ReactElement {
  return (
    <div className={styles.notes}>
      <KeySafety exported={exported} isCurrent={isCurrent} />
      <section aria-labelledby="take">
        <h2 id="take">Take it with you</h2>
        <p>
          {recording.replay ? 'The extension’s unit in Verilog-2005' : 'Verilog-2005'} with a
          self-checking testbench, under the MIT licence. Unpack it, then <code>make sim</code> or{' '}
          <code>make {plan?.board ? 'bitstream' : 'synth'}</code>.
        </p>
        {children}
      </section>
      {plan && fit && (
        <section aria-labelledby="fit" data-verdict={fit.verdict}>
          <h2 id="fit">Fit and clock</h2>
          <p className={styles.fit}>{fit.summary}</p>
          {fit.verdict !== 'short' && <p>{describeClock(plan.target)}</p>}
        </section>
      )}
      <section aria-labelledby="lockstep">
        <h2 id="lockstep">
          <Term of="lockstep">Lockstep</Term> with the simulator
        </h2>
        {plan ? (
          <RtlReport recording={exported.recording ?? recording} />
        ) : (
          <p>Not checked: these entries are not in use.</p>
        )}
      </section>
    </div>
  );
}
