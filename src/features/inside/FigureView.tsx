import type { ReactElement } from 'react';
import { heightOf, type InnerFigure, type TreePath } from '../../../sim-engine/units';
import { pageZoom } from '../../ui/pen';
import { useSize } from '../../ui/use-size';
import { BitStrips } from './BitStrips';
import { SplitTree } from './SplitTree';
import { WordCells } from './WordCells';
import styles from './figure.module.css';

interface Props {
  figure: InnerFigure;
  title: string;
  onPick(path: TreePath): void;
}

export function FigureView({ figure, title, onPick }: Props): ReactElement {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const em = Math.max(11 * pageZoom(), Math.min(width / 66, height / 22));
  const tree = figure.kind === 'bits' ? figure.tree : undefined;
  const treeHeight = tree ? Math.min(0.42 * height, 2.6 * em * (heightOf(tree.root) + 1)) : 0;
  const room = { width, height: height - treeHeight, em };
  // A small pane scrolls, where squeezing the rows would make them unreadable.
  const rows = figure.rows.reduce((sum, { thin }) => sum + (thin ? 0.6 : 1), tree ? 8 : 2);
  return (
    <div
      className={styles.figure}
      ref={box}
      style={{ minHeight: `${0.95 * Math.min(rows, 24)}rem` }}
    >
      {width > 0 && (
        <svg width={width} height={height} fontSize={em} role="group" aria-label={title}>
          {tree && (
            <SplitTree tree={tree} room={{ width, height: treeHeight, em }} onPick={onPick} />
          )}
          <g transform={`translate(0 ${treeHeight})`}>
            {figure.kind === 'bits' ? (
              <BitStrips sheet={figure} room={room} />
            ) : (
              <WordCells grid={figure} room={room} />
            )}
          </g>
        </svg>
      )}
    </div>
  );
}
