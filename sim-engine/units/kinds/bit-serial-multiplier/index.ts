// The plain product modulo any prime, one bit of b in each cycle: 4s + n + 2 cycles for n bits in s words.
import type { Timing } from '../../../model';
import { isPrimeField, type RequestingKind } from '../../kind';
import { burst, thePrime } from '../../parts/word-access';

/** It holds its operands, so its port is free while it computes. */
function timingOf(bits: number, words: number): Timing {
  const during = (from: number, to: number): { link: number; from: number; to: number } => ({
    link: 0,
    from,
    to,
  });
  const loaded = 3 * words + 1;
  const computed = loaded + 1 + bits;
  const write = during(computed, computed + words);
  return {
    opcode: 'mul',
    latency: write.to,
    initiationInterval: write.to,
    holds: [during(0, 3 * words), write],
    reads: [during(words, 2 * words), during(2 * words, 3 * words)],
    write,
    accesses: [
      ...(['modulus', 'a', 'b'] as const).flatMap((role, i) => burst(i * words, role, words)),
      ...burst(computed, 'result', words),
    ],
    stages: [
      { kind: 'read', from: 0, to: loaded },
      { kind: 'compute', from: loaded, to: computed },
      { kind: 'write', from: computed, to: write.to },
    ],
  };
}

export const bitSerialMultiplier: RequestingKind = {
  type: 'bit-serial',
  label: 'Bit-serial multiplier',
  purpose: 'multiplier',
  module: 'ls_bit_serial_multiplier',
  suits: isPrimeField,
  protocol: 'requests',
  word: 'design',
  describe: ({ field, wordBits, words }) => ({
    method: 'bit-serial, radix 2',
    parameters: { BITS: field.bits, WORD: wordBits, WORDS: words },
    timings: [timingOf(field.bits, words)],
    constants: [thePrime(field)],
  }),
  cost: ({ BITS, WORD, WORDS }) => ({
    luts: [1, BITS],
    flipFlops: [1, WORD * WORDS, BITS],
    ns: [1, BITS],
  }),
};
