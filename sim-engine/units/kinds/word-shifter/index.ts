// Holds the scalar. A load shifts one slot in at the low end, its top word first.
import { describeShifter, tapParameters, type Timing } from '../../../model';
import type { RequestingKind } from '../../kind';
import { access } from '../../parts/word-access';

function timingOf(words: number): Timing {
  const read = { link: 0, from: 0, to: words + 1 };
  // The last word arrives, is stored, and can then steer the jump that ends the instruction.
  const latency = words + 3;
  return {
    opcode: 'load',
    latency,
    initiationInterval: latency,
    holds: [read],
    reads: [read],
    accesses: Array.from({ length: words }, (_, i) => access(1 + i, 'a', words - 1 - i)),
    stages: [
      { kind: 'read', from: 0, to: read.to },
      { kind: 'compute', from: read.to, to: latency },
    ],
  };
}

export const wordShifter: RequestingKind = {
  type: 'shifter',
  label: 'Scalar shifter',
  purpose: 'shifter',
  module: 'ls_shifter',
  suits: () => true,
  protocol: 'requests',
  word: 'memory',
  describe: ({ shifter, wordBits, words }) => ({
    method: describeShifter(shifter),
    parameters: {
      WORD: wordBits,
      WORDS: words,
      ...tapParameters(shifter, wordBits * words),
      CLAMP: shifter.clamp ?? 0,
    },
    timings: [timingOf(words)],
  }),
  cost: ({ BITS }) => ({ luts: [1, BITS], flipFlops: [1, BITS], ns: [1] }),
};
