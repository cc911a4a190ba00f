// Montgomery's product with the two scans finely interleaved, on one word multiplier and one port.
import { negatedInverse } from '../../../math';
import type { Timing } from '../../../model';
import { isPrimeField, type RequestingKind } from '../../kind';
import { access, thePrime } from '../../parts/word-access';

/** A DSP48E1 multiplies 24 by 17 unsigned bits. */
const dspsFor = (bits: number): number => Math.ceil(bits / 24) * Math.ceil(bits / 17);

/** It works for 5s² + 9s + 1 cycles on s words, and then idles for `idle` more. */
function timingOf(words: number, idle: number): Timing {
  const accesses = [access(0, 'inverse', 0)];
  let t = 1;
  for (let round = 0; round < words; round++) {
    const readSum = (offset: number, word: number): void => {
      if (round > 0) accesses.push(access(offset, 'partial', word, false, round));
    };
    accesses.push(access(t, 'b', round), access(t + 1, 'a', 0));
    readSum(t + 2, 0);
    t += 5;
    for (let word = 0; word < words; word++, t += 5) {
      accesses.push(access(t, 'a', word));
      readSum(t + 1, word);
      accesses.push(access(t + 2, 'modulus', word));
      if (word > 0) accesses.push(access(t + 4, 'partial', word - 1, true, round + 1));
    }
    accesses.push(access(t++, 'partial', words - 1, true, round + 1));
  }
  const scanned = t;
  for (let word = 0; word < words; word++, t += 3) {
    accesses.push(
      access(t, 'partial', word, false, words),
      access(t + 1, 'modulus', word),
      access(t + 2, 'result', word, true),
    );
  }
  const operand = { link: 0, from: 0, to: scanned };
  return {
    opcode: 'mul',
    latency: t + idle,
    initiationInterval: t + idle,
    holds: [{ link: 0, from: 0, to: t }],
    reads: [operand, operand],
    write: { link: 0, from: scanned, to: t },
    accesses,
    stages: [
      { kind: 'compute', from: 0, to: scanned },
      { kind: 'write', from: scanned, to: t },
      { kind: 'idle', from: t, to: t + idle },
    ],
  };
}

export const montgomeryMultiplier: RequestingKind = {
  type: 'montgomery',
  label: 'Montgomery multiplier',
  purpose: 'multiplier',
  module: 'ls_montgomery_multiplier',
  suits: isPrimeField,
  protocol: 'requests',
  word: 'design',
  describe: ({ field, plan, wordBits, words }) => ({
    method: `Montgomery, ${wordBits}-bit words`,
    parameters: { WORD: wordBits, WORDS: words },
    timings: [timingOf(words, plan.idle ?? 0)],
    montgomeryBits: wordBits * words,
    idles: true,
    constants: [
      thePrime(field),
      {
        role: 'inverse',
        name: "p'",
        meaning: `−1/p mod 2^${wordBits}`,
        value: negatedInverse(field.modulus, wordBits),
      },
    ],
  }),
  dspProducts: ({ WORD }) => [[WORD, WORD]],
  cost: ({ WORD, WORDS }) => ({
    luts: [1, WORD, WORD * WORD, Math.log2(WORDS)],
    flipFlops: [1, WORD, Math.log2(WORDS)],
    dsps: [dspsFor(WORD)],
    ns: [1, WORD, dspsFor(WORD) - 1],
  }),
};
