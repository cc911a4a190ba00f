// How many published figures are reproduced. Agreement that was tuned is never counted with the rest.
import type { PublishedFigure } from '../../designs';
import type { Finding } from './reproduce';

export interface Count {
  /** Within their tolerance. */
  holds: number;
  of: number;
}

export const FOOTINGS = ['independent', 'fitted'] as const;
export type Footing = (typeof FOOTINGS)[number];
export type Tally = Record<Footing, Count>;

/** None for what proves nothing by agreeing: an input, a repeat, or a figure without a tolerance. */
export function footingOf({ tolerance, basis, repeat }: PublishedFigure): Footing | undefined {
  if (!tolerance || repeat || basis === 'input') return undefined;
  return basis === 'fitted' ? 'fitted' : 'independent';
}

export function tallyOf(
  figures: PublishedFigure[],
  findings: ReadonlyMap<PublishedFigure, Finding>,
): Tally {
  const count = (footing: Footing): Count => {
    const counted = figures.filter((figure) => footingOf(figure) === footing);
    const holding = counted.filter((figure) => findings.get(figure)?.verdict === 'holds');
    return { holds: holding.length, of: counted.length };
  };
  return { independent: count('independent'), fitted: count('fitted') };
}

/** Whether Ladderscope itself is at fault: a wrong run, or a miss that it does not explain. */
export const isFailure = ({ verdict }: Finding): boolean =>
  verdict === 'missed' || verdict === 'wrong';
