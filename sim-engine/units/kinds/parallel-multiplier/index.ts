// A whole product within one cycle.
import { isBinaryField, type WiredKind } from '../../kind';
import { fieldParameters, karatsubaTerms } from '../../parts/binary-field';

export const parallelMultiplier: WiredKind = {
  type: 'parallel',
  label: 'One-cycle multiplier',
  purpose: 'multiplier',
  module: 'ls_parallel_multiplier',
  suits: isBinaryField,
  protocol: 'wires',
  wires: ['a', 'b', 'writes'],
  describe({ field }) {
    const low = 2 ** Math.floor(Math.log2(field.bits - 1));
    return {
      method: `bit-parallel Karatsuba, ${low} + ${field.bits - low}`,
      parameters: fieldParameters(field),
      abilities: [{ opcode: 'mul' }],
    };
  },
  cost: ({ M }) => ({ luts: [...karatsubaTerms(M), M], ns: [1, Math.log2(M)] }),
};
