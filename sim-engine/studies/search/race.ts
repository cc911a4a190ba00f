// The three methods side by side, step for step, and what each has found so far.
import { InputError, seededRandom } from '../../base';
import type { Plan } from '../../compile';
import { allocationsOf, type Allocation, type Solution } from './allocation';
import { anneal } from './annealing';
import type { Fitness, Genome, Walk } from './genes';
import { evolve } from './genetic';
import type { Search } from './request';
import { tabuSearch } from './tabu';

export const METHODS = ['genetic', 'annealing', 'tabu'] as const;
export type Method = (typeof METHODS)[number];

const WALKS = { genetic: evolve, annealing: anneal, tabu: tabuSearch };

/** A schedule shorter than any that its method had found on so many multipliers. */
export interface Find extends Solution {
  method: Method;
  multipliers: number;
  /** Counted from 1. */
  step: number;
  /** Its cycles, with the price of its multipliers. */
  cost: number;
}

/** All that it takes to have a find again. */
export type KeptFind = [method: Method, multipliers: number, step: number, plan: Plan];

export interface RaceProgress {
  step: number;
  /** Those since the last report, oldest first. */
  finds: Find[];
  /** What each method tried last. */
  tried: { method: Method; multipliers: number; cycles: number }[];
}

interface Runner {
  method: Method;
  walk: Walk;
  genes: Genome;
  /** By allocation. */
  shortest: number[];
}

/** How many steps' trials a report holds. */
const RECENT_STEPS = 24;

export class Race {
  readonly allocations: Allocation[];
  private readonly runners: Runner[];
  /** In cycles. */
  private readonly price: number;
  private step = 0;

  constructor(private readonly search: Search) {
    const { steps, seed, price } = search;
    this.allocations = allocationsOf(search);
    const graphs = this.allocations.map(({ graph }) => graph);
    const scale = Math.min(...this.allocations.map(({ bound }) => bound));
    this.price = (scale * price) / 100;
    this.runners = METHODS.map((method, i) => {
      const walk = WALKS[method]({ graphs, scale, steps }, seededRandom(seed * METHODS.length + i));
      return { method, walk, genes: walk.next().value, shortest: graphs.map(() => Infinity) };
    });
  }

  /** Takes `count` more steps, or as many as are left. How they are split up changes nothing. */
  advance(count: number): RaceProgress {
    const last = Math.min(this.step + count, this.search.steps);
    const progress: RaceProgress = { step: last, finds: [], tried: [] };
    while (this.step < last) {
      this.step++;
      for (const runner of this.runners) {
        runner.genes = runner.walk.next(this.evaluate(runner, progress)).value;
      }
    }
    return progress;
  }

  /** A find of an earlier race of this search. Throws an InputError if the compiler refuses it now. */
  restore([method, multipliers, step, plan]: KeptFind): Find {
    const allocation = this.allocations.find((each) => each.multipliers === multipliers);
    const solution = allocation?.compileWith(plan);
    if (!solution) throw new InputError('A kept schedule does not fit this search.');
    const cost = solution.schedule.cycles + this.price * multipliers;
    return { ...solution, method, multipliers, step, cost };
  }

  private evaluate({ method, genes, shortest }: Runner, progress: RaceProgress): Fitness {
    const allocation = this.allocations[genes.allocation];
    const { multipliers } = allocation;
    const rent = this.price * multipliers;
    const trial = allocation.place(genes.binding, genes.priority);
    const { cycles } = trial;
    let { length } = trial;
    if (cycles < shortest[genes.allocation]) {
      const solution = allocation.compileLast();
      if (solution) {
        shortest[genes.allocation] = cycles;
        const cost = cycles + rent;
        progress.finds.push({ ...solution, method, multipliers, step: this.step, cost });
      } else {
        length += allocation.bound;
      }
    }
    if (progress.step - this.step < RECENT_STEPS && cycles < Infinity) {
      progress.tried.push({ method, multipliers, cycles });
    }
    return { length, multipliers, cost: length + rent };
  }
}
