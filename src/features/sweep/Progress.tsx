import type { ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import type { Evaluations } from './use-evaluations';

export function Progress({
  evaluations,
  total,
}: {
  evaluations: Evaluations;
  total: number;
}): ReactElement {
  const { points, running, cancel, resume } = evaluations;
  const right = points.filter(({ evaluation }) => evaluation.status === 'ok').length;
  if (points.length === total) {
    return (
      <p role="status">
        {formatCount(right)}
        {right < total && ` of ${formatCount(total)}`} {total === 1 ? 'point' : 'points'} simulated
        and checked
      </p>
    );
  }
  return (
    <>
      <progress aria-label="Points done" value={points.length} max={total} />
      <p className="number">
        {running ? '' : 'Stopped at '}
        {formatCount(points.length)} of {formatCount(total)}
      </p>
      <button onClick={running ? cancel : resume}>{running ? 'Cancel' : 'Resume'}</button>
    </>
  );
}
