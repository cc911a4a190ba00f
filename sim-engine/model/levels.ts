// The order in which values pass through chained units within one cycle.
import type { Machine } from './machine';

/**
 * Each unit's level, from 0. A unit stands just before the first that it feeds, the multipliers
 * stand together, and a unit with no result stands first.
 */
export function chainLevels({ units }: Machine): number[] {
  const fromEnd = (multipliers: number): number[] => {
    const distances = units.map(({ purpose }) => (purpose === 'multiplier' ? multipliers : 0));
    for (let unit = units.length - 1; unit >= 0; unit--) {
      for (const { from } of units[unit].links) {
        if (from !== undefined) distances[from] = Math.max(distances[from], distances[unit] + 1);
      }
    }
    return distances;
  };
  const loose = fromEnd(0).filter((_, unit) => units[unit].purpose === 'multiplier');
  const distances = fromEnd(Math.max(0, ...loose));
  const deepest = Math.max(...distances);
  return distances.map((distance, unit) =>
    units[unit].purpose === 'shifter' ? 0 : deepest - distance,
  );
}
