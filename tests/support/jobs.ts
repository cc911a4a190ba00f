// Seeded random inputs.
import fc from 'fast-check';
import type { Configuration } from '../../sim-engine/designs/config/configuration';
import { resolveJob } from '../../sim-engine/math/tasks';
import type { Curve } from '../../sim-engine/math/curve';
import type { Job } from '../../sim-engine/math/job';
import { vectorsOf, type Vector } from './vectors';

export const SEED = 20071;

export function jobOf(curve: Curve, { scalar, point }: Pick<Vector, 'scalar' | 'point'>): Job {
  return resolveJob(curve, { scalar, point: point as Configuration['point'] });
}

export function anyScalar({ scalarBits }: Curve): fc.Arbitrary<bigint> {
  return fc.bigInt(0n, (1n << BigInt(scalarBits)) - 1n);
}

/** Its point is one of the vectors' random ones. */
export function anyJob(curve: Curve): fc.Arbitrary<Job> {
  const random = vectorsOf(curve.id).cases.filter(({ name }) => name.startsWith('random'));
  const points = random.map((vector) => jobOf(curve, vector).point);
  return fc.record({ scalar: anyScalar(curve), point: fc.constantFrom(...points) });
}
