import { ticks } from 'd3-array';
import type { ReactElement, ReactNode } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { useSize } from '../../ui/use-size';
import styles from './charts.module.css';

export interface Frame {
  /** From a share of the width, and from cycles, to pixels. */
  x(share: number): number;
  y(cycles: number): number;
  /** The page's type size, which grows with the screen. */
  rem: number;
}

interface Props {
  label: string;
  cycles: [low: number, high: number];
  xTitle: string;
  xTicks: { share: number; text: string }[];
  children(frame: Frame): ReactNode;
}

export const remInPixels = (): number =>
  parseFloat(getComputedStyle(document.documentElement).fontSize);

/** Axes with cycles upward. Whatever lies above them is cut off. */
export function Plot({
  label,
  cycles: [low, high],
  xTitle,
  xTicks,
  children,
}: Props): ReactElement {
  const [ref, { width, height }] = useSize<HTMLDivElement>();
  const rem = remInPixels();
  const [left, right, top, bottom] = [4.2 * rem, width - 1.4 * rem, 0.5 * rem, height - 2.4 * rem];
  const x = (share: number): number => left + share * (right - left);
  const y = (cycles: number): number => bottom - ((cycles - low) / (high - low)) * (bottom - top);
  return (
    <div className={styles.chart} ref={ref}>
      {bottom > top && (
        <svg width={width} height={height} role="img" aria-label={label}>
          {ticks(low, high, 5)
            .filter(Number.isInteger)
            .map((tick) => (
              <g key={tick}>
                <path className={styles.rule} d={`M${left} ${y(tick)}H${right}`} />
                <text x={left - 0.4 * rem} y={y(tick)} dy="0.35em" textAnchor="end">
                  {formatCount(tick)}
                </text>
              </g>
            ))}
          <path className={styles.axis} d={`M${left} ${bottom}H${right}`} />
          {xTicks.map(({ share, text }) => (
            <text key={text} x={x(share)} y={bottom + 1.05 * rem} textAnchor="middle">
              {text}
            </text>
          ))}
          <text x={x(0.5)} y={height - 0.3 * rem} textAnchor="middle">
            {xTitle}
          </text>
          <text
            transform={`translate(${rem} ${(top + bottom) / 2}) rotate(-90)`}
            textAnchor="middle"
          >
            cycles
          </text>
          <svg width={width} height={bottom}>
            {children({ x, y, rem })}
          </svg>
        </svg>
      )}
    </div>
  );
}
