// Montgomery's product on one row of DSP blocks: in three passes for any odd modulus, or in one for a
// sparse prime that is built in.
import { negatedInverse } from '../../../math';
import type { ModuleParameters, Stage, Timing } from '../../../model';
import { isPrimeField, wholeElement, type RequestingKind, type UnitSite } from '../../kind';
import { chunksFor, inAndOut, inAndOutFault, transfers } from '../../parts/whole-elements';
import { thePrime } from '../../parts/word-access';
import {
  digitsFor,
  limbFor,
  NARROW_SIDE,
  sparseForm,
  WIDE_SIDE,
  WIDEST_IN_LUTS,
  type SparseForm,
} from './shape';

/** The cycle in which the first digit is multiplied. */
const FIRST_PRODUCT = 4;
/** From the end of the last pass to the write, besides what the sum's own adders take. */
const TAIL = 7;

function timingOf(digits: number, passes: 1 | 3, summing: number): Timing {
  const interval = passes * digits;
  const written = interval + TAIL + summing;
  const constants = passes === 3 && { inverse: digits + 2, modulus: 2 * digits + 2 };
  const stages: Stage[] = [
    { kind: 'read', name: 'load', from: 0, to: FIRST_PRODUCT },
    { kind: 'compute', name: 'multiply', from: FIRST_PRODUCT, to: FIRST_PRODUCT + interval },
    { kind: 'compute', name: 'reduce', from: FIRST_PRODUCT + interval, to: written + 1 },
  ];
  return {
    opcode: 'mul',
    latency: written + 1,
    initiationInterval: interval,
    ...transfers({ a: 2, b: 1, ...constants }, written),
    stages,
  };
}

function sparseParameters({ field }: UnitSite, form: SparseForm, digit: number): ModuleParameters {
  const { near, inverse, terms } = form;
  return {
    PRIME: `${field.bits}'h${field.modulus.toString(16)}`,
    NEAR: Number(near),
    INVERSE: `${digit}'d${inverse}`,
    TERMS: terms.length,
    ...(terms.length > 0 && { POWERS: terms.map(({ power }) => power).reverse() }),
    NEGATIVE: `4'b${[3, 2, 1, 0].map((i) => Number(!!terms[i]?.negative)).join('')}`,
  };
}

const limbsOf = ({ BITS, LIMB }: Record<string, number>): number => Math.ceil((BITS - 1) / LIMB);

export const rowMultiplier: RequestingKind = {
  type: 'row',
  label: 'Row multiplier',
  purpose: 'multiplier',
  module: 'ls_row_multiplier',
  suits: isPrimeField,
  protocol: 'requests',
  word: wholeElement,
  wires: ['reads', 'writes'],
  pipelined: true,
  settings: {
    digit: { range: () => [2, WIDE_SIDE], usual: () => WIDE_SIDE },
    // 1 builds the prime in, if it is sparse.
    sparse: { range: () => [0, 1], usual: () => 1 },
  },
  faultOf: inAndOutFault,
  describe(site) {
    const { field, order, settings } = site;
    const [{ bits }, digit] = [field, settings.digit as number];
    const [digits, chunks] = [digitsFor(bits, digit), chunksFor(bits)];
    const form = settings.sparse ? sparseForm(field, digit) : undefined;
    const general = !form || !!order;
    const timings: Timing[] = [];
    if (general)
      timings.push({
        ...timingOf(digits, 3, chunks + Number(!!form)),
        ...(form && { modulo: 'order' }),
      });
    if (form) {
      const folding = Math.max(1, form.terms.length) + Number(form.near ** 2n !== 1n);
      timings.push({ ...timingOf(digits, 1, chunks + folding), modulo: 'field' });
    }
    const inverse = {
      role: 'inverse' as const,
      name: "p'",
      meaning: `−1/p mod 2^${bits}`,
      value: negatedInverse(field.modulus, bits),
    };
    return {
      method: `Montgomery, ${digit} bits a cycle, ${form ? 'one pass' : 'three passes'}`,
      parameters: {
        BITS: bits,
        LIMB: limbFor(digit),
        DIGIT: digit,
        DIGITS: digits,
        IN_LUTS: Number(digit <= WIDEST_IN_LUTS),
        CHUNKS: chunks,
        GENERAL: Number(general),
        SPARSE: Number(!!form),
        ...(form && sparseParameters(site, form, digit)),
      },
      opBits: 1,
      links: inAndOut(site),
      timings,
      montgomeryBits: bits,
      constants: general ? [thePrime(field), inverse] : [],
    };
  },
  dspProducts: (parameters) =>
    Array.from({ length: parameters.IN_LUTS ? 0 : limbsOf(parameters) }, () => [
      parameters.DIGIT,
      parameters.LIMB,
    ]),
  cost(parameters) {
    const { BITS, DIGIT, DIGITS, IN_LUTS, GENERAL, SPARSE, CHUNKS } = parameters;
    const { NEAR = 1, TERMS = 0, POWERS: highest = 0 } = parameters;
    const folded = (highest * (TERMS + 1)) / 2;
    const reductions = [GENERAL * (1 - SPARSE), SPARSE * (1 - GENERAL), GENERAL * SPARSE];
    const sizes = [DIGIT * DIGITS, folded, ...reductions.map((built) => built * BITS)];
    const [scales, hasThirdLayer] = [Math.abs(NEAR) !== 1, DIGIT > NARROW_SIDE].map(Number);
    return {
      luts: [
        ...sizes,
        BITS * DIGIT * IN_LUTS,
        BITS * hasThirdLayer,
        DIGIT * SPARSE,
        DIGIT * scales,
      ],
      flipFlops: [1, ...sizes, BITS * IN_LUTS, DIGIT * SPARSE],
      dsps: IN_LUTS ? [0, 0] : [limbsOf(parameters), scales * Math.ceil(DIGIT / NARROW_SIDE)],
      ns: [1, BITS / CHUNKS, scales],
    };
  },
};
