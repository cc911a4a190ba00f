import { ticks } from 'd3-array';
import type { ReactElement } from 'react';
import { formatCount, formatCycles } from '../../../sim-engine/base';
import { formatExpression, KIND_OF } from '../../../sim-engine/model';
import type { Schedule } from '../../../sim-engine/compile';
import type { Landmarks } from '../../../sim-engine/studies';
import { useSize } from '../../ui/use-size';
import { remInPixels } from './Plot';
import styles from './charts.module.css';

/** The width of a character of a bar's label, in rem. */
const CHARACTER = 0.45;

export function Gantt({
  schedule,
  landmarks,
}: {
  schedule: Schedule;
  landmarks: Landmarks;
}): ReactElement {
  const [ref, { width, height }] = useSize<HTMLDivElement>();
  const rem = remInPixels();
  const { operations, cycles } = schedule;
  const { units, durations, bound, compiled } = landmarks;
  // An idle multiplier is worth seeing; an idle shifter is not.
  const lanes = [...units.keys()].filter(
    (unit) => unit < landmarks.multipliers || operations.some((each) => each.unit === unit),
  );
  // The scale stays put as the schedule shrinks towards the bound.
  const extent = Math.max(cycles, 1.06 * compiled);
  const [left, right, room] = [5.4 * rem, width - 1.2 * rem, height - 1.3 * rem];
  const x = (cycle: number): number => left + (cycle / extent) * (right - left);
  const pitch = Math.min(3.2 * rem, room / lanes.length);
  const bottom = (room + pitch * lanes.length) / 2;
  const y = (unit: number): number => bottom - (lanes.length - lanes.indexOf(unit)) * pitch;
  const top = y(lanes[0]);
  return (
    <div className={styles.chart} ref={ref}>
      {bottom > 0 && (
        <svg
          width={width}
          height={height}
          role="img"
          aria-label={`Gantt chart of ${operations.length} operations in ${formatCycles(cycles)}`}
        >
          {lanes.map((unit) => (
            <g key={unit} transform={`translate(0 ${y(unit)})`}>
              <rect
                className={styles.lane}
                x={left}
                y={0.08 * pitch}
                width={right - left}
                height={0.84 * pitch}
              />
              <text x={left - 0.4 * rem} y={pitch / 2} dy="0.35em" textAnchor="end">
                {units[unit]}
              </text>
            </g>
          ))}
          {ticks(0, extent, 6)
            .filter(Number.isInteger)
            .map((tick) => (
              <text key={tick} x={x(tick)} y={bottom + rem} textAnchor="middle">
                {formatCount(tick)}
              </text>
            ))}
          {operations.map(({ name, opcode, operands, squarings, unit, timing, start }, i) => {
            const { busy, latency } = durations[unit][timing];
            const length = Math.max(1, x(busy) - left - 1);
            const text = formatExpression(opcode, operands, squarings);
            const label = [text, name].find(
              (each) => (each.length + 0.5) * CHARACTER * rem < length,
            );
            return (
              <g
                key={i}
                className={`${styles.operation} kind-${KIND_OF[opcode]}`}
                transform={`translate(${x(start)} ${y(unit)})`}
              >
                <title>{`${name}: ${text}, from cycle ${formatCount(start)}`}</title>
                {latency > busy && (
                  <rect
                    className={styles.inFlight}
                    y={0.4 * pitch}
                    width={x(latency) - left}
                    height={0.2 * pitch}
                  />
                )}
                <rect y={0.08 * pitch} width={length} height={0.84 * pitch} rx={2} />
                {label && pitch > 0.9 * rem && (
                  <text x={length / 2} y={pitch / 2} dy="0.35em" textAnchor="middle">
                    {label}
                  </text>
                )}
              </g>
            );
          })}
          <path className={styles.bound} d={`M${x(bound)} ${top}V${bottom}`} />
        </svg>
      )}
    </div>
  );
}
