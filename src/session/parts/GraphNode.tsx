import type { ReactElement } from 'react';

export const NODE_HEIGHT = 17;

export const nodeWidth = (label: string): number => 6.6 * label.length + 12;

interface Props {
  label: string;
  /** Its centre. */
  x: number;
  y: number;
  look: string;
  onClick?(): void;
}

export function GraphNode({ label, x, y, look, onClick }: Props): ReactElement {
  const width = nodeWidth(label);
  return (
    <g className={`node ${look}`} onClick={onClick}>
      <rect x={x - width / 2} y={y - NODE_HEIGHT / 2} width={width} height={NODE_HEIGHT} rx={5} />
      <text x={x} y={y}>
        {label}
      </text>
    </g>
  );
}
