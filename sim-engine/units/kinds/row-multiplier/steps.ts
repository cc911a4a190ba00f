// ls_row_multiplier.v: each pass takes a digit in every cycle, and drops one.
import { bitField, negatedInverse, type Field } from '../../../math';
import type { ModuleParameters } from '../../../model';
import type { BitRow, InnerStep, RowTone, UnitInsides, Working } from '../../figure';

interface Row {
  bits: number;
  digit: number;
  digits: number;
  limb: number;
}

interface Factor {
  label: string;
  value: bigint;
  tone: RowTone;
}

const sheet = (span: number, rows: BitRow[]): InnerStep['figure'] => {
  return () => ({ kind: 'bits', integers: true, span, rows });
};

/** `moving` stands at the top of its digits, so the lowest are padding. */
function pass(row: Row, number: number, still: Factor, moving: Factor, why: string): InnerStep[] {
  const { bits, digit, digits, limb } = row;
  const padding = digit * digits - bits;
  const every = (width: number, from = width): number[] =>
    Array.from({ length: Math.ceil(bits / width) }, (_, i) => from + i * width).filter(
      (at) => at > 0 && at < bits,
    );
  return Array.from({ length: digits }, (_, i): InnerStep => {
    const [from, to] = [i, i + 1].map((place) => Math.max(0, place * digit - padding));
    const [before, piece] = [
      bitField(moving.value, 0, from),
      bitField(moving.value, from, to - from),
    ];
    const [earlier, added] = [still.value * before, still.value * piece];
    const [width, cuts] = [bits + to - from, every(digit, digit - (padding % digit))];
    return {
      chapter: `Pass ${number + 1}`,
      title: `${still.label} times digit ${i} of ${moving.label}`,
      text:
        to === 0
          ? 'This digit is padding: a pass cannot be shorter than the row’s pipeline.'
          : `${why} Each limb of ${still.label} is multiplied by this digit on a block of its own. The sum’s lowest ${to} bits are now final, and have fallen out.`,
      offset: number * digits + i,
      figure: sheet(2 * bits, [
        { ...still, bits, cuts: every(limb) },
        { ...moving, bits, cuts, focus: [from, to] },
        { label: 'sum so far', value: earlier, bits: bits + from, tone: 'sum', gap: true },
        {
          label: `+ ${still.label} · digit`,
          value: added,
          bits: width,
          shift: from,
          tone: still.tone,
        },
        {
          label: 'sum',
          value: earlier + (added << BigInt(from)),
          bits: bits + to,
          tone: 'sum',
          cuts: to > 0 ? [to] : [],
        },
      ]),
    };
  });
}

function work(a: bigint, b: bigint, { modulus: p }: Field, given: ModuleParameters): Working {
  const { BITS: bits, DIGIT: digit, DIGITS: digits, LIMB: limb } = given as Record<string, number>;
  const row = { bits, digit, digits, limb };
  const isBuiltIn = given.PRIME === `${bits}'h${p.toString(16)}`;
  const [product, inverse] = [a * b, negatedInverse(p, bits)];
  const lower = bitField(product, 0, bits);
  const q = bitField(lower * inverse, 0, bits);
  const total = (product + q * p) >> BigInt(bits);
  const result = total < p ? total : total - p;
  const [quotient, prime]: Factor[] = [
    { label: 'q', value: q, tone: 'product' },
    { label: 'p', value: p, tone: 'modulus' },
  ];
  const steps = pass(
    row,
    0,
    { label: 'a', value: a, tone: 'a' },
    { label: 'b', value: b, tone: 'b' },
    'This pass makes a · b.',
  );
  if (!isBuiltIn)
    steps.push(
      ...pass(
        row,
        1,
        { label: '−1/p', value: inverse, tone: 'modulus' },
        { label: 'the lower half', value: lower, tone: 'sum' },
        'The lower half of this product is q, the multiple of p that will clear the lower half of a · b.',
      ),
      ...pass(row, 2, prime, quotient, 'This pass makes q · p.'),
    );
  const ended = steps.length;
  steps.push(
    {
      chapter: 'Reduce',
      title: 'Add q · p, and drop the zeros',
      text: isBuiltIn
        ? 'p has few terms, so adders have found q from the digits as they fell out, and q · p is a few shifted copies of q. The row is free for the next product already.'
        : 'The lower halves cancel, so only the upper halves are added. The row is free for the next product already.',
      offset: ended + 2,
      figure: sheet(2 * bits + 1, [
        { ...quotient, bits },
        { ...prime, bits },
        { label: 'a · b', value: product, bits: 2 * bits, tone: 'sum', cuts: [bits], gap: true },
        { label: '+ q · p', value: q * p, bits: 2 * bits, tone: 'modulus', cuts: [bits] },
        { label: 'sum', value: total, bits: bits + 1, shift: bits, tone: 'sum' },
      ]),
    },
    {
      chapter: 'Reduce',
      title: 'Compare with p',
      text: `The sum ${total < p ? 'is below p, so it is the result' : 'reaches p, so p is taken off'}. Both candidates are made either way.`,
      offset: ended + 3,
      figure: sheet(bits + 1, [
        { label: 'sum', value: total, bits: bits + 1, tone: 'sum' },
        { ...prime, bits },
        { label: 'result', value: result, bits, tone: 'product', gap: true },
      ]),
    },
  );
  return { steps, result };
}

export default { module: 'ls_row_multiplier', work } satisfies UnitInsides;
