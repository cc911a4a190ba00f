import type { ReactElement, ReactNode } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { isConstantTime } from '../../../sim-engine/compile';
import { Term } from '../../session/glossary/Term';
import { Segments } from '../../ui/Segments';
import type { Exported } from './use-exported';
import styles from './TargetNotes.module.css';

function verdictOf({ recording, safer, takesSafer }: Exported): ReactNode {
  if (!recording) return '';
  if (!isConstantTime(recording.processor.image))
    return 'For public scalars only: its time depends on the scalar.';
  const explored = takesSafer ? ` Explore keeps the ${safer!.replaces}.` : '';
  return (
    <>
      <Term of="constant time">Constant time</Term>: {formatCount(recording.outcome.cycles)} cycles
      for every scalar (simulated).{explored}
    </>
  );
}

export function KeySafety({
  exported,
  isCurrent,
}: {
  exported: Exported;
  isCurrent: boolean;
}): ReactElement {
  const { safer, takesSafer, takeSafer, withScalar, includeScalar } = exported;
  return (
    <section aria-labelledby="key-safety" className={styles.safety}>
      <h2 id="key-safety">Keeping the key</h2>
      {safer && (
        <Segments
          label="Exported algorithm"
          options={{ safer: safer.algorithm, explored: safer.replaces }}
          value={takesSafer ? 'safer' : 'explored'}
          onChange={(value) => takeSafer(value === 'safer')}
        />
      )}
      <p aria-live="polite">{isCurrent ? verdictOf(exported) : 'There is no core to judge yet.'}</p>
      {withScalar !== undefined && (
        <label className="check">
          <input
            type="checkbox"
            checked={withScalar}
            onChange={({ target }) => includeScalar(target.checked)}
          />
          Include the scalar that I typed. Anyone with the files can read it.
        </label>
      )}
    </section>
  );
}
