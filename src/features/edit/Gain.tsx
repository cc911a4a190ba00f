import type { ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { estimateOf } from '../../../sim-engine/hardware';
import type { Recording } from '../../session/recording';

export interface Change {
  before: Recording;
  after: Recording;
}

export const cyclesSaved = ({ before, after }: Change): number =>
  before.outcome.cycles - after.outcome.cycles;

export function verdictOn(change: Change): string {
  const saved = cyclesSaved(change);
  if (saved === 0) return 'Your fork is in use, but this change saves no cycles';
  const percent = (100 * Math.abs(saved)) / change.before.outcome.cycles;
  const share = `${percent < 0.1 ? 'under 0.1' : percent.toFixed(1)} %`;
  return saved > 0
    ? `Your fork is in use, and this change saves ${share} of the cycles`
    : `Your fork is in use, but this change adds ${share} to the cycles`;
}

const fromTo = (from: number, to: number, what: string): string =>
  from === to
    ? `${formatCount(to)} ${what}, as before`
    : `${formatCount(from)} → ${formatCount(to)} ${what}`;

/** What a change of the machine did to its time and its area. */
export function Gain({ before, after }: Change): ReactElement {
  const [was, is] = [before, after].map(({ processor }) => estimateOf(processor));
  return (
    <p data-testid="gain">
      {fromTo(before.outcome.cycles, after.outcome.cycles, 'cycles')} (simulated)
      {typeof was !== 'string' &&
        typeof is !== 'string' &&
        `; ${fromTo(was.resources.luts, is.resources.luts, 'LUTs')} (estimated)`}
      .
    </p>
  );
}
