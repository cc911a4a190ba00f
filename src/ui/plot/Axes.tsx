import type { ReactElement, ReactNode } from 'react';
import styles from './Axes.module.css';

export interface Axis {
  title: ReactNode;
  /** After the title, in a lighter type: a unit, or where the figures come from. */
  note?: string;
  /** `at` is in pixels. */
  ticks: { at: number; label: string }[];
}

interface Props {
  frame: { left: number; right: number; top: number; bottom: number };
  /** Of the whole `<svg>`. */
  height: number;
  x: Axis;
  y: Axis;
}

/** A plot's grid, ticks and titles. */
export function Axes({ frame: { left, right, top, bottom }, height, x, y }: Props): ReactElement {
  return (
    <g className={styles.axes}>
      {x.ticks.map(({ at, label }) => (
        <g key={at} transform={`translate(${at} 0)`}>
          <line y1={top} y2={bottom} />
          <text y={bottom} dy="1.4em" textAnchor="middle">
            {label}
          </text>
        </g>
      ))}
      {y.ticks.map(({ at, label }) => (
        <g key={at} transform={`translate(0 ${at})`}>
          <line x1={left} x2={right} />
          <text x={left} dx="-0.5em" dy="0.35em" textAnchor="end">
            {label}
          </text>
        </g>
      ))}
      <path d={`M${left} ${top}V${bottom}H${right}`} />
      <text className={styles.title} x={(left + right) / 2} y={height} dy="-0.4em">
        {x.title}
        <tspan>{x.note}</tspan>
      </text>
      <text className={styles.title} transform={`translate(0 ${height / 2}) rotate(-90)`} dy="1em">
        {y.title}
        <tspan>{y.note}</tspan>
      </text>
    </g>
  );
}
