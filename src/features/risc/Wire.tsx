import type { ReactElement } from 'react';
import shapes from '../../session/parts/shapes.module.css';
import styles from './Pipeline.module.css';

/** A horizontal wire, with a head at each end that a word arrives at. */
export function Wire(props: {
  from: number;
  to: number;
  y: number;
  lit: boolean;
  left?: boolean;
  right?: boolean;
}): ReactElement {
  const { from, to, y, lit, left, right } = props;
  return (
    <g className={lit ? styles.live : undefined}>
      <path
        className={lit ? `${shapes.wire} ${shapes.live}` : shapes.wire}
        d={`M${from + (left ? 5 : 0)} ${y}H${to - (right ? 5 : 0)}`}
      />
      {left && <path className={styles.head} d={`M${from} ${y}l7 -5v10z`} />}
      {right && <path className={styles.head} d={`M${to} ${y}l-7 -5v10z`} />}
    </g>
  );
}
