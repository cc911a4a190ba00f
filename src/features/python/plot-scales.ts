// A script may plot anything: negative numbers, a narrow range far from zero, or names.
import { extent } from 'd3-array';
import { scaleBand, scaleLinear } from 'd3-scale';
import { abridge } from '../../../sim-engine/base';
import { scaleOf } from '../../ui/plot/scale';

export interface Axis {
  at(value: number | string): number;
  ticks: { at: number; label: string }[];
  /** The room that each name has; zero on an axis of numbers. */
  band: number;
}

const plain = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 9 });

export function formatNumber(value: number): string {
  const size = Math.abs(value);
  const extreme = size >= 1e10 || (size > 0 && size < 1e-4);
  const text = extreme ? Number(value.toPrecision(4)).toExponential() : plain.format(value);
  return text.replace('-', '−');
}

export function numberAxis(
  values: number[],
  range: [number, number],
  log: boolean,
  spacing: number,
): Axis {
  const room = Math.max(2, Math.abs(range[1] - range[0]) / spacing);
  const [least = 0, most = 1] = extent(values);
  const margin = (most - least || Math.abs(most) || 1) * 0.04;
  const linear = scaleLinear([least === 0 ? 0 : least - margin, most + margin], range);
  const whole = values.every(Number.isInteger);
  const { at, ticks } = log
    ? scaleOf(values, range, true, spacing)
    : { at: linear, ticks: linear.ticks(room).filter((tick) => !whole || Number.isInteger(tick)) };
  return {
    at: (value) => at(Number(value)),
    ticks: ticks.map((tick) => ({ at: at(tick), label: formatNumber(tick) })),
    band: 0,
  };
}

/** Where names are too many to read, every so many is labelled. */
export function nameAxis(names: string[], range: [number, number], character: number): Axis {
  const bands = scaleBand(names, range).padding(0.25);
  const all = bands.domain();
  const at = (name: number | string): number => bands(String(name))! + bands.bandwidth() / 2;
  const longest = Math.min(8, Math.max(...all.map(({ length }) => length)));
  const every = Math.ceil(((longest + 1) * character) / bands.step());
  const letters = Math.max(longest, Math.floor((every * bands.step()) / character) - 1);
  return {
    at,
    ticks: all
      .filter((_, i) => i % every === 0)
      .map((name) => ({ at: at(name), label: abridge(name, letters) })),
    band: bands.bandwidth(),
  };
}
