// Adds, copies and tests elements that it fetches from memory.
import { isBinaryField, wholeElement, type RequestingKind } from '../../kind';
import { busTiming } from '../../parts/bus-timing';

export const busAdder: RequestingKind = {
  type: 'adder',
  label: 'Adder',
  purpose: 'adder',
  module: 'ls_binary_adder',
  suits: isBinaryField,
  protocol: 'requests',
  word: wholeElement,
  describe: ({ field }) => ({
    method: `${field.bits} XORs`,
    parameters: { M: field.bits },
    timings: [busTiming('add', 2, 0), busTiming('copy', 1, 0), busTiming('test', 1, 2)],
  }),
  cost: ({ M }) => ({ luts: [1, M], flipFlops: [1, M], ns: [1, Math.log2(M)] }),
};
