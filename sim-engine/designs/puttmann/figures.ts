import type { Values } from '../design';
import type { PublishedFigure, Study } from '../published';
import { PUTTMANN, puttmannAccelerator } from './accelerator';
import { ISES, puttmannNCore } from './n-core';
import { PUTTMANN_AREAS } from '../across-papers/areas';
import { input, percent } from '../across-papers/figures';
import { PUTTMANN_GAINS } from '../across-papers/gains';

const choice = { design: puttmannAccelerator.id };

const WHOLE_RUN = {
  measure: { of: 'run' },
  unit: 'µs',
  tolerance: percent(10),
  basis: 'fitted',
  reason:
    'The multiplier sets the pace: six products for each bit, with the squarings and sums hidden behind them. The paper gives its latency but not how often it accepts a product. We chose every third cycle to fit this time, so the agreement shows only that such a machine is possible.',
} as const;

/** Table 2, by `ise`. */
const NCORE_MS = [57.59, 50.92, 26.42, 20.19];

const nCore = (ise: number, more?: Values): PublishedFigure['choice'] => ({
  design: puttmannNCore.id,
  parameters: { ise, ...more },
});

const KARATSUBA = { multiplication: 'karatsuba' };

const NCORE_TIMES = NCORE_MS.map((published, ise): PublishedFigure => ({
  label: ise ? ISES[ise].label : 'No extension',
  choice: nCore(ise),
  measure: { of: 'run' },
  unit: 'ms',
  published,
  tolerance: percent(25),
  knownMiss: true,
  headline: ise === 0 ? 'N-Core' : undefined,
  basis: 'assumed',
  reason:
    'The four come in the paper’s order, but ours are far faster. The paper gives neither its instruction set nor its code, so ours are stand-ins, and we do not pad them. The first two multiply by a comb, where the paper describes only Karatsuba’s method; the next table tests how much that explains.',
}));

const WITH_KARATSUBA = NCORE_TIMES.slice(0, 2).map((comb, ise) => ({
  comb,
  name: ise ? 'ISE1' : 'No extension',
  choice: nCore(ise, KARATSUBA),
}));

const SPEED_UP_REASONS = [
  'The fused instructions shorten the shifts and the look-ups’ addresses. They leave the comb’s loads and XORs, which are most of its time.',
  'Karatsuba’s method on a bit-serial product, against a comb. MULGF2’s own cycles are about half of our time and no code can shorten them, so tight code gains less here than on the plain core.',
  'With a fast product, what remains is the code around it, and ours is short. The paper’s ISE2 and ISE3 lie about as far apart in milliseconds as ours do, so most of its extra time is outside MULGF2. At the published powers that makes ISE3 the most frugal here, and ISE2 in the paper.',
];

