import type { Field } from '../../../math';
import type { UnitInsides, Working } from '../../figure';
import { karatsuba, treeLevels } from '../../parts/karatsuba-steps';
import { reduction } from '../../parts/reduction-steps';

/** Everything within one cycle. */
function work(a: bigint, b: bigint, field: Field): Working {
  const root = karatsuba(a, b, field.bits);
  const { steps, result } = reduction(root.product, 2 * field.bits - 1, field, 0);
  return { steps: [...treeLevels(root, [], 0), ...steps], result };
}

export default {
  module: 'ls_parallel_multiplier',
  work,
} satisfies UnitInsides;
