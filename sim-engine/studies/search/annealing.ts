// Simulated annealing: one individual, which takes a turn for the worse ever less readily.
import type { Random } from '../../base';
import { mutate, randomGenes, type SearchSpace, type Walk } from './genes';

/** The first temperature, as a share of the lower bound. */
const HEAT = 0.04;
const GRAIN = 1024;

/** e^−x, from operations that every engine rounds alike, as it does not Math.exp. */
function boltzmann(x: number): number {
  let factor = Math.max(0, 1 - x / 64);
  for (let i = 0; i < 6; i++) factor *= factor;
  return factor;
}

export function* anneal(space: SearchSpace, random: Random): Walk {
  let genes = randomGenes(space, random);
  let { cost } = yield genes;
  for (let step = 0; ; step++) {
    const left = 1 - step / space.steps;
    const temperature = HEAT * space.scale * left * left * left;
    const next = mutate(space, genes, random).genes;
    const { cost: nextCost } = yield next;
    if (nextCost <= cost || random(GRAIN) < GRAIN * boltzmann((nextCost - cost) / temperature)) {
      [genes, cost] = [next, nextCost];
    }
  }
}
