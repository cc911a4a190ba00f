import { bitLength } from './integers';

/** GF(p), or GF(2^m) with `modulus` the reduction polynomial, its x^m term included. */
export interface Field {
  kind: 'prime' | 'binary';
  bits: number;
  modulus: bigint;
}

export function mod(value: bigint, modulus: bigint): bigint {
  const rest = value % modulus;
  return rest < 0n ? rest + modulus : rest;
}

/** Extended Euclid; `value` and `modulus` must be coprime. */
export function invertMod(value: bigint, modulus: bigint): bigint {
  let [r0, r1, t0, t1] = [modulus, mod(value, modulus), 0n, 1n];
  while (r1 !== 0n) {
    const q = r0 / r1;
    [r0, r1, t0, t1] = [r1, r0 - q * r1, t1, t0 - q * t1];
  }
  return mod(t0, modulus);
}

/** The product in GF(2^m), by shift and add. */
export function multiplyPolynomials(a: bigint, b: bigint, field: Field): bigint {
  const top = 1n << BigInt(field.bits);
  let product = 0n;
  for (const bit of b.toString(2)) {
    product <<= 1n;
    if (product >= top) product ^= field.modulus;
    if (bit === '1') product ^= a;
  }
  return product;
}

/** The inverse of a non-zero element of GF(2^m), by the extended Euclidean algorithm. */
export function invertPolynomial(value: bigint, field: Field): bigint {
  let [u, v, g, h] = [value, field.modulus, 1n, 0n];
  let [uBits, vBits] = [bitLength(u), field.bits + 1];
  while (uBits > 1) {
    if (uBits < vBits) [u, v, g, h, uBits, vBits] = [v, u, h, g, vBits, uBits];
    const shift = BigInt(uBits - vBits);
    u ^= v << shift;
    g ^= h << shift;
    while (uBits > 0 && u >> BigInt(uBits - 1) === 0n) uBits--;
  }
  return g;
}

/** The exponents of the reduction polynomial below x^m, highest first. */
export function lowTerms(field: Field): number[] {
  const ones = [...field.modulus.toString(2).matchAll(/1/g)];
  return ones.slice(1).map(({ index }) => field.bits - index);
}

/** "GF(p), 160 bits" or "GF(2^167)". */
export function describeField(field: Field): string {
  return field.kind === 'prime' ? `GF(p), ${field.bits} bits` : `GF(2^${field.bits})`;
}

/** The polynomials E and O for which `value` is E² + x·O². */
function halvesOf(value: bigint): bigint[] {
  const bits = [...value.toString(2)].reverse();
  return [0, 1].map((parity) => {
    const half = bits.filter((_, i) => i % 2 === parity);
    return BigInt(`0b0${half.reverse().join('')}`);
  });
}

/** It is E + √x·O. The modulus is zero in the field, so its own halves give √x = E / O. */
export function squareRootPolynomial(value: bigint, field: Field): bigint {
  const [even, odd] = halvesOf(value);
  const [above, below] = halvesOf(field.modulus);
  const rootOfX = multiplyPolynomials(above, invertPolynomial(below, field), field);
  return even ^ multiplyPolynomials(rootOfX, odd, field);
}

/** A z with z² + z = `value` in GF(2^m), if there is one. The map is linear, so elimination finds it. */
export function solveQuadratic(value: bigint, field: Field): bigint | undefined {
  type Row = [image: bigint, z: bigint];
  const pivots = new Map<number, Row>();
  const eliminate = ([image, z]: Row): Row => {
    for (let pivot; (pivot = pivots.get(bitLength(image)));)
      [image, z] = [image ^ pivot[0], z ^ pivot[1]];
    return [image, z];
  };
  for (let z = 2n; bitLength(z) <= field.bits; z <<= 1n) {
    const row = eliminate([multiplyPolynomials(z, z, field) ^ z, z]);
    pivots.set(bitLength(row[0]), row);
  }
  const [rest, root] = eliminate([value, 0n]);
  return rest === 0n ? root : undefined;
}
