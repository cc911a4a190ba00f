import type { Opcode } from '../../model';
import type { Choice } from '../config/configuration';
import type { Design, Values } from '../design';
import { pontow4 } from './in-hardware';
import { pontow1, pontow2, pontow3 } from './hosted';
import type { PublishedFigure, Measure, Study } from '../published';
import { PONTOW_AREAS } from '../across-papers/areas';
import { input, percent, plusOrMinus } from '../across-papers/figures';
import { PONTOW_GAINS } from '../across-papers/gains';

const DIGITS = [4, 8, 16, 32];
const [ECC, HECC] = ['pontow-167', 'pontow-hec81'];

const type =
  ({ id }: Design) =>
  (curve: string, parameters: Values = {}): Choice => ({ design: id, curve, parameters });
const [typeI, typeII, typeIII, typeIV] = [pontow1, pontow2, pontow3, pontow4].map(type);
const TWO = { multipliers: 2 };

/** A figure for each digit size, as the thesis's tables have them. */
function byDigit(figure: PublishedFigure, published: number[] = []): PublishedFigure[] {
  return DIGITS.map((digit, i) => {
    const at = (choice: Choice): Choice => ({
      ...choice,
      parameters: { ...choice.parameters, digit },
    });
    return {
      ...figure,
      label: `${figure.label}, D = ${digit}`,
      choice: at(figure.choice),
      against: figure.against && at(figure.against),
      published: published[i],
      headline: digit === 16 ? figure.headline : undefined,
    };
  });
}

/** The thesis stops its clock while the result is still projective. */
const PROJECTIVE: Measure = { of: 'run', without: ['affine'] };

function time(label: string, choice: Choice, reason: string): PublishedFigure {
  const tolerance = percent(15);
  return { label, choice, measure: PROJECTIVE, unit: 'ms', tolerance, basis: 'fitted', reason };
}

function groupOperations(
  name: string,
  choice: Choice,
  [double, add]: number[][],
  reason: string,
): PublishedFigure[] {
  const figure = (operation: string, block: string): PublishedFigure => ({
    label: `${name}: ${operation}`,
    choice,
    measure: { of: 'block', block },
    unit: 'µs',
    basis: 'fitted',
    reason,
  });
  return [
    ...byDigit(figure('doubling', 'double'), double),
    ...byDigit(figure('addition', 'add'), add),
  ];
}

function softwareOperations(
  choice: Choice,
  [double, add]: number[],
  reason: string,
): PublishedFigure[] {
  return Object.entries({ double, add }).map(([block, published]) => ({
    label: `Type I: ${block === 'add' ? 'addition' : 'doubling'}`,
    choice,
    measure: { of: 'block', block },
    unit: 'µs',
    published,
    reason,
  }));
}

/** Each list is of products for the four digit sizes, except type I's: a product, a square and a sum. */
function fieldOperations(
  curve: string,
  software: number[],
  overBus: number[],
  fromRam: number[],
): PublishedFigure[] {
  const one = (label: string, choice: Choice, opcode: Opcode, published = 0): PublishedFigure =>
    input(
      label,
      choice,
      { of: choice.design === pontow3.id ? 'work' : 'latency', opcode },
      published,
    );
  const inHardware = (name: string, choice: Choice): PublishedFigure[] => [
    ...byDigit(one(`${name}: product`, choice, 'mul'), fromRam),
    one(`${name}: square`, choice, 'sqr', 4),
    one(`${name}: sum`, choice, 'add', 6),
  ];
  return [
    one('Type I: product', typeI(curve), 'mul', software[0]),
    one('Type I: square', typeI(curve), 'sqr', software[1]),
    one('Type I: sum', typeI(curve), 'add', software[2]),
    ...byDigit(one('Type II: product or square', typeII(curve), 'mul'), overBus),
    one('Type II: sum', typeII(curve), 'add', software[2]),
    ...inHardware('Type III', typeIII(curve)),
    ...inHardware('Type IV', typeIV(curve)),
  ];
}

