import { expect, it } from 'vitest';
import { shortestChain, splitIntoTaps } from './addition-chain';

const TAPS = [1, 2, 5, 10];

// Each of these is the least number whose shortest chain has so many steps (OEIS A003064).
it.each([1, 2, 3, 5, 7, 11, 19, 29, 47, 71, 127, 191].map((end, steps) => [end, steps]))(
  'reaches %i in %i steps',
  (end, steps) => {
    const chain = shortestChain(end, TAPS);
    expect([chain.length - 1, chain[0], chain.at(-1)]).toEqual([steps, 1, end]);
    chain.slice(1).forEach((sum, i) => expect(chain.slice(0, i + 1)).toContain(sum - chain[i]));
  },
);

it('finds as few passes for m = 191 as the chain of Saqib et al. has', () => {
  const chain = shortestChain(190, TAPS);
  expect(chain.slice(1).flatMap((sum, i) => splitIntoTaps(sum - chain[i], TAPS))).toHaveLength(22);
});

it('splits into the fewest taps, where taking the longest first would not', () => {
  expect(splitIntoTaps(6, [1, 3, 4])).toEqual([3, 3]);
});
