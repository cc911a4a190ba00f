// What a reader of the plot must know: where it is unfair, and what it leaves out.
import type { ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { findDesign } from '../../../sim-engine/designs';
import {
  hasAxes,
  warningsOf,
  type SweepQuery,
  type SweepRow,
  type SweepTable,
} from '../../../sim-engine/studies';
import styles from './Sweep.module.css';

function whyUnplotted(row: SweepRow, { x, y }: SweepQuery): string {
  const axis = hasAxes(row, x) ? y : x;
  if (axis === 'energy')
    return 'Energy is known only where a paper gives the power of that very hardware.';
  const estimate = row.measurement?.estimate;
  if (typeof estimate === 'string') return estimate;
  return 'Where a paper counts no LUTs, its area is not known in these terms.';
}

function tallied(reasons: string[]): string[] {
  return [...new Set(reasons)].map((reason) => {
    const { length } = reasons.filter((each) => each === reason);
    return `${formatCount(length)} ${length === 1 ? 'point is' : 'points are'} not drawn. ${reason}`;
  });
}

interface Props {
  table: SweepTable;
  query: SweepQuery;
  /** How many points were asked for. */
  total: number;
  omissions: string[];
}

export function Notes({ table, query, total, omissions }: Props): ReactElement {
  const { x, y, clock } = query;
  const plotted = table.rows.filter((row) => hasAxes(row, x, y));
  const problems = (wanted: string): string[] =>
    table.failures.flatMap(({ candidate, status, problem }) =>
      status === wanted ? `${findDesign(candidate.design).shortName}: ${problem}` : [],
    );
  const unplotted = table.rows
    .filter((row) => !hasAxes(row, x, y))
    .map((row) => whyUnplotted(row, query));
  const hidden = Array<string>(table.hidden).fill('The filters leave out what does not meet them.');
  const notes = [
    ...(clock === 'estimate'
      ? ['The clock is estimated from logic depth after synthesis. Nothing was placed or routed.']
      : []),
    ...omissions,
    ...tallied([...unplotted, ...problems('refused'), ...hidden]),
  ];
  return (
    <ul className={styles.notes} aria-label="Notes">
      {table.unrun.length > 0 && (
        <li>
          <strong>Incomplete.</strong> {formatCount(total - table.unrun.length)} of{' '}
          {formatCount(total)} points have been run. The others may change the front.
        </li>
      )}
      {tallied(problems('wrong')).map((text) => (
        <li key={text} className="problem">
          {text}
        </li>
      ))}
      {warningsOf(plotted, [x, y]).map((text) => (
        <li key={text}>
          <strong>Not like for like.</strong> {text}
        </li>
      ))}
      {notes.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}
