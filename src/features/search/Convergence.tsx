import type { ReactElement } from 'react';
import { formatCount } from '../../../sim-engine/base';
import { METHODS, type Find, type Landmarks } from '../../../sim-engine/studies';
import { Marker } from './Marker';
import { Plot } from './Plot';
import styles from './charts.module.css';

interface Props {
  landmarks: Landmarks;
  finds: Find[];
  step: number;
  steps: number;
}

/** Each method's shortest schedule on one machine, as the steps go by. */
export function Convergence({ landmarks, finds, step, steps }: Props): ReactElement {
  const { multipliers, bound, published } = landmarks;
  const own = finds.filter((find) => find.multipliers === multipliers);
  const floor = Math.min(bound, published?.cycles ?? bound);
  const lengths = own.map(({ schedule }) => schedule.cycles);
  const span = Math.max(2, 0.1 * bound, Math.max(published?.cycles ?? 0, ...lengths) - floor);
  const share = (at: number): number => Math.log(at) / Math.log(steps);
  const decades = Array.from({ length: String(steps).length }, (_, i) => 10 ** i);
  return (
    <Plot
      label="Each method’s shortest schedule against its steps. The table has the latest values."
      cycles={[floor - 0.14 * span, floor + 1.05 * span]}
      xTitle="schedules tried by each method"
      xTicks={decades.map((at) => ({ share: share(at), text: formatCount(at) }))}
    >
      {({ x, y, rem }) => (
        <>
          <rect
            className={styles.impossible}
            x={x(0)}
            y={y(bound)}
            width={x(1) - x(0)}
            height="100%"
          />
          <path className={styles.bound} d={`M${x(0)} ${y(bound)}H${x(1)}`} />
          <text className={styles.note} x={x(0) + 0.4 * rem} y={y(bound) + rem}>
            lower bound, {formatCount(bound)}
          </text>
          {published && (
            <>
              <path
                className={styles.publishedLength}
                d={`M${x(0)} ${y(published.cycles)}H${x(1)}`}
              />
              <text
                className={styles.note}
                x={x(0) + 0.4 * rem}
                y={y(published.cycles) - 0.35 * rem}
              >
                published, ≈ {formatCount(published.cycles)}
              </text>
            </>
          )}
          {METHODS.map((method, i) => {
            const points = own
              .filter((find) => find.method === method)
              .map((find) => [x(share(find.step)), y(find.schedule.cycles)]);
            if (points.length === 0) return null;
            const stairs = points.map(([px, py]) => `H${px}V${py}`).join('');
            const now = x(share(step));
            const last = points.at(-1)!;
            // The three often end level, so their heads stand in a row.
            const head = Math.max(last[0], now - i * rem);
            return (
              <g key={method}>
                <path
                  className={`${styles.trail} ${styles[method]}`}
                  d={`M${points[0]}${stairs}H${head}`}
                />
                <Marker of={method} x={head} y={last[1]} size={0.75 * rem} />
              </g>
            );
          })}
        </>
      )}
    </Plot>
  );
}
