import { invertMod } from './fields';

/** x·R mod p, for R = 2^radixBits. */
export function toMontgomery(value: bigint, modulus: bigint, radixBits: number): bigint {
  return (value << BigInt(radixBits)) % modulus;
}

/** −1/p mod 2^digitBits: the factor that makes each round's lowest word zero. */
export function negatedInverse(modulus: bigint, digitBits: number): bigint {
  const radix = 1n << BigInt(digitBits);
  return radix - invertMod(modulus, radix);
}

/** The running sum of a word-serial Montgomery product after 0, 1, … `rounds` words of `b`. */
export function montgomeryRounds(
  a: bigint,
  b: bigint,
  modulus: bigint,
  digitBits: number,
  rounds: number,
): bigint[] {
  const inverse = negatedInverse(modulus, digitBits);
  const shift = BigInt(digitBits);
  const sums = [0n];
  for (let round = 0; round < rounds; round++, b >>= shift) {
    const sum = sums[round] + a * BigInt.asUintN(digitBits, b);
    sums.push((sum + BigInt.asUintN(digitBits, sum * inverse) * modulus) >> shift);
  }
  return sums;
}
