// Addition chains for Itoh and Tsujii's inversion, in which each term is the last plus an earlier one.

/** The fewest taps that add up to `count`, longest first. One of the taps must be 1. */
export function splitIntoTaps(count: number, taps: number[]): number[] {
  const best: number[][] = [[]];
  for (let n = 1; n <= count; n++) {
    const ways = taps.filter((tap) => tap <= n).map((tap) => [tap, ...best[n - tap]]);
    best[n] = ways.reduce((a, b) => (b.length < a.length ? b : a));
  }
  return best[count].sort((a, b) => b - a);
}

/** Of the shortest chains from 1 to `end`, one whose squarings take the fewest passes through `taps`. */
export function shortestChain(end: number, taps: number[]): number[] {
  const known: number[] = [];
  const passesFor = (count: number): number => (known[count] ??= splitIntoTaps(count, taps).length);
  const longestTap = Math.max(...taps);
  const chain = [1];
  let best = { chain, passes: Infinity };
  const extend = (stepsLeft: number, passes: number): void => {
    const last = chain.at(-1)!;
    if (last * 2 ** stepsLeft < end || passes + (end - last) / longestTap >= best.passes) return;
    if (last === end) return void (best = { chain: [...chain], passes });
    for (let i = chain.length - 1; i >= 0; i--) {
      if (last + chain[i] > end) continue;
      chain.push(last + chain[i]);
      extend(stepsLeft - 1, passes + passesFor(chain[i]));
      chain.pop();
    }
  };
  for (let steps = 0; best.passes === Infinity; steps++) extend(steps, 0);
  return best.chain;
}

/** The chain that the bits of `end` give: double for each, and add one where it is set. */
export function binaryChain(end: number): number[] {
  const chain = [1];
  for (const bit of end.toString(2).slice(1)) {
    chain.push(2 * chain.at(-1)!);
    if (bit === '1') chain.push(chain.at(-1)! + 1);
  }
  return chain;
}
