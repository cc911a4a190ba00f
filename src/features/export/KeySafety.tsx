import type { ReactElement, ReactNode } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { guardsSecrets, verifies } from '../../../sim-engine/designs';
import { defencesOf } from '../../../sim-engine/studies';
import { Term } from '../../session/glossary/Term';
import { Segments } from '../../ui/Segments';
import type { Exported } from './use-exported';
import styles from './TargetNotes.module.css';

function verdictOf({ recording, safer, takesSafer }: Exported): ReactNode {
  if (!recording) return '';
  const { processor } = recording;
  const task = processor.job.task ?? 'multiply';
  if (!guardsSecrets(processor))
    return task === 'multiply'
      ? 'For public scalars only: its time depends on the scalar.'
      : 'Not for a real key: its time can give the key away.';
  if (verifies(task))
    return processor.tasks
      ? 'Each of its tasks that has a secret is constant-time. A verification has none.'
      : 'A verification has no secret, so there is nothing to keep.';
  const explored = takesSafer ? ` Explore keeps the ${safer!.replaces}.` : '';
  const { configuration } = processor;
  const defences = defencesOf(configuration).map(
    ({ name, label }) => ` ${label}: ${configuration.parameters[name]}.`,
  );
  return (
    <>
      <Term of="constant time">Constant time</Term>: {formatCount(recording.outcome.cycles)} cycles
      for every {task === 'multiply' ? 'scalar' : 'key'} (simulated).{explored}
      {defences}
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
  const { safer, takesSafer, takeSafer, secrets, withSecrets, includeSecrets } = exported;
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
      {secrets && (
        <label className="check">
          <input
            type="checkbox"
            checked={withSecrets}
            onChange={({ target }) => includeSecrets(target.checked)}
          />
          Include the {secrets} that I typed. Anyone with the files can read it.
        </label>
      )}
    </section>
  );
}
