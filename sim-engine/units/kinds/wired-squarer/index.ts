// A square within one cycle.
import { isBinaryField, type WiredKind } from '../../kind';
import { fieldParameters } from '../../parts/binary-field';

export const wiredSquarer: WiredKind = {
  type: 'squarer',
  label: 'Squarer',
  purpose: 'squarer',
  module: 'ls_square',
  suits: isBinaryField,
  protocol: 'wires',
  wires: ['a', 'writes'],
  describe: ({ field }) => ({
    method: 'wires and XORs',
    parameters: fieldParameters(field),
    abilities: [{ opcode: 'sqr' }],
  }),
  cost: ({ M, TERMS }) => ({ luts: [M, M * TERMS], ns: [1, TERMS] }),
};
