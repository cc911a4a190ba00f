// Simulated annealing over the order in which tasks are placed and the units that they are forced
// onto. It is seeded and counts steps, so it finds the same schedule on every computer.
import { isSerial, type Machine } from '../model';
import { outOfMemory } from './allocate';
import { criticalPaths, earliestEnd } from './bound';
import { earlierStarts } from './branch';
import { searchChained } from './chaining';
import { fittingWay, gapFillingOrder, isElastic } from './gaps';
import { ANY_UNIT, Placer, type Placement } from './placer';
import { formulaOrder, type TaskGraph } from './task-graph';

interface Genes {
  order: number[];
  choices: number[];
}

/** Steps between one heating and the next. */
const ROUND = 1000;

/** Marsaglia's xorshift: returns integers below its argument. */
function randomIntegers(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
}

/** Of the tasks that can go next, always the one with the longest way to the end. */
function urgencyOrder(graph: TaskGraph, urgency: number[]): number[] {
  const order = new Set<number>();
  while (order.size < graph.tasks.length) {
    const ready = graph.tasks.flatMap(({ after }, i) =>
      !order.has(i) && after.every((task) => order.has(task)) ? i : [],
    );
    order.add(ready.reduce((best, task) => (urgency[task] > urgency[best] ? task : best)));
  }
  return [...order];
}

/** Returns `genes` themselves if the change that it draws is none. */
function mutate({ tasks }: TaskGraph, genes: Genes, random: (limit: number) => number): Genes {
  const at = random(tasks.length);
  const task = genes.order[at];
  const { options, after } = tasks[task];
  if (options.length > 1 && random(4) === 0) {
    const forced = genes.choices[task] !== ANY_UNIT && random(2) === 0;
    const choice = forced ? ANY_UNIT : random(options.length);
    if (choice === genes.choices[task]) return genes;
    return { order: genes.order, choices: genes.choices.with(task, choice) };
  }
  // Move the task anywhere between its last predecessor and its first successor.
  const order = genes.order.toSpliced(at, 1);
  let low = at;
  let high = at;
  while (low > 0 && !after.includes(order[low - 1])) low--;
  while (high < order.length && !tasks[order[high]].after.includes(task)) high++;
  const to = low + random(high - low + 1);
  if (to === at) return genes;
  order.splice(to, 0, task);
  return { order, choices: genes.choices };
}

/** It stops at the lower bound, or once `patience` steps have brought no shorter schedule. */
export function searchSchedule(machine: Machine, graph: TaskGraph, patience: number): Placement[] {
  if (machine.sequencer.issue === 'chained') return searchChained(machine, graph, patience);
  const placer = new Placer(machine, graph);
  const free = graph.tasks.map(() => ANY_UNIT);
  const elastic = graph.tasks.map((task) => !isSerial(machine.sequencer) && isElastic(task));
  const ordered = elastic.includes(true) ? gapFillingOrder : urgencyOrder;
  const place = ({ order, choices }: Genes): void => {
    placer.clear();
    for (let at = 0; at < order.length; at++) {
      const task = order[at];
      const fits = elastic[task] && choices[task] === ANY_UNIT;
      placer.placeTask(task, fits ? fittingWay(graph, order, at) : choices[task]);
    }
  };
  if (isSerial(machine.sequencer)) {
    place({ order: graph.order ?? formulaOrder(graph), choices: free });
    return placer.placements;
  }

  const bound = earliestEnd(graph);
  const { tail } = criticalPaths(graph);
  const random = randomIntegers(0x1adde5);
  const quantum = Math.min(...graph.tasks.map(({ options }) => options[0].table.latency));
  let best = { end: Infinity, placements: placer.placements, genes: { order: [0], choices: free } };
  // Many schedules share a length; the lateness of all tasks together gives the search a slope.
  const cost = (genes: Genes): number => {
    place(genes);
    const { end, placements, overflow } = placer;
    const better =
      end < best.end || (end === best.end && placements.length < best.placements.length);
    if (better && overflow === 0) {
      best = { end, placements, genes };
    }
    let late = 0;
    for (const { value, routing, start } of placements) {
      if (!routing) late += Math.max(0, start + tail[value - graph.inputs.length] - bound);
    }
    return end + late / graph.tasks.length + overflow * bound;
  };

  // Formulas are written in an order that needs few temporaries; urgency needs many.
  const opening = graph.registers === undefined ? ordered(graph, tail) : formulaOrder(graph);
  let genes = { order: opening, choices: free };
  let current = cost(genes);
  for (let step = 0, last = patience; step < last && best.end > bound; step++) {
    const shortest = best.end;
    if (step > 0 && step % ROUND === 0) {
      const shaken = tail.map((cycles) => cycles + random(1 + (bound >> 2)));
      genes = { order: ordered(graph, shaken), choices: free };
      current = cost(genes);
    }
    const candidate = mutate(graph, genes, random);
    const candidateCost = candidate === genes ? current : cost(candidate);
    // A threshold in place of Boltzmann's exponential, whose last bit differs between engines.
    const tolerance = quantum * (1 - (step % ROUND) / ROUND) * (random(1024) / 1024);
    if (candidateCost <= current + tolerance) [genes, current] = [candidate, candidateCost];
    if (best.end < shortest) last = step + patience;
  }
  if (best.end === Infinity) throw outOfMemory(machine, 'the temporaries of this formula');
  const { placements, end } = best;
  // A search patient enough for a second heating ends with branch and bound.
  const branches =
    end > bound &&
    patience > ROUND &&
    machine.sequencer.issue === 'free' &&
    graph.registers === undefined;
  const starts = branches && earlierStarts(graph, placements, end, patience);
  if (!starts) return placements;
  placer.clear();
  const byStart = [...starts.keys()].sort((a, b) => starts[a] - starts[b]);
  const fits = byStart.every((i) =>
    placer.put(placements[i].value, placements[i].routing, placements[i].option, starts[i]),
  );
  return fits ? placer.placements : placements;
}
