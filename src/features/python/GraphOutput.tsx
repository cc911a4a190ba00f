// A formula as it was traced, before any machine has scheduled it.
import { graphlib, layout } from '@dagrejs/dagre';
import { curveBasis, line } from 'd3-shape';
import { useRef, type ReactElement } from 'react';
import type { OutputOf } from '../../../sim-engine/entry';
import { SaveFigure } from '../../ui/figure/SaveFigure';
import { Graph, GraphEdge, GraphNode, NODE_HEIGHT, nodeWidth } from '../../session/parts/GraphNode';
import styles from './GraphOutput.module.css';

type Nodes = OutputOf<'graph'>['nodes'];

/** Beyond this the layout holds up the page, and nobody could follow the drawing. */
const MOST_DRAWN = 200;

const curve = line<{ x: number; y: number }>(
  ({ x }) => x,
  ({ y }) => y,
).curve(curveBasis);

function labelOf({ name, pattern, operands }: Nodes[number], nodes: Nodes): string {
  const names = operands.map((from) => nodes[from].name);
  const expression = pattern
    .replace('^2', '²')
    .replace('*', '·')
    .replace('-', '−')
    .replaceAll('{}', () => names.shift() ?? '');
  return pattern ? `${name} = ${expression}` : name;
}

function Drawing({ nodes, title }: { nodes: Nodes; title: string }): ReactElement {
  const graph = new graphlib.Graph();
  graph.setGraph({ ranksep: 28, nodesep: 9, edgesep: 7, marginx: 4, marginy: 4 });
  const labels = nodes.map((node) => labelOf(node, nodes));
  nodes.forEach(({ operands }, i) => {
    graph.setNode(`${i}`, { width: nodeWidth(labels[i]), height: NODE_HEIGHT });
    for (const from of operands) graph.setEdge(`${from}`, `${i}`, {});
  });
  layout(graph);
  const { width, height } = graph.graph();
  return (
    <Graph title={title} width={width} height={height}>
      {graph.edges().map((edge, i) => {
        // From the foot of one node to the head of the next, so that no edge cuts through a row.
        const [from, to] = [graph.node(edge.v), graph.node(edge.w)];
        const bends = graph.edge(edge).points.slice(1, -1);
        const points = [
          { x: from.x, y: from.y + NODE_HEIGHT / 2 },
          { x: from.x, y: from.y + NODE_HEIGHT },
          ...(bends.length > 1 ? bends : []),
          { x: to.x, y: to.y - NODE_HEIGHT },
          { x: to.x, y: to.y - NODE_HEIGHT / 2 },
        ];
        return <GraphEdge key={i} path={curve(points)!} />;
      })}
      {nodes.map(({ kind, output }, i) => {
        const { x, y } = graph.node(`${i}`);
        const look = kind === 'input' ? undefined : `kind-${kind === 'invert' ? 'flag' : kind}`;
        const state = kind === 'input' ? kind : output ? 'active' : 'done';
        return <GraphNode key={i} label={labels[i]} {...{ x, y, look, state }} />;
      })}
    </Graph>
  );
}

export function GraphOutput({ title, cost, nodes, text }: OutputOf<'graph'>): ReactElement {
  const figure = useRef<HTMLElement>(null);
  const drawn = nodes.length > 0 && nodes.length <= MOST_DRAWN;
  return (
    <figure ref={figure}>
      <figcaption>
        <strong>{title}</strong>
        <span>{cost}</span>
      </figcaption>
      {drawn && <SaveFigure corner name="data-flow graph" of={figure} />}
      <div className={styles.drawing} tabIndex={0}>
        {drawn ? (
          <Drawing nodes={nodes} title={title} />
        ) : (
          <p>A graph is drawn for up to {MOST_DRAWN} values.</p>
        )}
      </div>
      <details className="not-in-figure" open={!drawn}>
        <summary>Three-operand text</summary>
        <pre>{text}</pre>
      </details>
    </figure>
  );
}