export const PUTTMANN_STUDY: Study = {
  paper: PUTTMANN,
  groups: [
    {
      title: 'Scalar multiplication on the accelerator',
      where: 'Section 4.1',
      figures: [
        { label: '65 nm, 625 MHz', choice, published: 7.2, headline: 'Accelerator', ...WHOLE_RUN },
        {
          label: 'Virtex-II, 50 MHz',
          choice: { ...choice, parameters: { clock: 50 } },
          published: 90,
          repeat: true,
          ...WHOLE_RUN,
        },
      ],
    },
    {
      title: 'Scalar multiplication on the N-Core',
      where: 'Table 2',
      figures: NCORE_TIMES,
    },
    {
      title: 'Does Karatsuba’s method explain the N-Core’s gap?',
      where: 'Table 2, section 2.4',
      figures: [
        ...WITH_KARATSUBA.map(({ comb, name, choice }): PublishedFigure => ({
          ...comb,
          label: `${name}, by Karatsuba`,
          choice,
          headline: undefined,
          repeat: true,
          reason:
            'Karatsuba’s method down to single words, and a small table for each product of two words. That is slower than the comb, and still far faster than the paper.',
        })),
        ...WITH_KARATSUBA.map(({ comb, name, choice }): PublishedFigure => ({
          label: `${name}: gap closed`,
          choice,
          measure: comb.measure,
          gapOf: comb,
          unit: '%',
          basis: 'assumed',
          reason:
            'It explains the smaller part of the gap, and none of it on ISE2 and ISE3, which use Karatsuba’s method anyway. The rest is unexplained. Our routines have no loops, stack frames or wait states, which may be the cause, but the paper gives nothing to test that against.',
        })),
      ],
    },
    {
      title: 'What each extension gains on the plain N-Core',
      where: 'Table 2',
      figures: SPEED_UP_REASONS.map((reason, i) => ({
        label: ISES[i + 1].label,
        choice: nCore(i + 1),
        against: nCore(0),
        measure: { of: 'run' },
        unit: '×',
        published: Number((NCORE_MS[0] / NCORE_MS[i + 1]).toFixed(2)),
        basis: 'assumed',
        reason,
      })),
    },
    {
      title: 'What the accelerator’s place in the system-on-chip costs',
      where: 'Sections 3.3 and 4.1',
      figures: Object.entries({ bus: 'Cluster bus', noc: 'Network-on-chip' }).flatMap(
        ([coupling, place]): PublishedFigure[] => {
          const shared = {
            basis: 'fitted',
            reason:
              'The paper chooses the network for its throughput, and gives no figure. On the bus the accelerator idles while words move; on the network they move while it works. Either way a job is so long that the difference is small.',
          } as const;
          const on = (hosts: number): PublishedFigure['choice'] => ({
            ...choice,
            parameters: { coupling, hosts },
          });
          return [
            {
              label: `${place}: latency for one host`,
              choice: on(1),
              measure: { of: 'turnaround' },
              unit: 'µs',
              ...shared,
            },
            {
              label: `${place}: throughput for four`,
              choice: on(4),
              measure: { of: 'throughput' },
              unit: 'op/s',
              ...shared,
            },
          ];
        },
      ),
    },
    {
      title: 'Field operations on the accelerator',
      where: 'Section 4.1',
      figures: [
        input('Multiplication', choice, { of: 'latency', opcode: 'mul' }, 3),
        input('Squaring', choice, { of: 'latency', opcode: 'sqr' }, 1),
        input('Addition', choice, { of: 'latency', opcode: 'add' }, 1),
      ],
    },
    PUTTMANN_GAINS,
  ],
  areaGroups: PUTTMANN_AREAS,
  area: {
    where: 'Section 4.1, Table 1',
    columns: ['Part', '65 nm', 'Power', 'Virtex-II slices'],
    rows: [
      ['Accelerator', '0.279 mm²', '72.8 mW', '15,365'],
      ['N-Core processor', '0.078 mm²', '17.20 mW', '3,206'],
      ['Cluster of four, with memory', '3.443 mm²', '357.14 mW', '15,362'],
      ['Switch box', '0.449 mm²', '315.12 mW', '14,133'],
    ],
  },
  context: {
    where: 'Section 4.1, Table 2',
    columns: ['Design', 'Area', 'Power', 'Clock', 'Time'],
    rows: [
      ['Accelerator', '279,000 µm²', '72.8 mW', '625 MHz', '7.2 µs'],
      ['N-Core', '57,190 µm²', '9.23 mW', '200 MHz', '57.59 ms'],
      ['N-Core, ISE1: fused shifts', '57,519 µm²', '9.49 mW', '200 MHz', '50.92 ms'],
      ['N-Core, ISE2: product on the ALU', '59,290 µm²', '7.35 mW', '200 MHz', '26.42 ms'],
      ['N-Core, ISE3: a multiplier', '64,734 µm²', '12.00 mW', '200 MHz', '20.19 ms'],
    ],
    caution:
      'The paper compares no earlier work, only its own designs, all on GF(2^233) in 65 nm. These N-Cores use slow cells of high threshold voltage, chosen for low power.',
  },
  misprints: [],
};
