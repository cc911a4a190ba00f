import type { ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { isConstantTime } from '../../../sim-engine/compile';
import { Segments } from '../../ui/Segments';
import type { Exported } from './use-exported';

function verdictOf({ recording, isCurrent, safer, takesSafer }: Exported): string {
  if (!recording || !isCurrent) return '';
  if (!isConstantTime(recording.processor.image))
    return 'For public scalars only: its time depends on the scalar.';
  const explored = takesSafer ? ` Explore keeps the ${safer!.replaces}.` : '';
  return `Constant time: ${formatCount(recording.outcome.cycles)} cycles for every scalar (simulated).${explored}`;
}

export function KeySafety({ exported }: { exported: Exported }): ReactElement {
  const { safer, takesSafer, takeSafer, withScalar, includeScalar } = exported;
  return (
    <section aria-labelledby="key-safety" className="key-safety">
      <h2 id="key-safety">Keeping the key</h2>
      {safer && (
        <Segments
          label="Exported algorithm"
          options={{ safer: safer.algorithm, explored: safer.replaces }}
          value={takesSafer ? 'safer' : 'explored'}
          onChange={(value) => takeSafer(value === 'safer')}
        />
      )}
      <p aria-live="polite">{verdictOf(exported)}</p>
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
