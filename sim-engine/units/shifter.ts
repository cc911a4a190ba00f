import type { Machine, Unit } from '../model/machine';

/** Holds the scalar. A load shifts one slot in at the low end, its top word first. */
export function scalarShifter(
  { wordBits, words, shifter }: Pick<Machine, 'wordBits' | 'words' | 'shifter'>,
  ports: number[],
): Unit {
  const read = { link: 0, from: 0, to: words + 1 };
  // The last word arrives, is stored, and can then steer the jump that ends the instruction.
  const latency = words + 3;
  return {
    id: 'shifter',
    name: 'Shifter',
    kind: 'shifter',
    method: `${shifter.bits} bits${shifter.clamp ? ', clamps' : ''}`,
    links: [{ id: 'mem', ports }],
    timings: [
      {
        opcode: 'load',
        latency,
        initiationInterval: latency,
        holds: [read],
        reads: [read],
        accesses: Array.from({ length: words }, (_, i) => ({
          offset: 1 + i,
          link: 0,
          role: 'a',
          word: words - 1 - i,
          write: false,
        })),
        stages: [
          { kind: 'read', from: 0, to: read.to },
          { kind: 'compute', from: read.to, to: latency },
        ],
      },
    ],
    rtl: {
      module: 'ls_shifter',
      parameters: {
        WORD: wordBits,
        WORDS: words,
        BITS: shifter.bits,
        TEETH: shifter.teeth,
        CLAMP: shifter.clamp ?? 0,
      },
    },
  };
}
