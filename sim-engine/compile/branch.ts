// Branch and bound over the starts of operations whose units are already chosen. It starts everything
// as early as the data allows, finds the first clash on a unit or port, and tries both orders. Unlike
// the placer, it can hold an operation back so that its write misses another's read.
import type { Placement } from './placer';
import type { TaskGraph } from './task-graph';

/** Operation `to` starts at least `lag` cycles after the one that has this edge. */
interface Edge {
  to: number;
  lag: number;
}

/** Operations `a` and `b` clash unless b starts `aFirst` or more after a, or a `bFirst` or more after b. */
interface Clash {
  a: number;
  b: number;
  aFirst: number;
  bFirst: number;
}

function dataEdges({ tasks, inputs }: TaskGraph, placements: Placement[]): Edge[][] {
  const edges = placements.map((): Edge[] => []);
  const placementOf = (task: number): number =>
    placements.findIndex(({ value }) => value === inputs.length + task);
  tasks.forEach(({ after }, task) => {
    for (const earlier of after)
      edges[placementOf(earlier)].push({ to: placementOf(task), lag: 0 });
  });
  placements.forEach(({ sources, option: { table } }, reader) => {
    sources.forEach(({ writer, value, ready, issued }, i) => {
      const read = table.reads[i];
      if (writer >= 0)
        return edges[writer].push({ to: reader, lag: Math.max(0, ready - issued - read.from) });
      placements.forEach(({ final, value: result, option }, to) => {
        if (
          final &&
          to !== reader &&
          tasks[result - inputs.length].output!.overwrites.includes(value)
        )
          edges[reader].push({ to, lag: Math.max(0, read.to - option.table.write!.from) });
      });
    });
  });
  return edges;
}

function clashesOf(placements: Placement[]): Clash[] {
  const clashes = new Map<string, Clash>();
  placements.forEach((first, a) => {
    for (let b = a + 1; b < placements.length; b++) {
      for (const mine of first.option.claims) {
        for (const theirs of placements[b].option.claims) {
          if (mine.resource !== theirs.resource) continue;
          const clash = { a, b, aFirst: mine.to - theirs.from, bFirst: theirs.to - mine.from };
          clashes.set(`${a} ${b} ${clash.aFirst} ${clash.bFirst}`, clash);
        }
      }
    }
  });
  return [...clashes.values()];
}

/** The clash whose better order still comes closest to the end has the fewest futures. */
function worstClash(clashes: Clash[], starts: number[], tail: number[]): Clash | undefined {
  let worst: Clash | undefined;
  let harm = -1;
  for (let i = 0; i < clashes.length; i++) {
    const { a, b, aFirst, bFirst } = clashes[i];
    const lead = starts[b] - starts[a];
    if (lead >= aFirst || -lead >= bFirst) continue;
    const least = Math.min(starts[a] + aFirst + tail[b], starts[b] + bFirst + tail[a]);
    if (least <= harm) continue;
    worst = clashes[i];
    harm = least;
  }
  return worst;
}

/**
 * Starts for the same operations that end before `end`, the earliest found, or nothing. If `nodes`
 * is enough for the whole tree, no starts for them end sooner.
 */
export function earlierStarts(
  graph: TaskGraph,
  placements: Placement[],
  end: number,
  nodes: number,
): number[] | undefined {
  const edges = dataEdges(graph, placements);
  const clashes = clashesOf(placements);
  const tail = placements.map(({ option }) => option.table.latency);
  for (let from = placements.length - 1; from >= 0; from--) {
    for (const { to, lag } of edges[from]) tail[from] = Math.max(tail[from], lag + tail[to]);
  }
  let best: number[] | undefined;

  /**
   * Whether the block can still beat `end` once an operation, and all that follows it, is put off.
   * If that puts off its `cause` too, the orders chosen contradict each other.
   */
  const delay = (starts: number[], index: number, start: number, cause = -1): boolean => {
    if (start <= starts[index]) return true;
    starts[index] = start;
    return (
      index !== cause &&
      start + tail[index] < end &&
      edges[index].every(({ to, lag }) => delay(starts, to, start + lag, cause))
    );
  };

  const explore = (starts: number[]): void => {
    if (nodes-- <= 0) return;
    const worst = worstClash(clashes, starts, tail);
    if (!worst) {
      const reached = Math.max(...starts.map((start, i) => start + tail[i]));
      if (reached < end) [best, end] = [starts, reached];
      return;
    }
    const { a, b, aFirst, bFirst } = worst;
    const orders = [
      { from: a, to: b, lag: aFirst },
      { from: b, to: a, lag: bFirst },
    ];
    if (starts[a] + aFirst + tail[b] > starts[b] + bFirst + tail[a]) orders.reverse();
    for (const { from, to, lag } of orders) {
      const later = [...starts];
      edges[from].push({ to, lag });
      if (delay(later, to, starts[from] + lag, from)) explore(later);
      edges[from].pop();
    }
  };

  const starts = placements.map(() => -1);
  if (placements.every((_, index) => delay(starts, index, 0))) explore(starts);
  return best;
}
