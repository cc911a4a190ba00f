// Sums modulo any prime, in 4s + 1 cycles on s words.
import { hasResult, type Access, type Opcode, type Timing } from '../../../model';
import { isPrimeField, type RequestingKind } from '../../kind';
import { access, thePrime } from '../../parts/word-access';

/** One pass up the words forms the sum and the corrected sum; one pass down writes the right one. */
function timingOf(opcode: Opcode, words: number): Timing {
  const binary = opcode === 'add' || opcode === 'sub';
  const writes = hasResult(opcode);
  const decided = 3 * words + 1;
  const latency = decided + (writes ? words : 1);
  const accesses: Access[] = [];
  for (let word = 0; word < words; word++) {
    accesses.push(access(3 * word, 'modulus', word), access(3 * word + 1, 'a', word));
    if (binary) accesses.push(access(3 * word + 2, 'b', word));
  }
  for (let i = 0; writes && i < words; i++) {
    accesses.push(access(decided + i, 'result', words - 1 - i, true));
  }
  const operand = { link: 0, from: 0, to: 3 * words };
  return {
    opcode,
    latency,
    initiationInterval: latency,
    holds: [{ link: 0, from: 0, to: latency }],
    reads: binary ? [operand, operand] : [operand],
    write: writes ? { link: 0, from: decided, to: latency } : undefined,
    accesses,
    stages: [
      { kind: 'compute', from: 0, to: writes ? decided : latency },
      ...(writes ? [{ kind: 'write' as const, from: decided, to: latency }] : []),
    ],
  };
}

export const modularAdder: RequestingKind = {
  type: 'adder',
  label: 'Modular adder',
  purpose: 'adder',
  module: 'ls_modular_adder',
  suits: isPrimeField,
  protocol: 'requests',
  word: 'design',
  describe: ({ field, wordBits, words }) => ({
    method: `mod p, ${wordBits}-bit words`,
    parameters: { WORD: wordBits, WORDS: words },
    timings: (['add', 'sub', 'half', 'copy', 'test'] as const).map((opcode) =>
      timingOf(opcode, words),
    ),
    constants: [thePrime(field)],
  }),
  cost: ({ WORD, WORDS }) => ({
    luts: [1, WORD, Math.log2(WORDS)],
    flipFlops: [1, WORD, Math.log2(WORDS)],
    ns: [1, WORD],
  }),
};
