// What the finds of a race come to.
import type { Find, Method } from './race';

const least = (finds: Find[], key: (find: Find) => number): Find | undefined =>
  finds.toSorted((a, b) => key(a) - key(b))[0];

/** On so many multipliers, by one method or by any. Of equals, the first that was found. */
export function shortestOf(finds: Find[], multipliers: number, method?: Method): Find | undefined {
  return least(
    finds.filter((find) => find.multipliers === multipliers && (!method || find.method === method)),
    ({ schedule }) => schedule.cycles,
  );
}

/** The genetic algorithm answers with its Pareto front; the others with their one cheapest. */
export function answerOf(finds: Find[], method: Method): Find[] {
  const own = finds.filter((find) => find.method === method);
  if (method !== 'genetic') return own.length > 0 ? [least(own, ({ cost }) => cost)!] : [];
  const beats = (a: Find, b: Find): boolean =>
    a !== b && a.multipliers <= b.multipliers && a.schedule.cycles <= b.schedule.cycles;
  return own
    .filter((find) => !own.some((other) => beats(other, find)))
    .sort((a, b) => a.multipliers - b.multipliers);
}
