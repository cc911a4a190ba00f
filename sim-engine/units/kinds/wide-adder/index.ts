// Sums of whole elements, on one accumulator. The next operation reads while the last one settles.
import type { Opcode, Timing } from '../../../model';
import { isPrimeField, wholeElement, type RequestingKind } from '../../kind';
import { CONTROL_LATENCY } from '../../links/wires';
import { chunksFor, inAndOut, inAndOutFault, transfers } from '../../parts/whole-elements';
import { thePrime } from '../../parts/word-access';

/** The cycle in which an operation's first operand is added. */
const FIRST_SUM = 3;

function timingOf(opcode: Opcode, chunks: number): Timing {
  const binary = opcode === 'add' || opcode === 'sub';
  const ends = FIRST_SUM + 1 + (binary ? 2 * chunks + Number(opcode === 'add') : 0);
  const writes = opcode !== 'test';
  const [latency, interval] = [ends + (writes ? 1 : CONTROL_LATENCY), ends + 1 - FIRST_SUM];
  return {
    opcode,
    latency,
    initiationInterval: interval,
    ...transfers(binary ? { a: 1, b: 2, modulus: 3 } : { a: 1 }, writes ? ends : undefined),
    stages: [
      { kind: 'read', from: 0, to: FIRST_SUM },
      { kind: 'compute', from: FIRST_SUM, to: writes ? ends : latency },
      ...(writes ? [{ kind: 'write' as const, from: ends, to: latency }] : []),
    ],
  };
}

export const wideAdder: RequestingKind = {
  type: 'wide',
  label: 'Wide adder',
  purpose: 'adder',
  module: 'ls_wide_adder',
  suits: isPrimeField,
  protocol: 'requests',
  word: wholeElement,
  wires: ['reads', 'writes'],
  pipelined: true,
  faultOf: inAndOutFault,
  describe(site) {
    const { bits } = site.field;
    const chunks = chunksFor(bits);
    return {
      method: `mod p, all ${bits} bits at once`,
      parameters: { BITS: bits, CHUNKS: chunks },
      links: inAndOut(site),
      timings: (['add', 'sub', 'copy', 'test'] as const).map((opcode) => timingOf(opcode, chunks)),
      constants: [thePrime(site.field)],
    };
  },
  cost: ({ BITS, CHUNKS }) => ({ luts: [1, BITS], flipFlops: [1, BITS], ns: [1, BITS / CHUNKS] }),
};
