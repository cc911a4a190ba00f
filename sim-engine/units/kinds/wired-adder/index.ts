// A sum, a copy or a test for zero within one cycle.
import { isBinaryField, type WiredKind } from '../../kind';
import { CONTROL_LATENCY } from '../../links/wires';

export const wiredAdder: WiredKind = {
  type: 'adder',
  label: 'XOR, copy and test',
  purpose: 'adder',
  module: 'ls_xor_unit',
  suits: isBinaryField,
  protocol: 'wires',
  wires: ['a', 'b', 'writes'],
  prefixes: ['xor', 'add'],
  describe: ({ field }) => ({
    method: `${field.bits} XORs`,
    parameters: { M: field.bits },
    abilities: [
      { opcode: 'add' },
      { opcode: 'copy' },
      { opcode: 'test', latency: CONTROL_LATENCY },
    ],
  }),
  cost: ({ M }) => ({ luts: [1, M], ns: [1, Math.log2(M)] }),
};
