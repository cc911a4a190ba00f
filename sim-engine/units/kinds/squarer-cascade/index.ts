// Squarers in a row, with a result to be had after each number of them in `taps`.
import { isBinaryField, type WiredKind } from '../../kind';
import { fieldParameters } from '../../parts/binary-field';

export const squarerCascade: WiredKind = {
  type: 'cascade',
  label: 'Cascade of squarers',
  purpose: 'squarer',
  module: 'ls_square_cascade',
  suits: isBinaryField,
  protocol: 'wires',
  wires: ['a', 'writes'],
  prefixes: ['cascade'],
  settings: { taps: { range: () => [1, 32], usual: () => [1, 2, 4], list: { longest: 6 } } },
  describe({ field, settings }) {
    const taps = settings.taps as number[];
    return {
      method: `${taps.at(-1)} squarers, tapped at ${taps.join(', ')}`,
      parameters: { ...fieldParameters(field), TAPS: taps.length, DEPTHS: taps.toReversed() },
      abilities: taps.map((tap) => ({ opcode: 'sqr', squarings: tap > 1 ? tap : undefined })),
    };
  },
  cost: ({ M, TERMS, TAPS, DEPTHS }) => ({
    luts: [M * DEPTHS, M * DEPTHS * TERMS, M * Math.ceil(TAPS / 4)],
    ns: [1, DEPTHS],
  }),
};
