// Karatsuba's three half-size products pass through one array, one in each cycle.
import { isBinaryField, type WiredKind } from '../../kind';
import { fieldParameters, karatsubaTerms } from '../../parts/binary-field';

export const threeCycleMultiplier: WiredKind = {
  type: 'three-cycle',
  label: 'Three-cycle multiplier',
  purpose: 'multiplier',
  module: 'ls_three_cycle_multiplier',
  suits: isBinaryField,
  protocol: 'wires',
  wires: ['a', 'b', 'writes'],
  describe: ({ field }) => ({
    method: `Karatsuba, 3 × ${Math.ceil(field.bits / 2)} bits`,
    parameters: fieldParameters(field),
    abilities: [{ opcode: 'mul', latency: 3 }],
  }),
  cost: ({ M }) => ({
    luts: [...karatsubaTerms(Math.ceil(M / 2)), M],
    flipFlops: [Math.ceil(M / 2)],
    ns: [1, Math.log2(M)],
  }),
};
