// Tabu search: always to the best of some neighbours, even uphill, but not by a gene just changed.
import type { Random } from '../../base';
import { mutate, randomGenes, type Move, type SearchSpace, type Walk } from './genes';

const NEIGHBOURS = 16;
/** For how many moves a changed gene is left alone. */
const TENURE = 7;

export function* tabuSearch(space: SearchSpace, random: Random): Walk {
  let genes = randomGenes(space, random);
  let record = (yield genes).cost;
  const freeFrom = new Map<string, number>();
  for (let move = 0; ; move++) {
    let best: (Move & { cost: number }) | undefined;
    for (let i = 0; i < NEIGHBOURS; i++) {
      const neighbour = mutate(space, genes, random);
      const { cost } = yield neighbour.genes;
      // Glover's aspiration: a new record is never forbidden.
      const allowed = (freeFrom.get(neighbour.changed) ?? 0) <= move || cost < record;
      if (allowed && (!best || cost < best.cost)) best = { ...neighbour, cost };
    }
    if (!best) continue;
    genes = best.genes;
    record = Math.min(record, best.cost);
    freeFrom.set(best.changed, move + 1 + TENURE);
  }
}
