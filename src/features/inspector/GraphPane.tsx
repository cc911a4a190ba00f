import { curveBasis, line } from 'd3-shape';
import type { ReactElement } from 'react';
import type { Recording } from '../../session/recording';
import { select } from '../../session/view';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { BlockHeading } from './BlockHeading';
import { graphOf } from './graph-layout';
import { GraphNode } from '../../session/parts/GraphNode';
import { useBlock } from './use-block';
import { useFollow } from './use-follow';

const curve = line().curve(curveBasis);

export default function GraphPane({ recording }: { recording: Recording }): ReactElement {
  const { block, classes } = useBlock(recording);
  const pane = useFollow(classes.join());
  const { nodes, edges, width, height } = graphOf(block.schedule);
  const isSelected = (operation?: number): boolean =>
    operation !== undefined && classes[operation].includes('selected');
  return (
    <>
      <BlockHeading machine={recording.processor.machine} block={block} />
      <div className="graph-tools">
        <SaveFigure name="data-flow graph" of={pane} caption={() => block.use.title} corner />
      </div>
      <div className="pane-body" ref={pane} tabIndex={0}>
        <svg
          className="graph"
          viewBox={`0 0 ${width} ${height}`}
          style={{ maxWidth: `${width / 15}rem` }}
          role="img"
          aria-label={`Data-flow graph: ${block.use.title}`}
        >
          {edges.map(({ from, to, points }, i) => (
            <path
              key={i}
              className={isSelected(from) || isSelected(to) ? 'edge lit' : 'edge'}
              d={curve(points)!}
            />
          ))}
          {nodes.map(({ label, operation, x, y }, i) => (
            <GraphNode
              key={i}
              {...{ label, x, y }}
              look={operation === undefined ? 'input' : classes[operation]}
              onClick={
                operation === undefined ? undefined : () => select(block.firstRow + operation)
              }
            />
          ))}
        </svg>
      </div>
    </>
  );
}
