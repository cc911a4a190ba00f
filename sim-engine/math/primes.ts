// Whether a modulus makes a field.
import { operationsIn } from './arithmetic';
import { bitLength } from './integers';

const SMALL_PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53].map(BigInt);

/** Miller and Rabin's test. Its bases settle any number below 2^81, and leave a chance of 4^−16 above. */
export function isPrime(n: bigint): boolean {
  if (n < 2n || SMALL_PRIMES.some((prime) => n % prime === 0n)) return SMALL_PRIMES.includes(n);
  const { mul, power } = operationsIn({ kind: 'prime', bits: bitLength(n), modulus: n });
  let [odd, twos] = [n - 1n, 0];
  for (; odd % 2n === 0n; odd /= 2n) twos++;
  return SMALL_PRIMES.every((base) => {
    let value = power(base, odd);
    if (value === 1n) return true;
    for (let i = 1; i < twos && value !== n - 1n; i++) value = mul(value, value);
    return value === n - 1n;
  });
}

function commonFactor(a: bigint, b: bigint): bigint {
  while (b !== 0n) {
    const shift = bitLength(a) - bitLength(b);
    [a, b] = shift < 0 ? [b, a] : [a ^ (b << BigInt(shift)), b];
  }
  return a;
}

/** Rabin's test over GF(2): x^(2^m) is x, and no smaller subfield holds a root. */
export function isIrreducible(modulus: bigint): boolean {
  const bits = bitLength(modulus) - 1;
  const { mul } = operationsIn({ kind: 'binary', bits, modulus });
  const x = 2n;
  let power = x;
  for (let degree = 1; degree < bits; degree++) {
    power = mul(power, power);
    if (bits % degree === 0 && commonFactor(modulus, power ^ x) !== 1n) return false;
  }
  return mul(power, power) === x;
}
