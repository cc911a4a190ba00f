// An individual, after Laue and Huss's Table 1, and the changes that all three methods make to one.
import { shuffled, type Random } from '../../base';
import { ANY_UNIT, formulaOrder, type TaskGraph } from '../../compile';

export interface Genome {
  /** Which of the machines. */
  allocation: number;
  /** For each task, the number of one of its options, or ANY_UNIT. */
  binding: number[];
  /** The tasks, from the highest priority to the lowest. */
  priority: number[];
}

export interface Fitness {
  length: number;
  multipliers: number;
  /** The two in one number, for the methods that can follow only one. */
  cost: number;
}

export interface SearchSpace {
  /** One for each allocation. They have the same tasks, with other options. */
  graphs: TaskGraph[];
  /** The lowest bound of any allocation: the scale of a difference in cost. */
  scale: number;
  steps: number;
}

/** A method yields an individual and is told its fitness. That is one step. */
export type Walk = Generator<Genome, never, Fitness>;

export interface Move {
  genes: Genome;
  /** Names the gene that it changed. */
  changed: string;
}

export function randomGenes(
  { graphs }: SearchSpace,
  random: Random,
  allocation = random(graphs.length),
): Genome {
  const graph = graphs[allocation];
  return {
    allocation,
    binding: graph.tasks.map(({ options }) => random(options.length)),
    // Hardly any random order fits in a handful of registers; the formula's own was written to.
    priority:
      graph.registers === undefined
        ? shuffled([...graph.tasks.keys()], random)
        : formulaOrder(graph),
  };
}

function reallocate(count: number, genes: Genome, random: Random): Move {
  const step = random(2) === 0 ? -1 : 1;
  const wanted = genes.allocation + step;
  const allocation = wanted >= 0 && wanted < count ? wanted : genes.allocation - step;
  // Bindings that suited the old machine would leave a new multiplier idle.
  const binding = genes.binding.map(() => ANY_UNIT);
  return { genes: { ...genes, allocation, binding }, changed: 'allocation' };
}

function rebind(task: number, options: number, genes: Genome, random: Random): Move {
  const free = genes.binding[task] !== ANY_UNIT && random(2) === 0;
  const binding = genes.binding.with(task, free ? ANY_UNIT : random(options));
  return { genes: { ...genes, binding }, changed: `binding ${task}` };
}

function exchangePriorities(genes: Genome, random: Random): Move {
  const { priority } = genes;
  const i = random(priority.length);
  const j = (i + 1 + random(priority.length - 1)) % priority.length;
  return {
    genes: { ...genes, priority: priority.with(i, priority[j]).with(j, priority[i]) },
    changed: `priority ${priority[Math.min(i, j)]}`,
  };
}

/** In twenty mutations, about one is of the allocation and five are of a binding. */
export function mutate({ graphs }: SearchSpace, genes: Genome, random: Random): Move {
  const roll = random(20);
  if (roll === 0 && graphs.length > 1) return reallocate(graphs.length, genes, random);
  const { tasks } = graphs[genes.allocation];
  const open = roll <= 5 ? [...tasks.keys()].filter((i) => tasks[i].options.length > 1) : [];
  if (open.length === 0) return exchangePriorities(genes, random);
  const task = open[random(open.length)];
  return rebind(task, tasks[task].options.length, genes, random);
}

/** The mother's most urgent tasks keep her order and bindings; the rest take the father's. */
export function cross(mother: Genome, father: Genome, random: Random): Genome {
  const hers = new Set(mother.priority.slice(0, 1 + random(mother.priority.length)));
  return {
    allocation: mother.allocation,
    binding: mother.binding.map((unit, task) => (hers.has(task) ? unit : father.binding[task])),
    priority: [...hers, ...father.priority.filter((task) => !hers.has(task))],
  };
}
