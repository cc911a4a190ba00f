// Two ways to divide the same cycles: as the whole machine spends them, and as its multipliers do.
import { useMemo, type ReactElement } from 'react';
import { formatCycles, formatPercent } from '../../../sim-engine/base';
import { UNIT_STATES } from '../../../sim-engine/simulate';
import { breakdownOf, multiplierStates } from '../../../sim-engine/studies';
import type { Shown } from './shared-axis';
import { change } from './comparison-address';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { captionOf } from './names';
import { Letter } from './Letter';
import { Segments } from '../../ui/Segments';
import styles from './Breakdown.module.css';

const SPENDING_NAMES = { computing: 'computing', memory: 'memory', bus: 'bus', waiting: 'waiting' };

interface Props {
  title: string;
  names: Record<string, string>;
  /** Parts that no design has are listed too. */
  complete?: boolean;
  /** For each design, cycles by part. */
  totals: Partial<Record<string, number>>[];
}

/** A bar for each design, and under them a key that gives every design's share of each part. */
function Shares({ title, names, complete, totals }: Props): ReactElement {
  const parts = Object.keys(names).filter((part) => complete || totals.some((each) => each[part]));
  const sums = totals.map((each) => parts.reduce((sum, part) => sum + (each[part] ?? 0), 0));
  return (
    <div className={styles.shares}>
      <h3>{title}</h3>
      {totals.map((each, i) => (
        <div key={i} className="cluster" aria-hidden="true">
          <Letter of={i} />
          <span className={styles.stack}>
            {parts.map((part) => (
              <i
                key={part}
                className={styles[part]}
                style={{ flexGrow: each[part] }}
                title={`${names[part]}: ${formatCycles(each[part] ?? 0)}`}
              />
            ))}
          </span>
        </div>
      ))}
      <table aria-label={title}>
        <thead>
          <tr>
            <th scope="col">
              <span className="unseen">Part</span>
            </th>
            {totals.map((_, i) => (
              <th key={i} scope="col" className="number">
                <Letter of={i} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {parts.map((part) => (
            <tr key={part}>
              <th scope="row">
                <i className={styles[part]} /> {names[part]}
              </th>
              {totals.map((each, i) => (
                <td key={i} className="number" title={formatCycles(each[part] ?? 0)}>
                  {each[part] ? formatPercent(each[part] / sums[i]) : '–'}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Breakdown({ shown }: { shown: Shown }): ReactElement {
  const { runs, scope } = shown;
  const counts = useMemo(
    () =>
      runs.map(({ run, machine, outline, pass }) => {
        const span = scope === 'run' ? { from: 0, to: run.cycles } : pass;
        return {
          spent: breakdownOf(run.between(span.from, span.to), span),
          states: multiplierStates(machine, outline, span),
        };
      }),
    [runs, scope],
  );
  const software = runs.some(({ machine }) =>
    machine.units.every((u) => u.purpose !== 'multiplier'),
  );
  return (
    <section className={`panel ${styles.breakdown}`} aria-labelledby="breakdown">
      <header>
        <h2 id="breakdown">Where the cycles go</h2>
        <span className="tag">simulated</span>
        <Segments
          label="Totals over"
          className={`${styles.scope} not-in-figure`}
          options={{ run: 'Whole run', iteration: 'Iteration' }}
          value={scope}
          onChange={(value) => change({ scope: value })}
        />
        <SaveFigure
          name="breakdown"
          caption={() => captionOf(shown, scope === 'run' ? 'whole run' : 'one iteration')}
        />
      </header>
      <Shares
        title="The whole machine"
        names={SPENDING_NAMES}
        complete
        totals={counts.map(({ spent }) => spent)}
      />
      <Shares
        title={software ? 'Its multipliers, or else its processor' : 'Its multipliers'}
        names={UNIT_STATES}
        totals={counts.map(({ states }) => states)}
      />
    </section>
  );
}
