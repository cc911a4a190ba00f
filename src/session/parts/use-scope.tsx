import type { ReactElement } from 'react';
import { spanAt, type Span } from '../../../sim-engine/simulate';
import type { Recording } from '../recording';
import { useStore } from '../../ui/store';
import { setPanes, view } from '../view';
import { useSetting } from './use-setting';

const SCOPES = {
  block: 'This block',
  iteration: 'This iteration',
  phase: 'This phase',
  run: 'Whole run',
};

/** The cycles that a pane totals, and the heading that chooses them. A measured range comes first. */
export function useScope({ outline, run }: Recording): {
  from: number;
  to: number;
  chooser: ReactElement;
} {
  const scope = useSetting('scope') ?? 'run';
  const range = useStore(view, (state) => state.range);
  const inScope = useStore(view, ({ cursor }) =>
    scope === 'run' ? undefined : spanAt<Span>(outline[`${scope}s`], cursor),
  );
  const { from, to } = range ?? inScope ?? { from: 0, to: run.cycles };
  const chooser = range ? (
    <h2>Measured range</h2>
  ) : (
    <select
      aria-label="Totals over"
      value={scope}
      onChange={({ target }) => setPanes({ scope: target.value as typeof scope })}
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
