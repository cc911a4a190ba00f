// Karatsuba's recursion: each product above the three that it is made of.
import type { ReactElement } from 'react';
import {
  heightOf,
  leavesOf,
  PART_NAMES,
  type Split,
  type SplitView,
  type TreePath,
} from '../../../sim-engine/units';
import { SMALLEST, type Room } from './room';
import styles from './figure.module.css';

interface Props {
  tree: SplitView;
  room: Room;
  onPick(path: TreePath): void;
}

export function SplitTree({ tree: { root, shown, state }, room, onPick }: Props): ReactElement {
  const { width, height, em } = room;
  const pitch = height / (heightOf(root) + 1);
  const [tall, leaf] = [Math.min(1.7 * em, 0.62 * pitch), (width - 4) / leavesOf(root)];
  const [edges, nodes]: ReactElement[][] = [[], []];
  const visit = (node: Split, path: TreePath, left: number, parent?: number): void => {
    const room = leavesOf(node) * leaf;
    const [centre, top, wide] = [
      left + room / 2,
      2 + path.length * pitch,
      Math.min(room - Math.min(3, leaf / 5), 7 * em),
    ];
    const key = path.join('');
    const followed = path.every((part, i) => shown[i] === part);
    const name = PART_NAMES[path.at(-1) ?? 0];
    const size = Math.min(em, 0.9 * tall);
    const label = [
      path.length > 0 ? `${name} ${node.bits}` : `${node.bits} bits`,
      String(node.bits),
    ].find((text) => 0.6 * size * text.length < wide - 4);
    const now = state(path, node);
    if (parent !== undefined)
      edges.push(
        <path
          key={key}
          className={followed ? `${styles.branch} ${styles.followed}` : styles.branch}
          d={`M${parent} ${top - pitch + tall}L${centre} ${top}`}
        />,
      );
    nodes.push(
      <g
        key={key}
        className={`${styles.split} ${styles[now] ?? ''} ${followed && path.length === shown.length ? styles.shown : ''}`}
        role="button"
        data-testid="split"
        aria-pressed={followed && path.length === shown.length}
        aria-label={`${path.map((part) => PART_NAMES[part]).join(' of ') || 'The whole product'}, ${node.bits} bits`}
        // The keyboard reaches the choices along the followed branch, which between them reach every node.
        tabIndex={path.slice(0, -1).every((part, i) => shown[i] === part) ? 0 : -1}
        onClick={() => onPick(path)}
        onKeyDown={(event) => event.key === 'Enter' && onPick(path)}
      >
        <rect x={centre - wide / 2} y={top} width={wide} height={tall} rx={Math.min(4, wide / 4)} />
        {size >= SMALLEST && (
          <text x={centre} y={top + tall / 2} fontSize={size}>
            {label}
          </text>
        )}
      </g>,
    );
    // The highs lie at the left, as they do in the strips.
    for (const part of node.low > 0 ? [1, 2, 0] : []) {
      visit(node.parts[part], [...path, part], left, centre);
      left += leavesOf(node.parts[part]) * leaf;
    }
  };
  visit(root, [], 2);
  return (
    <>
      {edges}
      {nodes}
    </>
  );
}
