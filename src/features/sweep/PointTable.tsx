// The points as a table of links: the front first, and the rest on request.
import { useState, type ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { AXES, AXIS_NAMES, type SweepRow, type SweepTable } from '../../../sim-engine/studies';
import { Term } from '../../session/glossary/Term';
import { Mark } from './Key';
import type { Legend } from './legend';
import styles from './tables.module.css';
import { formatFigure, linkTo, settingsOf, titleOf } from './text';

/** Laying out thousands of rows at once would hold the page up. */
const PAGE = 50;

const SOURCES = {
  cycles: 'simulated',
  time: 'simulated',
  throughput: 'simulated, a second',
  area: 'estimated',
  areaTime: 'estimated, × ms',
  energy: 'published power',
};

export function PointTable({
  table: { rows, front, unrun },
  legend,
}: {
  table: SweepTable;
  legend: Legend;
}): ReactElement {
  const [more, setMore] = useState(0);
  const best = new Set(front);
  const ordered = [...front, ...rows.filter((row) => !best.has(row))];
  const shown = ordered.slice(0, (Math.min(front.length, PAGE) || PAGE) + more);
  const axes = AXIS_NAMES.filter((axis) => rows.some((row) => row[axis] !== undefined));
  const line = (row: SweepRow): ReactElement => (
    <tr key={JSON.stringify([row.candidate, !row.published])}>
      <th scope="row">
        <Mark series={legend.of(row.candidate)} published={row.published !== undefined} />{' '}
        <a href={linkTo(row)}>
          {titleOf(row)}
          {!row.published && settingsOf(row.candidate) && `: ${settingsOf(row.candidate)}`}
        </a>{' '}
        {!best.has(row) && (
          <span className="tag">{row.published ? 'published' : 'off the front'}</span>
        )}
      </th>
      <td>{row.candidate.curve}</td>
      <td className="number">
        {row.MHz ?? '–'}{' '}
        <small>{row.MHz && (row.clockSource === 'user' ? 'yours' : row.clockSource)}</small>
      </td>
      {axes.map((axis) => (
        <td key={axis} className="number">
          {formatFigure(axis, row[axis])}
        </td>
      ))}
    </tr>
  );
  return (
    <section className="panel" aria-labelledby="sweep-front">
      <h2 id="sweep-front">
        On the Pareto front{unrun.length > 0 && ' so far'}: {formatCount(front.length)}
      </h2>
      <div className={styles.scroller}>
        <table className={styles.table}>
          <thead>
            <tr>
              <th scope="col">Open in Explore</th>
              <th scope="col">Curve</th>
              <th scope="col" className="number">
                Clock<small>MHz</small>
              </th>
              {axes.map((axis) => (
                <th key={axis} scope="col" className="number">
                  {axis === 'areaTime' ? (
                    <Term of="area-time product">{AXES[axis].label}</Term>
                  ) : (
                    AXES[axis].label
                  )}
                  <small>{SOURCES[axis]}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{shown.map(line)}</tbody>
        </table>
      </div>
      {shown.length < ordered.length && (
        <button onClick={() => setMore(more + PAGE)}>
          Show more of the other {formatCount(ordered.length - shown.length)}
        </button>
      )}
    </section>
  );
}
