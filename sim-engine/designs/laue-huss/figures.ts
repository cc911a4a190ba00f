import type { Choice } from '../config/configuration';
import type { Values } from '../design';
import { laueHuss } from './design';
import type { PublishedFigure, Study } from '../published';
import { LAUE_HUSS_AREAS } from '../across-papers/areas';
import { EXACT, input, percent, plusOrMinus } from '../across-papers/figures';
import { LAUE_HUSS_GAINS } from '../across-papers/gains';

const USAGE_POINTS = 3;

const choice = (parameters: Values = {}): Choice => ({ design: laueHuss.id, parameters });

const WITHOUT_TABLE = {
  unit: 'ms',
  published: 6.282,
  tolerance: percent(10),
  basis: 'fitted',
  reason:
    'A doubling and an addition for each column of the comb, then an inversion. The paper names no method for that. We took the plain Fermat inversion because it fits the paper’s share, and one by an addition chain would miss this time.',
} as const;

const TIMES: PublishedFigure[] = [
  {
    label: 'Without precomputation',
    choice: choice(),
    measure: { of: 'run', without: ['precompute'] },
    headline: 'Without precomputation',
    ...WITHOUT_TABLE,
  },
  {
    label: 'Again, with the table kept',
    choice: choice({ table: 'kept' }),
    measure: { of: 'run' },
    repeat: true,
    ...WITHOUT_TABLE,
  },
  {
    label: 'Precomputation',
    choice: choice(),
    measure: { of: 'phase', phase: 'precompute' },
    unit: 'ms',
    published: 6.434,
    reason:
      'Our table costs a doubling for two bits in three, and six additions, and stays in Jacobian coordinates. The paper does not say how it builds its own, so the rest of its time is unaccounted for.',
  },
  {
    label: 'Both together',
    choice: choice(),
    measure: { of: 'run' },
    unit: 'ms',
    published: 12.716,
    basis: 'fitted',
    reason: 'The gap is the precomputation’s.',
  },
  {
    label: 'Inversion’s share',
    choice: choice(),
    measure: { of: 'phase', phase: 'affine' },
    unit: '%',
    published: 15,
    basis: 'fitted',
    reason: 'Our whole is shorter, and our share includes the few products after the inversion.',
  },
];

/** The paper rounds its percentages, and marks each as approximate. */
function ieee(block: string, multipliers: number, usage: number, depth: number): PublishedFigure[] {
  const shared = {
    choice: choice({ multipliers }),
    reason:
      'The formulas’ dependencies fix how many products run in a row. The multipliers also wait for the additions and copies that no product hides; our search places those, and the paper’s percentages are approximate.',
  };
  return [
    {
      label: `${multipliers} multipliers: usage`,
      measure: { of: 'usage', block },
      unit: '%',
      published: usage,
      tolerance: plusOrMinus(USAGE_POINTS),
      ...shared,
    },
    {
      label: `${multipliers} multipliers: products in a row`,
      measure: { of: 'depth', block },
      unit: '',
      published: depth,
      tolerance: EXACT,
      ...shared,
    },
  ];
}

/** A row of Table 4. `beaten` names what our schedule does better than the tolerance allows. */
function ladder(
  values: Values,
  [usage, depth, exposed]: number[],
  reason: string,
  beaten: ('usage' | 'depth')[] = [],
): PublishedFigure[] {
  const name = values.issue === 'simd' ? 'SIMD' : `${values.multipliers} multipliers`;
  const shared = { choice: choice({ algorithm: 'atomic-ladder', ...values }), reason };
  return [
    {
      label: `${name}: usage`,
      measure: { of: 'usage', block: 'step' },
      unit: '%',
      published: usage,
      tolerance: plusOrMinus(USAGE_POINTS),
      knownMiss: beaten.includes('usage'),
      ...shared,
    },
    {
      label: `${name}: products in a row`,
      measure: { of: 'depth', block: 'step' },
      unit: '',
      published: depth,
      tolerance: EXACT,
      knownMiss: beaten.includes('depth'),
      ...shared,
    },
    {
      label: `${name}: additions not hidden`,
      measure: { of: 'exposed', block: 'step' },
      unit: '',
      published: exposed,
      ...shared,
    },
  ];
}

