// The one or two figures that say where a design's time goes.
import { formatCount, formatPercent } from '../../../sim-engine/base';
import type { TermName } from '../../session/glossary/glossary';
import type { Recording } from '../../session/recording';

export type Headline = [figure: string, meaning: string, term?: TermName];

export function headlinesOf({ machine, activities, run, system, replay }: Recording): Headline[] {
  if (system) return [[formatCount(system.throughput), 'a second', 'throughput']];
  if (replay) {
    const instructions = replay.execution.profile.counts.reduce((sum, count) => sum + count);
    return [[formatCount(instructions), 'instructions']];
  }
  const share = (cycles: number): string => formatPercent(cycles / run.cycles);
  const multipliers = activities.units.filter(
    (_, unit) => machine.units[unit].purpose === 'multiplier',
  );
  if (multipliers.length === 0) {
    const products = run.between(0, run.cycles).filter(({ timing }) => timing.opcode === 'mul');
    return [[share(products.reduce((sum, { timing }) => sum + timing.latency, 0)), 'multiplying']];
  }
  const busy = multipliers.reduce((sum, activity) => sum + activity.before(run.cycles), 0);
  const usage: Headline = [
    share(busy / multipliers.length),
    `${multipliers.length > 1 ? 'multipliers' : 'multiplier'} busy`,
    'utilisation',
  ];
  return machine.host
    ? [usage, [share(activities.driving.before(run.cycles)), 'in transfers']]
    : [usage];
}
