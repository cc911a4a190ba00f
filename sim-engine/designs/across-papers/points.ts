// The papers' designs as points to plot among ours.
import type { Exponents, PublishedPoint } from '../published';

type PontowRow = [ms: number, luts: number, flipFlops: number];

const DIGITS = [4, 8, 16, 32];
const TYPES = ['I', 'II', 'III', 'IV'];
const [ECC, HECC] = ['pontow-167', 'pontow-hec81'];

const thesis = (
  curve: string,
): Pick<PublishedPoint, 'where' | 'technology' | 'MHz' | 'caution'> => ({
  where: curve === ECC ? 'Tables 7.1 and 7.2' : 'Tables 7.5 and 7.6',
  technology: 'Virtex-E',
  MHz: 25,
  caution: 'Without the conversion to affine.',
});

/** A row for each digit size. */
function pontow(
  type: number,
  curve: string,
  multipliers: number,
  brams: number,
  rows: PontowRow[],
): PublishedPoint[] {
  return rows.map(([ms, luts, flipFlops], i) => ({
    label: `Pontow, type ${TYPES[type - 1]}, D = ${DIGITS[i]}${multipliers > 1 ? ', two multipliers' : ''}`,
    choice: { design: `pontow-${type}`, curve, parameters: { digit: DIGITS[i], multipliers } },
    ...thesis(curve),
    microseconds: Math.round(1000 * ms),
    resources: { luts, flipFlops, dsps: 0, brams },
  }));
}

const software = (curve: string, microseconds: number): PublishedPoint => ({
  label: 'Pontow, type I',
  choice: { design: 'pontow-1', curve, parameters: {} },
  ...thesis(curve),
  technology: 'ARM7',
  microseconds,
});

type Variant = PublishedPoint & Required<Pick<PublishedPoint, 'squareMicrometres' | 'milliwatts'>>;

/** Puttmann et al., Table 2. The first is the one that the others are measured against. */
export const EFFICIENCY_VARIANTS: Variant[] = [
  [57190, 9.23, 57590],
  [57519, 9.49, 50920],
  [59290, 7.35, 26420],
  [64734, 12.0, 20190],
].map(([squareMicrometres, milliwatts, microseconds], ise) => ({
  label: ise === 0 ? 'N-Core' : `ISE${ise}`,
  choice: { design: 'puttmann-ncore', curve: 'B-233', parameters: { ise } },
  where: 'Table 2',
  technology: '65 nm ASIC',
  MHz: 200,
  microseconds,
  squareMicrometres,
  milliwatts,
}));

/** The paper calls the first "equally weighted", and the exponents are our reading of that. */
export const WEIGHTINGS: Record<string, Exponents> = {
  normal: [-1, -1, -1],
  power: [-1, -3, -2],
  speed: [-3, -2, -1],
};

export const PUBLISHED_POINTS: PublishedPoint[] = [
  {
    label: 'Laue and Huss',
    choice: { design: 'laue-huss', curve: 'secp160r1', parameters: { table: 'kept' } },
    where: 'Table 3, section 4.4',
    technology: 'Virtex-II Pro',
    MHz: 100,
    microseconds: 6282,
    resources: { luts: 3015, flipFlops: 1128, brams: 3 },
    caution: 'Without the precomputation. The table has no count of DSP blocks.',
  },
  {
    label: 'Saqib et al.',
    choice: { design: 'saqib', curve: 'c2tnb191v1', parameters: {} },
    where: 'Table V',
    technology: 'Virtex-E',
    MHz: 9.99,
    microseconds: 59.26,
    caution: 'Without the products of the conversion to affine.',
  },
  software(ECC, 741_800),
  software(HECC, 1_539_900),
  ...pontow(2, ECC, 1, 0, [
    [53.9, 1085, 1086],
    [51.2, 1541, 1125],
    [50.7, 2407, 1206],
    [50.3, 4431, 1531],
  ]),
  ...pontow(3, ECC, 1, 16, [
    [5.3, 1224, 1649],
    [4.3, 1679, 1687],
    [3.5, 2539, 1767],
    [3.2, 4557, 2094],
  ]),
  ...pontow(4, ECC, 1, 17, [
    [4.2, 1907, 1986],
    [2.9, 2427, 2045],
    [2.2, 3281, 2124],
    [1.9, 5305, 2282],
  ]),
  ...pontow(2, HECC, 1, 0, [
    [94.9, 553, 537],
    [92.0, 804, 561],
    [90.6, 1284, 610],
    [89.1, 2236, 786],
  ]),
  ...pontow(2, HECC, 2, 0, [
    [86.8, 1091, 907],
    [85.7, 1633, 955],
    [85.3, 2554, 1053],
    [85.0, 4443, 1404],
  ]),
  ...pontow(3, HECC, 1, 8, [
    [15.5, 629, 834],
    [11.8, 900, 862],
    [10.6, 1359, 910],
    [9.4, 2308, 1080],
  ]),
  ...pontow(3, HECC, 2, 8, [
    [11.4, 1126, 1471],
    [9.7, 1665, 1518],
    [8.9, 2590, 1606],
    [8.2, 4489, 1958],
  ]),
  ...pontow(4, HECC, 1, 10, [
    [11.7, 1328, 1256],
    [8.6, 1580, 1297],
    [7.1, 2006, 1344],
    [6.2, 3002, 1445],
  ]),
  {
    label: 'Puttmann et al., accelerator',
    choice: { design: 'puttmann-accelerator', curve: 'B-233', parameters: {} },
    where: 'Section 4.1, Table 1',
    technology: '65 nm ASIC',
    MHz: 625,
    microseconds: 7.2,
    squareMicrometres: 279_000,
    milliwatts: 72.8,
  },
  ...EFFICIENCY_VARIANTS,
  {
    label: 'Sasdrich and Güneysu, one core',
    choice: { design: 'sasdrich-single', curve: 'curve25519', parameters: {} },
    where: 'Tables 1 and 2',
    technology: 'Zynq 7020',
    MHz: 200,
    microseconds: 397,
    resources: { luts: 2783, flipFlops: 3592, dsps: 20, brams: 2 },
  },
  {
    label: 'Sasdrich and Güneysu, eleven cores',
    choice: { design: 'sasdrich-multi', curve: 'curve25519', parameters: { cores: 11 } },
    where: 'Table 1, and the text',
    technology: 'Zynq 7020',
    MHz: 200,
    microseconds: 340.52,
    throughput: 32000,
    resources: { luts: 34009, flipFlops: 43875, dsps: 220, brams: 22 },
    caution: 'The throughput is the text’s; Table 2 gives less.',
  },
];
