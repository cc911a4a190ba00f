import type { PublishedFigure, Study } from '../published';
import { saqib } from './design';
import { SAQIB_AREAS } from '../across-papers/areas';
import { EXACT, input, percent, plusOrMinus } from '../across-papers/figures';
import { SAQIB_GAINS } from '../across-papers/gains';

const choice = { design: saqib.id };

const STRATEGIES: [strategy: string, label: string, cycles: number][] = [
  ['ps', 'PS: 2, within each formula', 3],
  ['ss', 'SS: 1 multiplier', 6],
  ['sp', 'SP: 2, addition beside doubling', 4],
  ['pp', 'PP: 4 multipliers', 2],
];

export const SAQIB_STUDY: Study = {
  paper: saqib.paper,
  groups: [
    {
      title: 'Point multiplication',
      where: 'Table V, sections V-B and V-C',
      figures: [
        {
          label: 'Total',
          choice,
          measure: { of: 'run' },
          unit: 'µs',
          published: 59.26,
          tolerance: percent(10),
          headline: 'Total',
          reason:
            'The paper adds up only its ladder and its inversion. Our run also starts the ladder and makes the ten products of the conversion to affine, and its inversion is longer.',
        },
        {
          label: 'Ladder',
          choice,
          measure: { of: 'phase', phase: 'loop' },
          unit: 'cycles',
          published: 573,
          tolerance: plusOrMinus(3),
          reason: 'A step for each of 191 bits, after a cycle that loads the loop’s counter.',
        },
        {
          label: 'Addition and doubling',
          choice,
          measure: { of: 'pass' },
          unit: 'ns',
          published: 300.3,
          reason: 'One ladder step at the paper’s clock.',
        },
        {
          label: 'Inversion',
          choice,
          measure: { of: 'block', block: 'invert' },
          unit: 'cycles',
          published: 19,
          reason:
            'The paper’s count is what 190 squarings would take at ten a cycle. But its chain opens with runs of 1, 1, 2 and 5 squarings and ends with a single one, and each of those takes a cycle too. Our products cost no more: each shares a cycle with the squarings before it.',
        },
      ],
    },
    {
      title: 'Cycles for each scalar bit',
      where: 'Table I',
      figures: STRATEGIES.map(([strategy, label, published]): PublishedFigure => ({
        label,
        choice: { ...choice, parameters: { strategy } },
        measure: { of: 'pass' },
        unit: 'cycles',
        published,
        tolerance: EXACT,
        basis: strategy === 'ps' ? 'assumed' : 'fitted',
        reason:
          strategy === 'ps'
            ? 'The table counts only products. That is all that a step costs on the ports of Tables II and III, since squarers and XORs share the products’ cycles and the loop closes for free.'
            : 'The paper does not build this strategy. We gave it the wires and ports that it needs to meet the table, so the agreement shows only that it can be built.',
      })),
    },
    {
      title: 'Field operations',
      where: 'Section V-B',
      figures: [input('Multiplication', choice, { of: 'latency', opcode: 'mul' }, 1)],
    },
    SAQIB_GAINS,
  ],
  areaGroups: SAQIB_AREAS,
  area: {
    where: 'Table V',
    columns: ['XCV3200E', 'Slices'],
    rows: [
      ['One multiplier', '8,721'],
      ['Addition and doubling', '18,300'],
      ['Squarers of the inversion', '1,312'],
      ['Whole processor', '19,626'],
    ],
    caution:
      'The conclusion gives 18,314 slices for the whole. The table has 26 block RAMs, and the text 24.',
  },
  context: {
    where: 'From Table VI',
    columns: ['Work', 'Field', 'Platform', 'Clock', 'Time'],
    own: 1,
    rows: [
      ['This paper', 'GF(2^191)', 'XCV3200E', '9.99 MHz', '59.26 µs'],
      ['Gura et al. [9]', 'GF(2^193)', 'XCV2000E', '', '187 µs'],
      ['Satoh and Takano [5]', 'GF(2^160)', '0.13 µm ASIC', '510.2 MHz', '190 µs'],
      ['Orlando and Paar [24]', 'GF(2^167)', 'XCV400E', '76.7 MHz', '210 µs'],
      ['Bednara et al. [11]', 'GF(2^191)', 'XCV1000', '50 MHz', '270 µs'],
      ['Ernst et al. [10]', 'GF(2^113)', 'AT94K40', '12 MHz', '1,400 µs'],
      ['Smart [8]', 'GF(2^191)', 'XCV4000XL', '', '11,820 µs'],
    ],
    caution:
      'Fields and devices differ, and the table has no column for area. This design is fixed to one field; that of Satoh and Takano takes any.',
  },
  misprints: [
    {
      where: 'Fig. 7',
      text: 'λ5 is printed as λ4 + X1. It must be the product λ4 · X1, or both coordinates come out wrong.',
    },
    {
      where: 'Fig. 5',
      text: 'Step 4 multiplies by Z3, which is never assigned: the new Z1 of step 2 is meant. Step 3 needs the old Z1, so keep the two products of step 1.',
    },
    {
      where: 'Eq. 13',
      text: 'The first factor appears twice. The second must have the exponent 2^2.',
    },
    {
      where: 'Section IV-D',
      text: 'The count of Itoh and Tsujii’s multiplications must end in − 1, not − 2: the chain of Eq. 14 has 12 steps.',
    },
    {
      where: 'Section V-B',
      text: 'The chain takes the tap after ten squarers 18 times, not 10.',
    },
    {
      where: 'Abstract',
      text: 'A scalar multiplication does not take 22 cycles. The paper’s own 59.26 µs is 592.',
    },
  ],
};
