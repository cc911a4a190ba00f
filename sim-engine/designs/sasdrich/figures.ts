import type { Study, Tolerance } from '../published';
import { SASDRICH, sasdrichMulti, sasdrichSingle } from './design';
import { SASDRICH_AREAS } from '../across-papers/areas';
import { input, percent } from '../across-papers/figures';
import { SASDRICH_BESIDE_OPEN_CORE, SASDRICH_GAINS } from '../across-papers/gains';

const choice = { design: sasdrichSingle.id };

const multi = { design: sasdrichMulti.id };

/** The formula allows a step shorter than the paper's, so there is more room below it than above. */
const LADDER: Tolerance = { under: 10, over: 4 };

export const SASDRICH_STUDY: Study = {
  paper: SASDRICH,
  groups: [
    {
      title: 'Single core',
      where: 'Tables 1 and 2, section 5.1',
      figures: [
        {
          label: 'Total',
          choice,
          measure: { of: 'run' },
          unit: 'cycles',
          published: 79400,
          tolerance: percent(10),
          headline: 'Single core',
          basis: 'fitted',
          reason:
            'The paper adds its ladder to its inversion. Ours also loads the scalar and starts the ladder. Of the two parts, only the inversion is fitted.',
        },
        {
          label: 'Ladder',
          choice,
          measure: { of: 'phase', phase: 'loop' },
          unit: 'cycles',
          published: 64770,
          tolerance: LADDER,
          basis: 'assumed',
          reason:
            'We run 255 steps, as the paper’s text does. Its table has 254 × 255 cycles, which is a step short, or a cycle short in each.',
        },
        {
          label: 'Ladder step',
          choice,
          measure: { of: 'pass' },
          unit: 'cycles',
          published: 255,
          tolerance: LADDER,
          repeat: true,
          basis: 'assumed',
          reason:
            'The paper gives neither its schedule nor when its ports are taken. Ours is searched for, with an element crossing a port in 8 cycles. It would hold without the fitted route as well.',
        },
        {
          label: 'Inversion',
          choice,
          measure: { of: 'phase', phase: 'affine' },
          unit: 'cycles',
          published: 14630,
          tolerance: percent(5),
          basis: 'fitted',
          reason:
            'Each of 266 products waits for the last, so the pipeline is no help. Ours writes each straight back to the RAM that feeds the multiplier. We added that route to fit this time, which a detour through the adder would miss.',
        },
        {
          label: 'Throughput',
          choice,
          measure: { of: 'run' },
          unit: 'op/s',
          published: 2531,
          basis: 'fitted',
          reason: 'It follows from the total. The paper’s own total would give 2,519.',
        },
      ],
    },
    {
      title: 'Eleven cores',
      where: 'Tables 1 and 2, section 6.1',
      figures: [
        {
          label: 'Latency: 34,052 cycles at 100 MHz',
          choice: multi,
          measure: { of: 'run' },
          unit: 'µs',
          published: 340.52,
          tolerance: percent(10),
          headline: 'Eleven cores',
          basis: 'assumed',
          reason:
            'The paper adds its ladder to its division, whose time is an input. Ours has a longer ladder, and also loads the core, unloads it and crosses between the clocks.',
        },
        {
          label: 'Throughput, as the text has it',
          choice: multi,
          measure: { of: 'throughput' },
          unit: 'op/s',
          published: 32000,
          tolerance: { under: 0, over: 10 },
          basis: 'assumed',
          reason:
            'The text says more than this. Its own latency gives 32,304 if a core waits for its division; ours takes a new job as soon as the divider has the old one.',
        },
        {
          label: 'Throughput, as Table 2 has it',
          choice: multi,
          measure: { of: 'throughput' },
          unit: 'op/s',
          published: 21686,
          reason:
            'This contradicts the paper’s own text and Table 1. It would be the throughput of about seven cores.',
        },
        {
          ...input('Division: 1,667 cycles at 100 MHz', multi, { of: 'division' }, 16.67),
          unit: 'µs',
          tolerance: percent(0.001),
        },
        {
          label: 'Cores that saturate the divider',
          choice: multi,
          measure: { of: 'saturation' },
          unit: '',
          basis: 'assumed',
          reason:
            'The paper says that there is such a limit, but its FPGA is full before it. It lies where one ladder lasts as long as that many divisions.',
        },
      ],
    },
    {
      title: 'Field operations',
      where: 'Section 5.1',
      figures: [
        input('Multiplication', choice, { of: 'latency', opcode: 'mul' }, 55),
        input('From one product to the next', choice, { of: 'interval', opcode: 'mul' }, 17),
        input('Addition', choice, { of: 'latency', opcode: 'add' }, 10),
      ],
    },
    SASDRICH_GAINS,
    SASDRICH_BESIDE_OPEN_CORE,
  ],
  areaGroups: SASDRICH_AREAS,
  area: {
    where: 'Table 1',
    columns: ['Zynq 7020', 'Slices', 'LUTs', 'Flip-flops', 'DSPs', 'Block RAMs'],
    rows: [
      ['One core', '1,029', '2,783', '3,592', '20', '2'],
      ['Eleven cores', '11,277', '34,009', '43,875', '220', '22'],
    ],
  },
  context: {
    where: 'From Table 2',
    columns: ['Work', 'Field', 'Platform', 'Slices', 'Clock', 'op/s'],
    own: 2,
    rows: [
      ['One core', '2^255 − 19', 'Zynq 7020', '1,029', '200 MHz', '2,531'],
      ['Eleven cores', '2^255 − 19', 'Zynq 7020', '11,277', '100 MHz', '21,686'],
      ['Güneysu and Paar [7]', 'NIST P-256', 'Virtex-4', '1,715', '490 MHz', '2,020'],
      ['McIvor et al. [10]', 'Any 256-bit prime', 'Virtex-II Pro', '15,755', '39.5 MHz', '260'],
      ['Software, eBATS [5]', '2^255 − 19', 'Intel Core i3', '', '2.1 GHz', '10,810'],
      ['Software, eBATS [5]', '2^255 − 19', 'AMD FX-4170', '', '4.2 GHz', '14,285'],
    ],
    caution:
      'The FPGAs are of three generations, whose slices are not alike, and a design for any prime cannot use a special reduction. The figure for eleven cores contradicts the text: see the misprints.',
  },
  misprints: [
    {
      where: 'Section 3.1, doubling',
      text: 'The formula for z2 has u², but there is no u. It must be x²; taking u as the input coordinate fails.',
    },
    {
      where: 'Section 3.1, addition',
      text: 'Both formulas lack a square. They must be x3 = 4(xx′ − zz′)² and z3 = 4(xz′ − zx′)² · x1.',
    },
    {
      where: 'Table 1',
      text: 'The 64,770 cycles are labelled as one step’s, but are the whole ladder’s. 255 steps of 255 cycles would be 65,025.',
    },
    {
      where: 'Table 2',
      text: 'Eleven cores are given 21,686 operations a second. Table 1’s cycles give 32,304, in line with the text.',
    },
  ],
};
