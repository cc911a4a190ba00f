// Laue and Huss's levels of parallelism (their section 2), from the lowest up.
import { VERIFICATIONS, type ReadyMade } from './comparisons';

export const PARALLELISM_LEVELS = {
  field: {
    name: 'Field',
    what: 'Parts of one field operation run at once.',
    detail:
      'Full-width datapaths, pipelines and Karatsuba’s split. Area buys the most speed here, but ties the hardware to one operand size.',
  },
  group: {
    name: 'Group',
    what: 'Several field operations run at once.',
    detail:
      'Within one point operation, at any operand size. The formulas’ dependencies keep only two or three multipliers busy.',
  },
  scalar: {
    name: 'Scalar multiplication',
    what: 'Several point operations run at once.',
    detail:
      'A ladder’s addition beside its doubling, as in the atomic ladder and in Saqib’s SP and PP. It is often chosen to hide the key.',
  },
  protocol: {
    name: 'Protocol',
    what: 'Whole multiplications k · P run at once.',
    detail:
      'Separate jobs on separate cores raise the throughput. The two multiplications of one verification can share a core, and its result comes sooner.',
  },
};

export type ParallelismLevel = keyof typeof PARALLELISM_LEVELS;

/** By design, as published: how it is parallel at each level that it uses. The sorting is ours. */
export const PARALLELISM: Record<string, Partial<Record<ParallelismLevel, string>>> = {
  'laue-huss': { group: 'Two multipliers and an adder' },
  saqib: {
    field: 'A whole product in a cycle',
    group: 'Two products at once',
  },
  'pontow-1': {},
  'pontow-2': { field: 'Digit times operand in a cycle' },
  'pontow-3': { field: 'Digit times operand in a cycle' },
  'pontow-4': { field: 'Digit times operand in a cycle' },
  'puttmann-accelerator': {
    field: 'Pipelined, full-width Karatsuba',
    group: 'Three kinds of unit at once',
  },
  'puttmann-ncore': {},
  'sasdrich-single': {
    field: '15 limb products in a cycle',
    group: 'Products and sums overlap',
  },
  'sasdrich-multi': {
    field: '15 limb products in a cycle',
    group: 'Products and sums overlap',
    protocol: 'Eleven cores, one divider',
  },
  'pipelined-prime': {
    field: 'A pipelined row of DSP blocks',
    group: 'Products and sums overlap',
  },
};

/** By design: what our programs add at a level that its paper leaves unused, and where to see that. */
export const ADDED_PARALLELISM: Record<
  string,
  Partial<Record<ParallelismLevel, { how: string; shown: ReadyMade }>>
> = {
  'laue-huss': {
    protocol: { how: 'A verification’s two multiplications, side by side', shown: VERIFICATIONS },
  },
};
