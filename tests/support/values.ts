import { randomBits } from '../../sim-engine/studies/leakage/device';

/** Uniform bits seldom make a long carry, an equality or a small shift. */
export function anyValue(bits: number, random): bigint {
  const some = BigInt(1 + random(bits));
  const kinds = [
    () => randomBits(bits, random),
    () => randomBits(Number(some), random),
    () => -randomBits(Number(some), random),
    () => BigInt(random(2 * bits)),
    () => (1n << some) - BigInt(random(3)),
    () => -(1n << some) + BigInt(random(2)),
    () => BigInt(random(4) - 1),
  ];
  return BigInt.asUintN(bits, kinds[random(kinds.length)]());
}
