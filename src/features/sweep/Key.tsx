import type { ReactElement } from 'react';
import { PLAIN, type Legend, type Series } from '../../ui/plot/series';

export function Mark({ series, published }: { series: Series; published?: boolean }): ReactElement {
  return (
    <svg className="swatch" viewBox="-7 -7 14 14" aria-hidden="true">
      <path
        className={`mark ${published ? 'published' : 'best'} ${series.className}`}
        d={series.path}
      />
    </svg>
  );
}

export function Key({ legend, published }: { legend: Legend; published: boolean }): ReactElement {
  return (
    <ul className="sweep-key" aria-label="Key">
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
        <svg className="swatch" viewBox="-7 -7 14 14" aria-hidden="true">
          <path className="front" d="M-7-4H0V4H7" />
        </svg>{' '}
        Pareto front
      </li>
    </ul>
  );
}
