import type { ReactElement } from 'react';
import type { PublishedFigure } from '../../../sim-engine/designs';
import { isFailure, tallyOf } from '../../../sim-engine/studies';
import type { Findings } from './findings';
import { Icon } from '../../ui/Icon';
import verdicts from './verdict.module.css';

/** How many of a set of figures are reproduced. Only independent figures, all of them, earn a tick. */
export function Tally({
  figures,
  known,
}: {
  figures: PublishedFigure[];
  known: Findings;
}): ReactElement {
  const done = figures.flatMap((figure) => known.get(figure) ?? []);
  if (done.length < figures.length) {
    return (
      <span className={verdicts.tally}>
        <span>
          <i className="spinner" /> {done.length} of {figures.length} simulated
        </span>
      </span>
    );
  }
  const { independent, fitted } = tallyOf(figures, known);
  const complete = independent.holds === independent.of;
  const failed = done.filter(isFailure).length;
  return (
    <span className={verdicts.tally}>
      {independent.of > 0 && (
        <span
          className={complete ? verdicts.holds : verdicts.missed}
          data-testid={complete ? 'earned' : undefined}
        >
          <Icon name={complete ? 'check' : 'close'} />
          {independent.holds} of {independent.of} independent hold
        </span>
      )}{' '}
      {fitted.of > 0 && (
        <span className={fitted.holds < fitted.of ? verdicts.missed : undefined}>
          {fitted.holds} of {fitted.of} fitted hold
        </span>
      )}{' '}
      {failed > 0 && <span className={verdicts.missed}>{failed} failed</span>}
    </span>
  );
}
