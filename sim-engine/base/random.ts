/** Gives a whole number below its argument. */
export type Random = (limit: number) => number;

/** A Weyl sequence through MurmurHash3's finaliser, so that neighbouring seeds share nothing. */
export function seededRandom(seed: number): Random {
  const mix = (x: number): number => {
    x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
    x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
    return (x ^ (x >>> 16)) >>> 0;
  };
  let state = mix(seed);
  return (limit) => mix((state = (state + 0x9e3779b9) | 0)) % limit;
}

export function shuffled<T>(items: T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = random(i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
