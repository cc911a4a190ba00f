// A sum within one cycle.
import { isBinary, type WiredKind } from '../../kind';

export const xorGates: WiredKind = {
  type: 'xor',
  label: 'XOR',
  purpose: 'adder',
  module: 'ls_xor',
  suits: isBinary,
  protocol: 'wires',
  wires: ['a', 'b', 'writes'],
  prefixes: ['xor', 'add'],
  describe: ({ field }) => ({
    method: `${field.bits} XORs`,
    parameters: { M: field.bits },
    abilities: [{ opcode: 'add' }],
  }),
  cost: ({ M }) => ({ luts: [M], ns: [1] }),
};
