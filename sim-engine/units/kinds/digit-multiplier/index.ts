// Least significant digit first: ceil(m / digit) cycles between its reads and its write.
import { isBinaryField, wholeElement, type RequestingKind } from '../../kind';
import { DIGIT, fieldParameters } from '../../parts/binary-field';
import { busTiming } from '../../parts/bus-timing';

/** Its operation number delays its write by up to this, which widens the gap on the bus for another unit. */
const LONGEST_HOLD = 3;

export const digitMultiplier: RequestingKind = {
  type: 'digit-serial',
  label: 'Digit-serial multiplier',
  purpose: 'multiplier',
  module: 'ls_digit_multiplier',
  suits: isBinaryField,
  protocol: 'requests',
  word: wholeElement,
  settings: { digit: DIGIT },
  describe({ field, settings, blueprint, bus }) {
    const digit = settings.digit as number;
    // One of a pair can take an operand off the bus while the other does.
    const listens = blueprint.issue === 'paired';
    return {
      method: `digit-serial, D = ${digit}`,
      parameters: { ...fieldParameters(field), D: digit },
      // A host's command cannot ask for a hold.
      timings: Array.from({ length: bus ? 1 : 1 + LONGEST_HOLD }, (_, hold) =>
        busTiming('mul', 2, Math.ceil(field.bits / digit), listens, hold),
      ),
      opBits: 2,
    };
  },
  cost: ({ M, D }) => ({ luts: [M, M * D], flipFlops: [1, M, D], ns: [1, Math.log2(D)] }),
};