const SHARED_OUT =
  'The step’s 19 products are shared out as evenly as they can be, and the adder works beside them for nearly all of its time.';

export const LAUE_HUSS_STUDY: Study = {
  paper: laueHuss.paper,
  groups: [
    { title: 'Point multiplication', where: 'Table 3, section 4.4', figures: TIMES },
    {
      title: 'Point doubling',
      where: 'Section 4.3',
      figures: [
        ...ieee('double', 2, 95, 5),
        {
          label: 'Speed-up from a third multiplier',
          choice: choice({ multipliers: 3 }),
          against: choice(),
          measure: { of: 'block', block: 'double' },
          unit: '×',
          published: 1,
          tolerance: EXACT,
          reason: 'Two already keep up with the longest chain of products.',
        },
      ],
    },
    {
      title: 'Point addition',
      where: 'Table 2',
      figures: [...ieee('add', 2, 98, 8), ...ieee('add', 3, 82, 6), ...ieee('add', 4, 74, 5)],
    },
    {
      title: 'Atomic ladder step',
      where: 'Table 4',
      figures: [
        ...ladder(
          { issue: 'simd' },
          [90, 10, 8],
          'Both units multiply or both add, so no addition hides behind a product. Our search pairs the operations afresh.',
        ),
        ...ladder({ multipliers: 2 }, [94, 10, 1], SHARED_OUT),
        ...ladder({ multipliers: 3 }, [90, 7, 1], SHARED_OUT),
        ...ladder(
          { multipliers: 4 },
          [89, 5, 5],
          'Our schedule is not the paper’s: our search hides more of the additions than its genetic algorithm did.',
          ['usage'],
        ),
        ...ladder(
          { multipliers: 5 },
          [75, 5, 1],
          'Five multipliers can make 19 products in fewer rounds than the paper’s search found. That exposes more additions, but they cost less than the round that it saves.',
          ['usage', 'depth'],
        ),
      ],
    },
    {
      title: 'Field operations at 160 bits',
      where: 'Section 4.2',
      figures: [
        input('Multiplication', choice(), { of: 'latency', opcode: 'mul' }, 598),
        input('Addition', choice(), { of: 'latency', opcode: 'add' }, 41),
      ],
    },
    LAUE_HUSS_GAINS,
  ],
  areaGroups: LAUE_HUSS_AREAS,
  area: {
    where: 'Table 3',
    columns: ['Virtex-II Pro', 'Slices', 'LUTs', 'Flip-flops', 'Block RAMs'],
    rows: [['2 multipliers', '1,806', '3,015', '1,128', '3']],
  },
  context: {
    where: 'Table 3',
    columns: ['Work', 'Field', 'LUTs', 'Slices', 'Block RAMs', 'Period', 'Time'],
    own: 1,
    rows: [
      ['This paper', 'GF(p), 160 bits', '3,015', '1,806', '3', '9.898 ns', '12.716 ms'],
      ['Örs et al. [2]', 'GF(p), 160 bits', '11,227', '', '', '10.952 ns', '14.414 ms'],
      ['Orlando and Paar [30]', 'GF(p), 192 bits', '11,416', '', '35', '25 ns', '3 ms, estimated'],
      ['Saqib et al. [6]', 'GF(2^191)', '', '18,314', '24', '100.1 ns', '114.71 µs'],
    ],
    caution:
      'The other three have full-width datapaths and aim at speed alone. The last works in a binary field, which has no carries, and is a Hessian-curve design: not the ladder of Saqib et al. that is simulated here.',
  },
  misprints: [
    {
      where: 'Section 4.3',
      text: 'The 10 multiplications with a longest path of 5 are said to be the addition’s. They are the doubling’s; the addition has 16.',
    },
    {
      where: 'Algorithm 1, line 1',
      text: 'R2 and R3 must be loaded with the X and Z of Q; our copy has the subscript O. Operations 1 to 33 are right as printed.',
    },
  ],
};
