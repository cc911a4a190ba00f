// Units for GF(2^255 − 19) on DSP blocks. An element is 15 limbs of 17 bits, and a word of memory
// holds two limbs. Each table here describes the module that it names, cycle for cycle.
import type { Opcode } from '../model/formula';
import type { Access, LinkWindow, Role, Timing, Unit } from '../model/machine';

export const LIMB_WORD_BITS = 34;
export const LIMB_WORDS = 8;

/** The two ports of one RAM. */
export type Ports = [a: number, b: number];

const [LINK_A, LINK_B] = [0, 1];
const burstWindow = (link: number, from: number): LinkWindow => ({
  link,
  from,
  to: from + LIMB_WORDS,
});

function burst(
  { link, from }: LinkWindow,
  role: Role,
  more: Partial<Access> = {},
  downward = false,
): Access[] {
  return Array.from({ length: LIMB_WORDS }, (_, i) => ({
    offset: from + i,
    link,
    role,
    word: downward ? LIMB_WORDS - 1 - i : i,
    write: role === 'result',
    ...more,
  }));
}

const readsOf = (opcode: Opcode): LinkWindow[] =>
  (opcode === 'copy' ? [LINK_A] : [LINK_A, LINK_B]).map((link) => burstWindow(link, 0));

const inOrder = (accesses: Access[]): Access[] => accesses.sort((a, b) => a.offset - b.offset);

/**
 * Reads from `source`, and writes to `target`, back to `source`, or to both. A copy is a product
 * with one. The order of its tables is the module's `op_i`.
 */
export function limbMultiplier(source: Ports, target: number): Unit {
  const [OUT, BACK] = [2, 3];
  const [STORE, LATENCY] = [47, 55];
  const timing = (opcode: Opcode, outputs: number[]): Timing => {
    const reads = readsOf(opcode);
    const writes = outputs.map((link) => burstWindow(link, STORE));
    return {
      opcode,
      latency: LATENCY,
      initiationInterval: 17,
      holds: [...reads, ...writes],
      reads,
      write: writes[0],
      accesses: inOrder([
        ...reads.flatMap((read, i) => (i === 0 ? burst(read, 'a') : burst(read, 'b', {}, true))),
        ...writes.flatMap((write) => burst(write, 'result')),
      ]),
      stages: [
        { kind: 'read', name: 'load', from: 0, to: LIMB_WORDS },
        { kind: 'compute', name: 'multiply', from: LIMB_WORDS, to: 23 },
        { kind: 'compute', name: 'carry', from: 23, to: 39 },
        { kind: 'compute', name: 'reduce', from: 39, to: LATENCY },
      ],
    };
  };
  return {
    id: 'mul',
    name: 'Multiplier',
    kind: 'multiplier',
    method: '15 multiply-accumulators',
    links: [
      { id: 'a', ports: [source[0]] },
      { id: 'b', ports: [source[1]] },
      { id: 'out', ports: [target] },
      { id: 'back', ports: [source[1]] },
    ],
    timings: [
      timing('mul', [OUT]),
      timing('mul', [BACK]),
      timing('mul', [OUT, BACK]),
      timing('copy', [OUT]),
    ],
    rtl: { module: 'ls_limb_multiplier', parameters: {} },
  };
}

/**
 * Writes the sum through one port of a twin RAM and the sum less p through the other, two cycles
 * behind its reads. The order of its tables is the module's `op_i`.
 */
export function twinAdder(source: Ports, target: Ports): Unit {
  const [plain, corrected] = [2, 3].map((link) => burstWindow(link, 2));
  const timings = (['add', 'sub', 'copy'] as const).map((opcode): Timing => {
    const reads = readsOf(opcode);
    return {
      opcode,
      latency: plain.to,
      initiationInterval: plain.to,
      holds: [...reads, plain, corrected],
      reads,
      write: plain,
      accesses: inOrder([
        ...reads.flatMap((read, i) => burst(read, i === 0 ? 'a' : 'b')),
        ...burst(plain, 'result', { candidate: 'plain' }),
        ...burst(corrected, 'result', { candidate: 'corrected' }),
      ]),
      stages: [{ kind: 'compute', from: 0, to: plain.to }],
    };
  });
  return {
    id: 'add',
    name: 'Adder',
    kind: 'adder',
    method: 'the sum beside the reduced sum',
    links: [
      { id: 'a', ports: [source[0]] },
      { id: 'b', ports: [source[1]] },
      { id: 'plain', ports: [target[0]] },
      { id: 'corrected', ports: [target[1]] },
    ],
    timings,
    rtl: { module: 'ls_twin_adder', parameters: {} },
  };
}
