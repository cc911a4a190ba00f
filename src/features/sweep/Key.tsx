import type { ReactElement } from 'react';
import { Term } from '../../session/glossary/Term';
import type { Series } from '../../ui/plot/series';
import { PLAIN, type Legend } from './legend';
import styles from './Plot.module.css';
import screen from './Sweep.module.css';

export function Mark({ series, published }: { series: Series; published?: boolean }): ReactElement {
  return (
    <svg className={styles.swatch} viewBox="-7 -7 14 14" aria-hidden="true">
      <path
        className={`${published ? styles.published : styles.best} ${series.className}`}
        d={series.path}
      />
    </svg>
  );
}

export function Key({ legend, published }: { legend: Legend; published: boolean }): ReactElement {
  return (
    <ul className={screen.key} aria-label="Key">
      {legend.all.map((series) => (
        <li key={series.label}>
          <Mark series={series} /> {series.label}
        </li>
      ))}
      {published && (
        <li>
          <Mark series={PLAIN} published /> Hollow: published
        </li>
      )}
      <li>
        <svg className={styles.swatch} viewBox="-7 -7 14 14" aria-hidden="true">
          <path className={styles.front} d="M-7-4H0V4H7" />
        </svg>{' '}
        <Term of="Pareto front" />
      </li>
    </ul>
  );
}
