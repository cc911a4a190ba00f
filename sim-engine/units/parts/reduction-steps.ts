// ls_reduce.v: a polynomial modulo the field's, by folding its top down.
import { lowTerms, type Field } from '../../math';
import type { BitRow, InnerStep, Working } from '../figure';

export const power = (exponent: number): string =>
  exponent === 0 ? '1' : exponent === 1 ? 'x' : `x^${exponent}`;

/** The part from x^m upward, times the polynomial's lower terms, onto the part below. */
export function fold(wide: bigint, field: Field, terms: number[]): bigint {
  const excess = wide >> BigInt(field.bits);
  return terms.reduce(
    (sum, term) => sum ^ (excess << BigInt(term)),
    BigInt.asUintN(field.bits, wide),
  );
}

/** A step for each fold of a value of `width` bits, and one for the result. All are in one cycle. */
export function reduction(
  wide: bigint,
  width: number,
  field: Field,
  offset: number,
  span = width,
): Working {
  const { bits: m } = field;
  const terms = lowTerms(field);
  const steps: InnerStep[] = [];
  const folds = Math.ceil((width - m) / (m - terms[0]));
  for (let i = 0; i < folds; i++) {
    const [before, excess, over] = [wide, wide >> BigInt(m), width - m];
    wide = fold(wide, field, terms);
    const rows: BitRow[] = [
      {
        label: i === 0 ? 'unreduced' : 'so far',
        value: before,
        bits: width,
        tone: 'sum',
        cuts: [m],
      },
      { label: 'its low part', value: BigInt.asUintN(m, before), bits: m, tone: 'sum', gap: true },
      ...terms.map((shift): BitRow => ({
        label: `top · ${power(shift)}`,
        value: excess,
        bits: over,
        shift,
        tone: 'modulus',
      })),
    ];
    width = Math.max(m, over + terms[0]);
    rows.push({
      label: i === folds - 1 ? 'result' : 'folded',
      value: wide,
      bits: width,
      tone: 'sum',
      total: true,
    });
    steps.push({
      chapter: 'Reduce',
      title: folds > 1 ? `Reduce: fold ${i + 1} of ${folds}` : 'Reduce',
      text:
        `In this field ${power(m)} = ${terms.map(power).join(' + ')}. So the top, from ${power(m)} upward, comes down once for each of those terms: XOR gates, and no division.` +
        (i < folds - 1 ? ' What still reaches beyond is folded again.' : ''),
      offset,
      figure: () => ({ kind: 'bits', span, degree: m, rows }),
    });
  }
  return { steps, result: wide };
}

/** `a` shifted once for each bit of `b`, where that bit is set. */
export function shiftedCopies(
  a: bigint,
  aBits: number,
  b: bigint,
  bBits: number,
  name: (bit: number) => string,
): BitRow[] {
  return Array.from({ length: bBits }, (_, shift) => ({
    label: name(shift),
    value: (b >> BigInt(shift)) & 1n ? a : 0n,
    bits: aBits,
    shift,
    tone: 'product',
    thin: bBits > 4,
  }));
}

export const xorOf = (rows: BitRow[]): bigint =>
  rows.reduce((sum, { value, shift = 0 }) => sum ^ (value << BigInt(shift)), 0n);
