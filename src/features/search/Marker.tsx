import { symbol, symbolCircle, symbolSquare, symbolStar, symbolTriangle } from 'd3-shape';
import type { ReactElement } from 'react';
import type { Method } from '../../../sim-engine/studies';
import styles from './charts.module.css';

export const METHOD_NAMES: Record<Method, string> = {
  genetic: 'Genetic',
  annealing: 'Annealing',
  tabu: 'Tabu',
};

/** Shapes as well as colours tell them apart. The paper draws its genetic algorithm's as triangles. */
const SHAPES = {
  genetic: symbolTriangle,
  annealing: symbolCircle,
  tabu: symbolSquare,
  published: symbolStar,
};

interface Props {
  of: keyof typeof SHAPES;
  x: number;
  y: number;
  /** Roughly its width, in pixels. */
  size: number;
  hollow?: boolean;
}

export function Marker({ of, x, y, size, hollow }: Props): ReactElement {
  return (
    <path
      className={`${hollow ? styles.hollow : styles.marker} ${styles[of]}`}
      transform={`translate(${x} ${y})`}
      d={symbol(SHAPES[of], 0.7 * size * size)()!}
    />
  );
}

/** The same shape within a line of text. */
export function Glyph({ of }: Pick<Props, 'of'>): ReactElement {
  return (
    <svg className={styles.glyph} viewBox="-8 -8.5 16 16" aria-hidden="true">
      <Marker of={of} x={0} y={0} size={of === 'published' ? 9 : 11} />
    </svg>
  );
}
