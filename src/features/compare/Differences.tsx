import { useMemo, type ReactElement } from 'react';
import type { Shown } from './shared-axis';
import { differenceRows, footnotes } from './difference-rows';
import { Letter } from './Letter';
import styles from './Differences.module.css';
import { Term } from '../../session/glossary/Term';

const ratios = new Intl.NumberFormat('en-US', {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});

export function Differences({ shown }: { shown: Shown }): ReactElement {
  const rows = useMemo(() => differenceRows(shown), [shown]);
  return (
    <section
      className={`panel ${styles.differences}`}
      data-testid="differences"
      aria-labelledby="differences"
    >
      <table>
        <thead>
          <tr>
            <th scope="col">
              <h2 id="differences">Differences</h2>
            </th>
            {shown.runs.map((_, i) => (
              <th key={i} scope="col" className="number">
                <Letter of={i} />
              </th>
            ))}
            <th scope="col">
              <span className="unseen">Source</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, term, source, cells }, row) => (
            <tr key={row}>
              <th scope="row">{term ? <Term of={term}>{label}</Term> : label}</th>
              {cells.map(({ text, ratio }, i) => (
                <td key={i} className={source === 'simulated' ? styles.figure : undefined}>
                  {ratio && (
                    <small title="Against A">
                      ({ratio < 1 ? '÷' : '×'} {ratios.format(Math.max(ratio, 1 / ratio))}){' '}
                    </small>
                  )}
                  <span>{text}</span>
                </td>
              ))}
              <td>
                <span className="tag">{source}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {footnotes(shown).map((text) => (
        <p key={text} className={styles.footnote}>
          {text}
        </p>
      ))}
    </section>
  );
}
