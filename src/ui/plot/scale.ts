import { extent } from 'd3-array';
import { scaleLinear, scaleLog } from 'd3-scale';

export interface Scale {
  at(value: number): number;
  ticks: number[];
}

/** Of the span, at each end, so that no mark sits on the frame. */
const PADDING = 0.06;

/** The finest of these that leaves room for the labels. */
const MANTISSAS = [[1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]];

function logTicks(from: number, to: number, most: number): number[] {
  const first = Math.floor(Math.log10(from));
  const decades = Array.from(
    { length: Math.ceil(Math.log10(to)) - first + 1 },
    (_, i) => first + i,
  );
  const choices = MANTISSAS.map((mantissas) =>
    decades
      .flatMap((decade) => mantissas.map((mantissa) => Number(`${mantissa}e${decade}`)))
      .filter((tick) => tick >= from && tick <= to),
  );
  if (choices[0].length < 3) return scaleLinear([from, to], [0, 1]).ticks(most / 2);
  return choices.find(({ length }) => length <= most) ?? choices.at(-1)!;
}

/** A zero has no logarithm, so it makes the scale linear. */
export function scaleOf(
  values: number[],
  range: [number, number],
  logarithmic: boolean,
  spacing: number,
): Scale {
  const [least = 1, most = 10] = extent(values);
  const room = Math.max(2, Math.abs(range[1] - range[0]) / spacing);
  if (!logarithmic || least <= 0) {
    const at = scaleLinear([0, (most || 1) * (1 + PADDING)], range);
    return { at, ticks: at.ticks(room * 0.7) };
  }
  const margin = Math.max(1.05, (most / least) ** PADDING);
  const [from, to] = [least / margin, most * margin];
  return { at: scaleLog([from, to], range), ticks: logTicks(from, to, room) };
}
