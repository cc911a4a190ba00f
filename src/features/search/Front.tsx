import type { ReactElement } from 'react';
import { formatCycles } from '../../../sim-engine/base';
import {
  answerOf,
  METHODS,
  shortestOf,
  type Find,
  type Focus,
  type Landmarks,
  type RaceProgress,
} from '../../../sim-engine/studies';
import { Marker, METHOD_NAMES } from './Marker';
import { Plot } from './Plot';
import styles from './charts.module.css';

interface Props {
  landmarks: Landmarks[];
  finds: Find[];
  tried: RaceProgress['tried'];
  /** The column to mark. */
  multipliers: number;
  onFocus(focus: Focus): void;
}

/** Within a column each kind of point has its place, so that equal lengths do not hide each other. */
const SIDES = { published: 0.2, genetic: 0.4, annealing: 0.6, tabu: 0.8 };

/** Length against multipliers: our version of Laue and Huss's Fig. 7. */
export function Front({ landmarks, finds, tried, multipliers, onFocus }: Props): ReactElement {
  const share = (count: number, side: number): number =>
    (count - landmarks[0].multipliers + side) / landmarks.length;
  const low = Math.min(...landmarks.map(({ bound }) => bound));
  const points = METHODS.flatMap((method) => {
    const answer = answerOf(finds, method);
    return landmarks
      .flatMap((each) => shortestOf(finds, each.multipliers, method) ?? [])
      .map((find) => ({ find, chosen: answer.includes(find) }));
  });
  const high = Math.max(
    1.12 * landmarks[0].compiled,
    ...points.map(({ find }) => 1.04 * find.schedule.cycles),
  );
  return (
    <Plot
      label="The shortest schedules against the number of multipliers. The table has their values."
      cycles={[low - 0.12 * (high - low), high]}
      xTitle="multipliers"
      xTicks={landmarks.map((each) => ({
        share: share(each.multipliers, 0.5),
        text: String(each.multipliers),
      }))}
    >
      {({ x, y, rem }) => (
        <>
          {landmarks.map(({ multipliers: count, bound, published }) => {
            const [from, to] = [x(share(count, 0)), x(share(count, 1))];
            const column = { x: from, width: to - from, height: '100%' };
            return (
              <g key={count} onClick={() => onFocus({ multipliers: count })}>
                <rect
                  className={`${styles.column} ${count === multipliers ? styles.shown : ''}`}
                  {...column}
                />
                <rect className={styles.impossible} y={y(bound)} {...column} />
                <path className={styles.bound} d={`M${from} ${y(bound)}H${to}`} />
                {published && (
                  <Marker
                    of="published"
                    x={x(share(count, SIDES.published))}
                    y={y(published.cycles)}
                    size={0.65 * rem}
                  />
                )}
              </g>
            );
          })}
          {tried.map(({ method, multipliers: count, cycles }, i) => (
            <circle
              key={i}
              className={`${styles.tried} ${styles[method]}`}
              cx={x(share(count, SIDES[method])) + ((i % 7) - 3) * 0.08 * rem}
              cy={y(cycles)}
              r={0.14 * rem}
            />
          ))}
          <polyline
            className={`${styles.trail} ${styles.front} ${styles.genetic}`}
            points={answerOf(finds, 'genetic')
              .map((find) => [x(share(find.multipliers, SIDES.genetic)), y(find.schedule.cycles)])
              .join(' ')}
          />
          {points.map(({ find: { method, multipliers: count, schedule }, chosen }) => (
            <g
              key={`${method} ${count}`}
              className={styles.point}
              onClick={() => onFocus({ multipliers: count, method })}
            >
              <title>{`${METHOD_NAMES[method]}: ${formatCycles(schedule.cycles)}`}</title>
              <Marker
                of={method}
                x={x(share(count, SIDES[method]))}
                y={y(schedule.cycles)}
                size={(chosen ? 0.85 : 0.55) * rem}
                hollow={!chosen}
              />
            </g>
          ))}
        </>
      )}
    </Plot>
  );
}