function softwareTime(curve: string, published: number, reason: string): PublishedFigure {
  return { ...time('Type I', typeI(curve), reason), published, basis: undefined };
}

const TWO_MULTIPLIERS = typeIV(HECC, TWO);

const ELLIPTIC_DISAGREEMENT =
  'The thesis disagrees with itself: a doubling for every bit and an addition for every other, at these times, come to as much as a fifth more than Table 7.1 for type II, and a tenth for type IV. No model can meet both tables, and ours is fitted to that one. These times are also given in whole microseconds only.';
const GENUS2_DISAGREEMENT =
  'Our overheads are fitted to the totals of Table 7.5, which these times do not always add up to. Besides, our doubling has one product fewer than the thesis counts, and our pairs of products are our own.';

export const PONTOW_STUDY: Study = {
  paper: pontow4.paper,
  groups: [
    {
      title: 'Scalar multiplication, elliptic curve',
      where: 'Table 7.1',
      figures: [
        softwareTime(
          ECC,
          741.8,
          'Nothing is fitted: this is the thesis’s own routine times, for every operation of the formulas. Those add up to more than it measures for a whole doubling or addition.',
        ),
        ...byDigit(
          time(
            'Type II',
            typeII(ECC),
            'One overhead for each operation, fitted to this table and the next, serves every digit size. The bus takes nearly all of a product, so the digit hardly matters.',
          ),
          [53.9, 51.2, 50.7, 50.3],
        ),
        ...byDigit(
          time(
            'Type III',
            typeIII(ECC),
            'One gap between commands, fitted to this table and the next, serves every digit size.',
          ),
          [5.3, 4.3, 3.5, 3.2],
        ),
        ...byDigit(
          {
            ...time(
              'Type IV',
              typeIV(ECC),
              'One fetch time, a whole number of cycles fitted to this table, serves every digit size. Like the thesis we stop before the conversion to affine. Unlike it we test for infinity, and do not count the host’s transfers.',
            ),
            headline: 'Type IV, D = 16',
          },
          [4.2, 2.9, 2.2, 1.9],
        ),
      ],
    },
    {
      title: 'Scalar multiplication, genus 2',
      where: 'Table 7.5',
      figures: [
        softwareTime(
          HECC,
          1539.9,
          'Nothing is fitted. Our doubling has one product fewer than the thesis counts.',
        ),
        ...byDigit(
          time('Type II', typeII(HECC), 'The overhead is the same as on the elliptic curve.'),
          [94.9, 92.0, 90.6, 89.1],
        ),
        ...byDigit(
          time(
            'Type II, two multipliers',
            typeII(HECC, TWO),
            'The thesis does not list its pairs. Ours hide both products behind the bus, send a shared operand once, and cost the host the overhead of one operation, which makes them cheaper than its own.',
          ),
          [86.8, 85.7, 85.3, 85.0],
        ),
        ...byDigit(
          time(
            'Type III',
            typeIII(HECC),
            'The gap between commands is the same as on the elliptic curve.',
          ),
          [15.5, 11.8, 10.6, 9.4],
        ),
        ...byDigit(
          time(
            'Type III, two multipliers',
            typeIII(HECC, TWO),
            'The pairs are our own, and each takes two command words. Nothing more is fitted.',
          ),
          [11.4, 9.7, 8.9, 8.2],
        ),
        ...byDigit(
          time(
            'Type IV',
            typeIV(HECC),
            'The fetch time is the one fitted to Table 7.1, and is not tuned again. Our doubling has one product fewer than the thesis counts.',
          ),
          [11.7, 8.6, 7.1, 6.2],
        ),
      ],
    },
    {
      title: 'The open question: type IV with two multipliers, genus 2',
      where: 'Section 7.3',
      figures: [
        ...byDigit({
          label: 'Time',
          choice: TWO_MULTIPLIERS,
          measure: PROJECTIVE,
          unit: 'ms',
          basis: 'fitted',
          reason:
            'The thesis expects this design to pay, but had no time to build it. Ours starts products in pairs, as its type III does, and moves an operand that they share only once.',
        }),
        ...byDigit({
          label: 'Speed-up over one',
          choice: TWO_MULTIPLIERS,
          against: typeIV(HECC),
          measure: PROJECTIVE,
          unit: '×',
          basis: 'fitted',
          reason:
            'It pays most with a narrow digit, and never doubles the speed: both multipliers share the one bus, and sums and squares still run one at a time.',
        }),
      ],
    },
    {
      title: 'The bottleneck of type II, and the thesis’s wish for a faster bus',
      where: 'Section 7.2',
      figures: [
        ...[
          [4, 87],
          [32, 97],
        ].map(([digit, published]): PublishedFigure => ({
          label: `Share of a product spent on transfers, D = ${digit}`,
          choice: typeII(ECC, { digit }),
          measure: { of: 'traffic', opcode: 'mul' },
          unit: '%',
          published,
          tolerance: plusOrMinus(1),
          basis: 'input',
          reason: 'It follows from the thesis’s times for a transfer and a product.',
        })),
        ...Object.entries<Values>({
          'a 2-cycle bus': { transfer: 2 },
          'that, and no software for each word': { transfer: 2, driver: 0 },
        }).map(([what, parameters]): PublishedFigure => ({
          label: `Speed-up from ${what}`,
          choice: typeII(ECC, parameters),
          against: typeII(ECC),
          measure: PROJECTIVE,
          unit: '×',
          basis: 'fitted',
          reason:
            'Most of a transfer’s time is not the bus’s 4 cycles but the software around them, so a faster bus alone gains little. Even without both, the sums remain in software.',
        })),
      ],
    },
    {
      title: 'Group operations, elliptic curve',
      where: 'Table 7.3',
      figures: [
        ...softwareOperations(
          typeI(ECC),
          [2240, 4500],
          'The thesis’s routine times in Table 7.4, times its operation counts in Table 7.9, come to more than it measures here.',
        ),
        ...groupOperations(
          'Type II',
          typeII(ECC),
          [
            [228, 206, 203, 202],
            [332, 325, 320, 318],
          ],
          ELLIPTIC_DISAGREEMENT,
        ),
        ...groupOperations(
          'Type III',
          typeIII(ECC),
          [
            [17, 13, 10, 10],
            [29, 21, 16, 15],
          ],
          ELLIPTIC_DISAGREEMENT,
        ),
        ...groupOperations(
          'Type IV',
          typeIV(ECC),
          [
            [15, 10, 8, 7],
            [26, 18, 14, 12],
          ],
          ELLIPTIC_DISAGREEMENT,
        ),
      ],
    },
    {
      title: 'Group operations, genus 2',
      where: 'Table 7.7',
      figures: [
        ...softwareOperations(
          typeI(HECC),
          [6290, 7630],
          'Our doubling has one product fewer than the thesis counts.',
        ),
        ...groupOperations(
          'Type II',
          typeII(HECC),
          [
            [387, 374, 368, 362],
            [467, 453, 446, 439],
          ],
          GENUS2_DISAGREEMENT,
        ),
        ...groupOperations(
          'Type II, two multipliers',
          typeII(HECC, TWO),
          [
            [354, 350, 348, 346],
            [424, 419, 418, 416],
          ],
          GENUS2_DISAGREEMENT,
        ),
        ...groupOperations(
          'Type III',
          typeIII(HECC),
          [
            [61, 46, 41, 36],
            [76, 58, 52, 46],
          ],
          GENUS2_DISAGREEMENT,
        ),
        ...groupOperations(
          'Type III, two multipliers',
          typeIII(HECC, TWO),
          [
            [45, 38, 34, 32],
            [55, 47, 43, 39],
          ],
          GENUS2_DISAGREEMENT,
        ),
        ...groupOperations(
          'Type IV',
          typeIV(HECC),
          [
            [49, 36, 30, 26],
            [59, 44, 37, 33],
          ],
          GENUS2_DISAGREEMENT,
        ),
      ],
    },
    {
      title: 'Field operations, 167 bits',
      where: 'Table 7.4',
      figures: fieldOperations(ECC, [11480, 836, 169], [344, 323, 313, 308], [48, 27, 17, 12]),
    },
    {
      title: 'Field operations, 81 bits',
      where: 'Table 7.8',
      figures: fieldOperations(HECC, [4850, 511, 76], [173, 163, 158, 155], [27, 17, 12, 9]),
    },
    PONTOW_GAINS,
  ],
  areaGroups: PONTOW_AREAS,
  area: {
    where: 'Tables 7.2 and 7.6',
    columns: ['Virtex-E, slices', ...DIGITS.map((digit) => `D = ${digit}`)],
    rows: [
      ['Type II, elliptic', '816', '1,170', '1,536', '2,799'],
      ['Type III, elliptic', '1,053', '1,400', '1,793', '3,020'],
      ['Type IV, elliptic', '1,394', '1,684', '2,141', '3,220'],
      ['Type II, genus 2', '416', '581', '775', '1,387'],
      ['Type II, genus 2, two multipliers', '718', '1,048', '1,444', '2,651'],
      ['Type III, genus 2', '538', '708', '902', '1,505'],
      ['Type III, genus 2, two multipliers', '974', '1,311', '1,678', '2,892'],
      ['Type IV, genus 2', '884', '1,028', '1,261', '1,794'],
    ],
    caution: 'Table 7.1 has 1,563 for 1,536, and 1,648 for 1,684.',
  },
  context: {
    where: 'From Tables 3.1, 3.4, 7.1 and 7.5',
    columns: ['Work', 'Group', 'Slices', 'Clock', 'Time'],
    own: 2,
    rows: [
      ['Type IV, D = 32', 'Elliptic, GF(2^167)', '3,220', '25 MHz', '1.9 ms'],
      ['Type IV, D = 32', 'Genus 2, order 2^162', '1,794', '25 MHz', '6.2 ms'],
      ['Ernst et al. [17]', 'Elliptic, GF(2^155)', '', '37 MHz', '1.30 ms'],
      ['Orlando and Paar [49]', 'Elliptic, GF(2^167)', '', '76.7 MHz', '0.21 ms'],
      ['Gura et al. [22]', 'Elliptic, GF(2^163)', '', '66.4 MHz', '0.14 ms'],
      ['Clancy [10]', 'Genus 2, order 2^166', '60,000', '', '9 ms'],
      ['Elias et al. [14]', 'Genus 2, order 2^226', '25,271', '45.3 MHz', '2.03 ms'],
      ['Kim et al. [27]', 'Genus 2, order 2^162', '7,737', '60.7 MHz', '0.387 ms'],
    ],
    caution:
      'Groups and FPGAs differ. The thesis runs at its board’s 25 MHz, about a third of what type IV could reach, and its times leave out the conversion to affine.',
  },
  misprints: [
    {
      where: 'Eq. 2.3 and 2.4',
      text: 'They are introduced for the coordinates (X/Z, Y/Z), in which both fail. They hold for López and Dahab’s (X/Z, Y/Z²).',
    },
    {
      where: 'Table 5.2',
      text: 'The squarer’s odd bits are printed as O[2n+1] = I[n+84] + I[n+85]. The second term must be I[n+81]; as printed, 80 bits are wrong.',
    },
    {
      where: 'Table 5.3',
      text: 'The 81-bit field’s polynomial is never named. This squarer fits x^81 + x^4 + 1 and no other trinomial.',
    },
    {
      where: 'Table 2.1',
      text: 'The text calls it the doubling, but it is the general addition, and gives Z = 0 for equal divisors. The doubling is missing. Steps 5 to 7 have an S, and step 9 an R, with one tilde too many.',
    },
    {
      where: 'Table 2.2',
      text: 'One symbol stands for two values. Step 9 needs R · s3; step 10 needs that times s3 · s1.',
    },
    {
      where: 'Tables 2.1 and 2.2',
      text: 'Each totals 4 squarings and has 5, as Table 7.9 rightly counts.',
    },
  ],
};
