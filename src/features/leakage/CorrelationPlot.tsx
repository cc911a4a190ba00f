// How well each guess at one bit predicts the traces, as the traces add up.
import { scaleLinear, scaleLog } from 'd3-scale';
import type { ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { chanceLevel, type BitFinding } from '../../../sim-engine/studies';
import { pageZoom } from '../../ui/pen';
import { useSize } from '../../ui/use-size';
import styles from './attack.module.css';

interface Props {
  finding?: BitFinding;
  /** The key's own bit. */
  real?: number;
  traces: number;
}

const FEWEST = 3;
const TICKS = [5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
const ENDINGS = {
  clear: (guess: number) => `the guess ${guess} stands out`,
  unclear: () => 'neither guess stands out',
  fixed: () => 'the core sets it itself',
};

export function CorrelationPlot({ finding, real, traces }: Props): ReactElement {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const unit = 16 * pageZoom();
  const [left, right, top, bottom] = [
    3.4 * unit,
    width - (width > 30 * unit ? 7.2 : 6) * unit,
    1.8 * unit,
    height - 2.5 * unit,
  ];
  const x = scaleLog([FEWEST, traces], [left, right]);
  const y = scaleLinear([-1, 1], [bottom, top]);
  const path = (counts: number[], values: number[]): string =>
    counts.map((count, i) => `${x(count).toFixed(1)} ${y(values[i]).toFixed(1)}`).join('L');
  const counts = Array.from({ length: 61 }, (_, i) => FEWEST * (traces / FEWEST) ** (i / 60));
  const back = counts.toReversed();
  const band = `M${path(counts, counts.map(chanceLevel))}L${path(
    back,
    back.map((count) => -chanceLevel(count)),
  )}z`;
  const crowded = x(10) - x(5) < 2.2 * unit;
  const ticks = (crowded ? [10, 100, 1000] : TICKS).filter((count) => count <= traces);
  const ends = finding?.correlations.map((curve) => y(curve.at(-1)!)) ?? [];
  // The two labels keep a line apart.
  const push = Math.max(0, 1.1 * unit - Math.abs(ends[0] - ends[1])) / 2;
  const outcome = finding
    ? `Bit ${finding.position}: ${ENDINGS[finding.verdict](finding.guess)}.`
    : 'No result yet';
  const title = finding ? `${outcome} The key has a ${real}.` : outcome;
  return (
    <div className={styles.sheet} ref={box}>
      {width > 0 && (
        <svg
          width={width}
          height={height}
          role="img"
          aria-label={`Correlation against the number of traces. ${title}`}
        >
          <text className={styles.title} x={left} y={0.7 * unit}>
            {width > 30 * unit ? title : outcome}
          </text>
          <path className={styles.chance} d={band} />
          {[-1, -0.5, 0, 0.5, 1].map((level) => (
            <g key={level}>
              <path
                className={level ? styles.rule : `${styles.rule} ${styles.zero}`}
                d={`M${left} ${y(level)}H${right}`}
              />
              <text className={`${styles.note} ${styles.end}`} x={left - 6} y={y(level)}>
                {String(level).replace('-', '−')}
              </text>
            </g>
          ))}
          {ticks.map((count) => (
            <g key={count}>
              <path className={styles.rule} d={`M${x(count)} ${top}V${bottom}`} />
              <text
                className={`${styles.note} ${styles.middle}`}
                x={x(count)}
                y={bottom + 0.7 * unit}
              >
                {formatCount(count)}
              </text>
            </g>
          ))}
          <text className={styles.note} x={left + 6} y={bottom - 0.8 * unit}>
            Shaded: what chance can give
          </text>
          <text
            className={`${styles.note} ${styles.middle}`}
            x={(left + right) / 2}
            y={height - 0.6 * unit}
          >
            Traces (modelled power)
          </text>
          <text
            className={`${styles.note} ${styles.middle}`}
            transform={`translate(${0.6 * unit} ${y(0)}) rotate(-90)`}
          >
            Correlation
          </text>
          {finding?.correlations.map((curve, guess) => (
            <g key={guess} data-guess={guess}>
              <path className={styles.curve} d={`M${path(finding.traces, curve)}`} />
              <circle className={styles.endDot} cx={right} cy={ends[guess]} r={4} />
              <text
                x={right + 9}
                y={
                  ends[guess] +
                  (ends[guess] < ends[1 - guess] || (ends[0] === ends[1] && guess) ? -push : push)
                }
              >
                Guess {guess}: {curve.at(-1)!.toFixed(2).replace('-', '−')}
              </text>
            </g>
          ))}
        </svg>
      )}
    </div>
  );
}
