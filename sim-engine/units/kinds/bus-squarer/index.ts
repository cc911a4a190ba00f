// Squares an element that it fetches from memory.
import { isBinaryField, wholeElement, type RequestingKind } from '../../kind';
import { fieldParameters } from '../../parts/binary-field';
import { busTiming } from '../../parts/bus-timing';

export const busSquarer: RequestingKind = {
  type: 'squarer',
  label: 'Squarer',
  purpose: 'squarer',
  module: 'ls_squarer',
  suits: isBinaryField,
  protocol: 'requests',
  word: wholeElement,
  describe: ({ field }) => ({
    method: 'wires and XORs',
    parameters: fieldParameters(field),
    timings: [busTiming('sqr', 1, 0)],
  }),
  cost: ({ M, TERMS }) => ({ luts: [1, M, M * TERMS], flipFlops: [1, M], ns: [1, TERMS] }),
};
