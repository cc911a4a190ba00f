// What a reader of the plot must know: where it is unfair, and what it leaves out.
import type { ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import {
  hasAxes,
  warningsOf,
  type SweepQuery,
  type SweepRow,
  type SweepTable,
} from '../../../sim-engine/studies';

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

export function Notes({ table, query }: { table: SweepTable; query: SweepQuery }): ReactElement {
  const { x, y, clock } = query;
  const plotted = table.rows.filter((row) => hasAxes(row, x, y));
  const problems = (wanted: string): string[] =>
    table.failures.flatMap(({ status, problem }) => (status === wanted ? problem : []));
  const unplotted = table.rows
    .filter((row) => !hasAxes(row, x, y))
    .map((row) => whyUnplotted(row, query));
  const notes = [
    ...(clock === 'estimate'
      ? ['The clock is estimated from logic depth after synthesis. Nothing was placed or routed.']
      : []),
    ...tallied([...unplotted, ...problems('refused')]),
  ];
  return (
    <ul className="sweep-notes" aria-label="Notes">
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
