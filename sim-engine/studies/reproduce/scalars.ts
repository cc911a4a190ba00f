import { defaultScalar, type Curve } from '../../math';

/** How many scalars a time is averaged over, where it depends on the scalar. */
export const SAMPLE_SIZE = 16;

/** Knuth's MMIX generator. Its low bits repeat soon, so each state gives only its top one. */
const [MULTIPLIER, INCREMENT] = [6364136223846793005n, 1442695040888963407n];

/** Fixed scalars with the top bit set. The first is the default, so a plain link shows its run. */
export function sampleScalars(curve: Curve): bigint[] {
  let state = 1n;
  const draw = (): bigint => {
    let scalar = 1n;
    for (let bit = 1; bit < curve.scalarBits; bit++) {
      state = BigInt.asUintN(64, state * MULTIPLIER + INCREMENT);
      scalar = (scalar << 1n) | (state >> 63n);
    }
    return scalar;
  };
  return [defaultScalar(curve), ...Array.from({ length: SAMPLE_SIZE - 1 }, draw)];
}
