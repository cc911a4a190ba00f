// The parts of a data-flow graph.
import type { ReactElement, ReactNode } from 'react';
import styles from './GraphNode.module.css';

export const NODE_HEIGHT = 17;
/** In the drawing's units, as in the stylesheet. */
const LETTER_SIZE = 11;

export const nodeWidth = (label: string): number => 6.6 * label.length + 12;

interface GraphProps {
  title: string;
  width: number;
  height: number;
  children: ReactNode;
}

/** It shrinks to fit only while its labels can be read. After that, its container has to scroll. */
export function Graph({ title, width, height, children }: GraphProps): ReactElement {
  const ems = width / LETTER_SIZE;
  return (
    <svg
      className={styles.graph}
      viewBox={`0 0 ${width} ${height}`}
      style={{ minWidth: `${0.66 * ems}rem`, maxWidth: `${ems}em` }}
      role="img"
      aria-label={`Data-flow graph: ${title}`}
    >
      {children}
    </svg>
  );
}

export function GraphEdge({ path, lit }: { path: string; lit?: boolean }): ReactElement {
  return <path className={lit ? `${styles.edge} ${styles.lit}` : styles.edge} d={path} />;
}

interface NodeProps {
  label: string;
  /** Its centre. */
  x: number;
  y: number;
  /** The class of its kind of operation, such as `kind-mul`. */
  look?: string;
  /** Any of `input`, `active`, `done` and `selected`. */
  state?: string;
  onClick?(): void;
}

export function GraphNode({ label, x, y, look = '', state, onClick }: NodeProps): ReactElement {
  const width = nodeWidth(label);
  return (
    <g
      className={`${styles.node} ${look} ${onClick ? styles.clickable : ''}`}
      data-state={state}
      onClick={onClick}
    >
      <rect x={x - width / 2} y={y - NODE_HEIGHT / 2} width={width} height={NODE_HEIGHT} rx={5} />
      <text x={x} y={y}>
        {label}
      </text>
    </g>
  );
}
