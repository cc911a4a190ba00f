// Prime-field units that stream their operands from memory, a word in each access.
// Each table here describes the module that it names, cycle for cycle.
import { hasResult, type Opcode } from '../model/formula';
import type { Field } from '../math/fields';
import { negatedInverse } from '../math/montgomery';
import type { Access, ReservedSlot, Role, Timing, Unit } from '../model/machine';

export interface WordSerial {
  id: string;
  name: string;
  wordBits: number;
  words: number;
  ports: number[];
}

/** The slots that these units address by themselves. */
export function reservedSlots(field: Field, digitBits: number, sums: number): ReservedSlot[] {
  const inverse = negatedInverse(field.modulus, digitBits);
  return [
    { slot: 0, role: 'modulus', name: 'p', meaning: 'the prime p', value: field.modulus },
    { slot: 1, role: 'inverse', name: "p'", meaning: `−1/p mod 2^${digitBits}`, value: inverse },
    ...Array.from({ length: sums }, (_, i) => ({
      slot: 2 + i,
      role: 'partial' as const,
      name: sums === 1 ? 'sum' : `sum${i + 1}`,
      meaning: 'a multiplier’s running sum',
    })),
  ];
}

function access(offset: number, role: Role, word: number, write = false, round?: number): Access {
  return { offset, link: 0, role, word, write, round };
}

/**
 * Montgomery's product with the two scans finely interleaved, on one word multiplier and one port.
 * It works for 5s² + 9s + 1 cycles on s words, and then idles for `idle` more.
 */
export function montgomeryMultiplier(spec: WordSerial, partialSlot: number, idle: number): Unit {
  const { id, name, wordBits, words, ports } = spec;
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
  const timing: Timing = {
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
  return {
    id,
    name,
    kind: 'multiplier',
    method: `Montgomery, ${wordBits}-bit words`,
    links: [{ id: 'mem', ports }],
    timings: [timing],
    partialSlot,
    rtl: { module: 'ls_montgomery_multiplier', parameters: { WORD: wordBits, WORDS: words } },
  };
}

/** One pass up the words forms the sum and the corrected sum; one pass down writes the right one. */
function adderTiming(opcode: Opcode, words: number): Timing {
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

/** Takes 4s + 1 cycles on s words. The order of its operations is the module's `op_i`. */
export function modularAdder({ id, name, wordBits, words, ports }: WordSerial): Unit {
  const opcodes: Opcode[] = ['add', 'sub', 'half', 'copy', 'test'];
  return {
    id,
    name,
    kind: 'adder',
    method: `mod p, ${wordBits}-bit words`,
    links: [{ id: 'mem', ports }],
    timings: opcodes.map((opcode) => adderTiming(opcode, words)),
    rtl: { module: 'ls_modular_adder', parameters: { WORD: wordBits, WORDS: words } },
  };
}
