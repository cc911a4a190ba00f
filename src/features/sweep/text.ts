// How the sweep's points and figures are written.
import { formatCount, formatTime } from '../../../sim-engine/base';
import { describeOwn, findDesign } from '../../../sim-engine/designs';
import type { AxisName, Candidate, SweepRow } from '../../../sim-engine/studies';
import { routes } from '../../session/run-routes';

const threeDigits = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });
const compact = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  maximumSignificantDigits: 3,
});

export const formatAmount = (value: number): string =>
  value >= 100 ? formatCount(value) : threeDigits.format(value);

export function formatFigure(axis: AxisName, value?: number): string {
  if (value === undefined) return '–';
  if (axis === 'time') return formatTime(value, 1);
  return formatAmount(value) + (axis === 'energy' ? ' µJ' : '');
}

export function formatTick(axis: AxisName, value: number): string {
  if (axis !== 'time' || value === 0) return compact.format(value);
  const [amount, unit] = formatTime(value, 1).split(' ');
  return `${amount.includes('.') ? Number(amount) : amount} ${unit}`;
}

export const settingsOf = ({ parameters }: Candidate): string =>
  Object.entries(parameters)
    .map(([name, value]) => `${name} ${value}`)
    .join(', ');

export const titleOf = ({ published, candidate }: SweepRow): string =>
  published?.label ??
  [findDesign(candidate.design).shortName, ...describeOwn(candidate.own)].join(', ');

const CLOCKS = {
  published: 'the paper’s clock',
  assumed: 'an assumed clock',
  estimated: 'an estimated clock',
  user: 'your clock',
};

export const clockOf = ({ clockSource }: SweepRow): string => CLOCKS[clockSource];

/** Where our figures on an axis come from. */
export function sourceOf(axis: AxisName, rows: SweepRow[]): string {
  const own = rows.filter(({ measurement }) => measurement);
  const clocks = [...new Set(own.map(clockOf))].join(' or ');
  const timed = clocks ? `simulated, at ${clocks}` : 'simulated';
  return {
    cycles: 'simulated',
    time: timed,
    throughput: timed,
    area: 'estimated',
    areaTime: 'estimated × simulated',
    energy: 'published power × simulated time',
  }[axis];
}

/** Explore then shows the same time as the plot. */
export function linkTo({ candidate, MHz, clockSource }: SweepRow): string {
  const parameters = {
    ...candidate.parameters,
    ...(MHz && ['estimated', 'user'].includes(clockSource) && { clock: MHz }),
  };
  return routes.explore.hash({ configuration: { ...candidate, parameters }, view: {} });
}
