import type { Field } from '../../../math';
import type { UnitInsides, Working } from '../../figure';
import { PART_NAMES, splitAt, treeLevels, treeStep } from '../../parts/karatsuba-steps';
import { reduction } from '../../parts/reduction-steps';

/** The root's three parts take turns on one array. */
function work(a: bigint, b: bigint, field: Field): Working {
  const half = Math.ceil(field.bits / 2);
  const root = splitAt(a, b, field.bits, half, half);
  const turns = PART_NAMES.flatMap((name, part) =>
    treeLevels(root, [part], part, name[0].toUpperCase() + name.slice(1)).map((step) => ({
      ...step,
      title: `The ${name}’ turn on the array. ${step.title}`,
    })),
  );
  const { steps, result } = reduction(root.product, 2 * field.bits - 1, field, 2);
  const [first, last] = [
    treeStep(root, [], 'split', 0, 0, 'Split'),
    treeStep(root, [], 'join', 0, 2, 'Join'),
  ];
  return { steps: [first, ...turns, last, ...steps], result };
}

export default {
  module: 'ls_three_cycle_multiplier',
  work,
} satisfies UnitInsides;
