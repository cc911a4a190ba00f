// A sum within one cycle.
import { isBinaryField, type WiredKind } from '../../kind';

export const xorGates: WiredKind = {
  type: 'xor',
  label: 'XOR',
  purpose: 'adder',
  module: 'ls_xor',
  suits: isBinaryField,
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
