import { useState, type ReactElement } from 'react';
import { spanAt, type Span } from '../../../sim-engine/simulate';
import type { Recording } from '../recording';
import { useStore } from '../../ui/store';
import { view } from '../view';

const SCOPES = {
  blocks: 'This block',
  iterations: 'This iteration',
  phases: 'This phase',
  run: 'Whole run',
};
type Scope = keyof typeof SCOPES;

/** The cycles that a pane totals, and the heading that chooses them. A measured range comes first. */
export function useScope({ outline, run }: Recording): {
  from: number;
  to: number;
  chooser: ReactElement;
} {
  const [scope, setScope] = useState<Scope>('run');
  const range = useStore(view, (state) => state.range);
  const inScope = useStore(view, ({ cursor }) =>
    scope === 'run' ? undefined : spanAt<Span>(outline[scope], cursor),
  );
  const { from, to } = range ?? inScope ?? { from: 0, to: run.cycles };
  const chooser = range ? (
    <h2>Measured range</h2>
  ) : (
    <select
      aria-label="Totals over"
      value={scope}
      onChange={(event) => setScope(event.target.value as Scope)}
    >
      {Object.entries(SCOPES).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
  return { from, to, chooser };
}
