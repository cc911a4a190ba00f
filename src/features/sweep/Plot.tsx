// The points, and the staircase of their Pareto front. The table below it serves the keyboard.
import { least } from 'd3-array';
import { curveStepAfter, line } from 'd3-shape';
import { useMemo, useState, type MouseEvent, type ReactElement } from 'react';
import {
  AXES,
  hasAxes,
  type AxisName,
  type SweepQuery,
  type SweepRow,
  type SweepTable,
} from '../../../sim-engine/studies';
import { navigate } from '../../session/router';
import { useSize } from '../../ui/use-size';
import { PointCard } from './PointCard';
import { Axes, type Axis } from '../../ui/plot/Axes';
import { scaleOf, type Scale } from '../../ui/plot/scale';
import type { Legend } from './legend';
import styles from './Plot.module.css';
import { formatTick, linkTo, sourceOf } from './text';

/** All in rem. */
const MARGIN = { left: 4.6, right: 0.8, top: 0.5, bottom: 2.8 };
const [REACH, X_SPACING, Y_SPACING] = [1.5, 5, 2.4];

interface Props {
  table: SweepTable;
  query: SweepQuery;
  legend: Legend;
  /** What to say while there is nothing to draw. */
  emptiness: string;
}

export function Plot({
  table,
  query: { x, y, logarithmic },
  legend,
  emptiness,
}: Props): ReactElement {
  const [ref, { width, height }] = useSize<HTMLDivElement>();
  const [pointer, setPointer] = useState<[number, number]>();
  const { rem, rows, place, drawing } = useMemo(() => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const [left, right] = [MARGIN.left * rem, width - MARGIN.right * rem];
    const [top, bottom] = [MARGIN.top * rem, height - MARGIN.bottom * rem];
    const rows = table.rows.filter((row) => hasAxes(row, x, y));
    const across = scaleOf(
      rows.map((row) => row[x]!),
      [left, right],
      logarithmic,
      X_SPACING * rem,
    );
    const up = scaleOf(
      rows.map((row) => row[y]!),
      [bottom, top],
      logarithmic,
      Y_SPACING * rem,
    );
    const place = (row: SweepRow): [number, number] => [across.at(row[x]!), up.at(row[y]!)];
    const front = new Set(table.front);
    const mark = (row: SweepRow, i: number): ReactElement => {
      const { className, path } = legend.of(row.candidate);
      const role = row.published ? 'published' : front.has(row) ? 'best' : 'beaten';
      const size = (rem / 16) * (role === 'beaten' ? 0.85 : 1.2);
      return (
        <path
          key={i}
          className={`${styles[role]} ${className}`}
          data-testid={`${role}-point`}
          d={path}
          transform={`translate(${place(row)}) scale(${size})`}
        />
      );
    };
    const axis = (name: AxisName, { ticks, at }: Scale): Axis => ({
      title: AXES[name].label,
      note: `${name !== 'time' && AXES[name].unit ? `, ${AXES[name].unit}` : ''} · ${sourceOf(name, rows)}`,
      ticks: ticks.map((tick) => ({ at: at(tick), label: formatTick(name, tick) })),
    });
    const drawing = rows.length > 0 && width > 0 && (
      <>
        <Axes
          frame={{ left, right, top, bottom }}
          height={height}
          x={axis(x, across)}
          y={axis(y, up)}
        />
        <path
          className={styles.front}
          d={line().curve(curveStepAfter)(table.front.map(place)) ?? ''}
        />
        {rows.filter((row) => !front.has(row)).map(mark)}
        <g>{table.front.map(mark)}</g>
      </>
    );
    return { rem, rows, place, drawing };
  }, [table, x, y, logarithmic, legend, width, height]);

  const positionOf = ({ clientX, clientY }: MouseEvent): [number, number] => {
    const { left, top } = ref.current!.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const nearestTo = ([px, py]: [number, number]): SweepRow | undefined => {
    const distance = (row: SweepRow): number => Math.hypot(place(row)[0] - px, place(row)[1] - py);
    const nearest = least(rows, distance);
    return nearest && distance(nearest) <= REACH * rem ? nearest : undefined;
  };
  const open = (event: MouseEvent): void => {
    const row = nearestTo(positionOf(event));
    if (row) navigate(linkTo(row));
  };
  const hovered = pointer && nearestTo(pointer);
  const [cx, cy] = hovered ? place(hovered) : [0, 0];
  return (
    <div ref={ref} className={styles.plot}>
      {rows.length === 0 && <p className="placeholder">{emptiness}</p>}
      <svg
        role="img"
        aria-label={`${AXES[y].label} against ${AXES[x].label}: ${rows.length} points, ${table.front.length} on the Pareto front`}
        className={hovered && styles.pointing}
        onPointerMove={(event) => setPointer(positionOf(event))}
        onPointerLeave={() => setPointer(undefined)}
        onClick={open}
      >
        {drawing}
        {hovered && <circle className={styles.halo} cx={cx} cy={cy} r={0.65 * rem} />}
      </svg>
      {hovered && (
        <PointCard
          row={hovered}
          style={{
            [cx < width / 2 ? 'left' : 'right']:
              `min(${Math.min(cx, width - cx)}px + 1rem, ${width}px - 17rem)`,
            top: `clamp(0px, ${cy}px - 6rem, ${height}px - 14rem)`,
          }}
        />
      )}
    </div>
  );
}
