// A length that no schedule of a block can beat on its units and ports, under any issue rule.
import { formulaOrder, type Task, type TaskGraph } from './task-graph';

const fastest = (task: Task): number => Math.min(...task.options.map(({ table }) => table.latency));

/** For each task, the cycles that must pass before it is issued, and from its issue to the end. */
export function criticalPaths(graph: TaskGraph): { head: number[]; tail: number[] } {
  const { tasks, inputs } = graph;
  const order = formulaOrder(graph);
  const edges = order.flatMap((consumer) =>
    tasks[consumer].operands.flatMap((value, i) => {
      const producer = value - inputs.length;
      if (producer < 0) return [];
      const chains = tasks[consumer].options.some(({ chainedFrom }) =>
        tasks[producer].options.some(({ unit }) => chainedFrom.includes(unit)),
      );
      if (chains) return { producer, consumer, lag: 0 };
      const slack = Math.max(...tasks[consumer].options.map(({ table }) => table.reads[i].from));
      return { producer, consumer, lag: Math.max(0, fastest(tasks[producer]) - slack) };
    }),
  );
  const head = tasks.map(() => 0);
  const tail = tasks.map(fastest);
  for (const { producer, consumer, lag } of edges) {
    head[consumer] = Math.max(head[consumer], head[producer] + lag);
  }
  for (const { producer, consumer, lag } of edges.reverse()) {
    tail[producer] = Math.max(tail[producer], lag + tail[consumer]);
  }
  return { head, tail };
}

/** A stretch of work that cannot start before `head` and is followed by at least `tail` cycles. */
interface Demand {
  head: number;
  cycles: number;
  tail: number;
}

/** The demands inside any choice of head and tail must share `servers` between those two. */
function sharedBound(demands: Demand[], servers: number): number {
  let bound = 0;
  const byTail = demands.toSorted((a, b) => b.tail - a.tail);
  for (const head of new Set(demands.map((demand) => demand.head))) {
    let [count, total, shortest] = [0, 0, Infinity];
    for (const { cycles, tail } of byTail.filter((demand) => demand.head >= head)) {
      count++;
      total += cycles;
      shortest = Math.min(shortest, cycles);
      const work = Math.max(Math.ceil(total / servers), Math.ceil(count / servers) * shortest);
      bound = Math.max(bound, head + work + tail);
    }
  }
  return bound;
}

/** The cycle before which the block's last result cannot exist. Copies are taken as free. */
export function earliestEnd(graph: TaskGraph): number {
  const { tasks } = graph;
  const { head, tail } = criticalPaths(graph);
  // A task's nth claim falls on one of a pool of resources, depending on the unit chosen.
  const pools = new Map<string, { servers: number; demands: Demand[] }>();
  tasks.forEach(({ options }, i) => {
    // A read that others can join may cost nothing.
    const own = options.map(({ claims }) =>
      claims.filter(({ sharedOperand }) => sharedOperand === undefined),
    );
    const shortest = Math.min(...own.map(({ length }) => length));
    for (let n = 0; n < shortest; n++) {
      const claims = own.map((each) => each[n]);
      const pool = [...new Set(claims.map(({ resource }) => resource))];
      const key = pool.join();
      if (!pools.has(key)) pools.set(key, { servers: pool.length, demands: [] });
      pools.get(key)!.demands.push({
        head: head[i] + Math.min(...claims.map(({ from }) => from)),
        cycles: Math.min(...claims.map(({ from, to }) => to - from)),
        tail: tail[i] - Math.max(...claims.map(({ to }) => to)),
      });
    }
  });
  return Math.max(
    ...head.map((cycles, i) => cycles + tail[i]),
    ...[...pools.values()].map(({ demands, servers }) => sharedBound(demands, servers)),
  );
}
