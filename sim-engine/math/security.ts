import type { Curve } from './curve';
import { bitLength } from './integers';

/** Curves of one level differ by a few bits: P-224 gives 112, and B-233 gives 116. */
export const SAME_LEVEL_BITS = 5;

/** Pollard's rho takes about the square root of the group's order. */
export function securityBits({ order, scalarBits }: Curve): number {
  return Math.floor((order ? bitLength(order) : scalarBits) / 2);
}
