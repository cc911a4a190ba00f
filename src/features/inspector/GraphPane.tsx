import { curveBasis, line } from 'd3-shape';
import type { ReactElement } from 'react';
import { Graph, GraphEdge, GraphNode } from '../../session/parts/GraphNode';
import { PaneBody } from '../../session/parts/Pane';
import type { Recording } from '../../session/recording';
import { select } from '../../session/view';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { BlockHeading } from './BlockHeading';
import { graphOf } from './graph-layout';
import { useBlock } from './use-block';
import { useFollow } from './use-follow';

const curve = line().curve(curveBasis);

export default function GraphPane({ recording }: { recording: Recording }): ReactElement {
  const { block, kinds, states } = useBlock(recording);
  const pane = useFollow(states.join());
  const { nodes, edges, width, height } = graphOf(block.schedule);
  const isSelected = (operation?: number): boolean =>
    operation !== undefined && states[operation].includes('selected');
  return (
    <>
      <BlockHeading machine={recording.processor.machine} block={block}>
        <SaveFigure
          name="data-flow graph"
          of={() => pane.current!.firstElementChild}
          caption={() => block.use.title}
        />
      </BlockHeading>
      <PaneBody ref={pane} style={{ overflow: 'auto' }}>
        <Graph title={block.use.title} width={width} height={height}>
          {edges.map(({ from, to, points }, i) => (
            <GraphEdge key={i} path={curve(points)!} lit={isSelected(from) || isSelected(to)} />
          ))}
          {nodes.map(({ label, operation, x, y }, i) =>
            operation === undefined ? (
              <GraphNode key={i} {...{ label, x, y }} state="input" />
            ) : (
              <GraphNode
                key={i}
                {...{ label, x, y }}
                look={kinds[operation]}
                state={states[operation]}
                onClick={() => select(block.firstRow + operation)}
              />
            ),
          )}
        </Graph>
      </PaneBody>
    </>
  );
}
