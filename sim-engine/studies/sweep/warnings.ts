// Where a comparison is not like for like.
import { SAME_LEVEL_BITS } from '../../math';
import { findDesign, PUBLISHED_POINTS, TECHNOLOGIES } from '../../designs';
import type { AxisName } from './pareto';
import type { SweepRow } from './rows';

const distinct = <T>(all: (T | undefined)[]): T[] =>
  [...new Set(all)].filter((each) => each !== undefined);

function technologyOfClock({ candidate, clockSource }: SweepRow): string | undefined {
  if (clockSource === 'estimated') return 'our estimate for the 7 series';
  if (clockSource === 'user') return 'yours';
  if (clockSource === 'assumed') return TECHNOLOGIES[findDesign(candidate.design).paper.id];
  return PUBLISHED_POINTS.find(({ choice }) => choice.design === candidate.design)?.technology;
}

function security(rows: SweepRow[]): string | false {
  const sorted = rows.toSorted((a, b) => a.securityBits - b.securityBits);
  const [weakest, strongest] = [sorted[0], sorted.at(-1)!];
  return (
    strongest.securityBits - weakest.securityBits > SAME_LEVEL_BITS &&
    `Security levels differ: from about ${weakest.securityBits} bits (${weakest.candidate.curve}) to ${strongest.securityBits} (${strongest.candidate.curve}).`
  );
}

export function warningsOf(rows: SweepRow[], axes: AxisName[]): string[] {
  if (rows.length === 0) return [];
  const shows = (...names: AxisName[]): boolean => names.some((name) => axes.includes(name));
  const clocks = distinct(rows.map(technologyOfClock));
  const fabrics = distinct(
    rows.map(({ published }) => published?.resources && published.technology),
  );
  const hosted = rows.map(({ measurement, area }) => area && measurement?.hosted);
  const area = shows('area', 'areaTime');
  return [
    security(rows),
    shows('time', 'areaTime', 'throughput') &&
      clocks.length > 1 &&
      `Clocks come from different technologies: ${clocks.join('; ')}.`,
    area &&
      fabrics.length > 0 &&
      `Published areas count their own technology’s LUTs and RAMs (${fabrics.join('; ')}). Ours are estimated for the 7 series.`,
    area &&
      hosted.includes(true) &&
      'Some designs need a host processor, which their area leaves out.',
  ].filter((warning) => warning !== false);
}
