import type { ReactElement } from 'react';
import { formatCount, formatCycles } from '../../../sim-engine/base';
import {
  METHODS,
  shortestOf,
  type Find,
  type Focus,
  type Landmarks,
} from '../../../sim-engine/studies';
import { Glyph, METHOD_NAMES } from './Marker';
import styles from './Results.module.css';

interface Props {
  landmarks: Landmarks[];
  finds: Find[];
  shown?: Find;
  onFocus(focus: Focus): void;
}

export const formatMultipliers = (count: number): string =>
  `${count} ${count === 1 ? 'multiplier' : 'multipliers'}`;

/** The plots' numbers, and the keyboard's way to each schedule. */
export function Results({ landmarks, finds, shown, onFocus }: Props): ReactElement {
  const anyPublished = landmarks.some(({ published }) => published);
  return (
    <table className={styles.table} aria-label="Shortest schedules, in cycles">
      <caption>
        Cycles. Underlined: at the bound, so optimal.
        {anyPublished && ' The paper’s follow from its rounded percentages of usage.'}
      </caption>
      <thead>
        <tr className={styles.sources}>
          <td colSpan={2} />
          <th colSpan={METHODS.length + 1} scope="colgroup">
            simulated
          </th>
          {anyPublished && <th scope="col">published</th>}
        </tr>
        <tr>
          <th scope="col">
            <abbr title="Multipliers">Mult.</abbr>
          </th>
          <th scope="col" title="Computed: no schedule on this machine can be shorter.">
            Bound
          </th>
          {METHODS.map((method) => (
            <th key={method} scope="col">
              <Glyph of={method} /> {METHOD_NAMES[method]}
            </th>
          ))}
          <th scope="col" title="What Explore runs unless it is given a schedule.">
            Compiler
          </th>
          {anyPublished && (
            <th scope="col" title="Worked out from the multipliers’ usage that the paper gives.">
              <Glyph of="published" /> Paper
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {landmarks.map(({ multipliers, bound, compiled, published }) => (
          <tr key={multipliers}>
            <th scope="row">{multipliers}</th>
            <td>{formatCount(bound)}</td>
            {METHODS.map((method) => {
              const find = shortestOf(finds, multipliers, method);
              if (!find) return <td key={method}>–</td>;
              const { cycles } = find.schedule;
              return (
                <td key={method}>
                  <button
                    className={cycles === bound ? styles.optimal : undefined}
                    aria-label={`${METHOD_NAMES[method]}, ${formatMultipliers(multipliers)}: ${formatCycles(cycles)}${cycles === bound ? ', optimal' : ''}`}
                    aria-pressed={find === shown}
                    onClick={() => onFocus({ multipliers, method })}
                  >
                    {formatCount(cycles)}
                  </button>
                </td>
              );
            })}
            <td>{formatCount(compiled)}</td>
            {anyPublished && (
              <td
                title={
                  published && `${published.where}: the multipliers are ${published.usage} % busy.`
                }
              >
                {published ? `≈ ${formatCount(published.cycles)}` : '–'}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
