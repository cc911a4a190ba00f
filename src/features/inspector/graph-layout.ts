import { graphlib, layout } from '@dagrejs/dagre';
import { memoise } from '../../../sim-engine/base';
import type { Schedule } from '../../../sim-engine/compile';
import { NODE_HEIGHT, nodeWidth } from '../../session/parts/GraphNode';

export interface GraphNode {
  label: string;
  /** Absent for one of the block's inputs. */
  operation?: number;
  x: number;
  y: number;
  width: number;
}

export interface Graph {
  nodes: GraphNode[];
  edges: { from?: number; to: number; points: [number, number][] }[];
  width: number;
  height: number;
}

const SYMBOLS = {
  mul: '×',
  sqr: '²',
  add: '+',
  sub: '−',
  half: '½',
  copy: '=',
  test: '',
  load: '',
};

function layOutGraph({ operations }: Schedule): Graph {
  const graph = new graphlib.Graph();
  graph.setGraph({ ranksep: 13, nodesep: 7, edgesep: 5, marginx: 4, marginy: 6 });
  const addNode = (id: string, label: string, operation?: number): void =>
    void graph.setNode(id, {
      label,
      operation,
      width: nodeWidth(label),
      height: NODE_HEIGHT,
    });
  operations.forEach(({ name, opcode, operands, producers, routing }, i) => {
    addNode(`op ${i}`, routing ? 'copy' : `${SYMBOLS[opcode]} ${name}`.trim(), i);
    producers.forEach((producer, n) => {
      const source = producer < 0 ? `in ${operands[n]}` : `op ${producer}`;
      if (producer < 0) addNode(source, operands[n]);
      graph.setEdge(source, `op ${i}`, { from: producer < 0 ? undefined : producer, to: i });
    });
  });
  layout(graph);
  return {
    nodes: graph.nodes().map((id) => graph.node(id) as GraphNode),
    edges: graph.edges().map((id) => {
      const { from, to, points } = graph.edge(id);
      return { from, to, points: points.map(({ x, y }: GraphNode) => [x, y]) };
    }),
    width: graph.graph().width,
    height: graph.graph().height,
  };
}

export const graphOf = memoise(layOutGraph);
