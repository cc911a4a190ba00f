// Holds the scalar, and takes a whole slot of it at once.
import { describeShifter, tapParameters } from '../../../model';
import { isBinaryField, type WiredKind } from '../../kind';
import { CONTROL_LATENCY } from '../../links/wires';

export const wideShifter: WiredKind = {
  type: 'shifter',
  label: 'Scalar shifter',
  purpose: 'shifter',
  module: 'ls_wide_shifter',
  suits: isBinaryField,
  protocol: 'wires',
  wires: ['a'],
  describe: ({ field, shifter }) => ({
    method: describeShifter(shifter),
    parameters: { WORD: field.bits, ...tapParameters(shifter, field.bits) },
    abilities: [{ opcode: 'load', latency: CONTROL_LATENCY }],
  }),
  cost: ({ BITS }) => ({ luts: [1, BITS], flipFlops: [BITS], ns: [1] }),
};
