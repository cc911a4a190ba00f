// ls_digit_array.v: least significant digit first.
import { bitField, lowTerms, type Field } from '../../math';
import type { BitRow, InnerStep, Working } from '../figure';
import { fold, power, reduction, shiftedCopies, xorOf } from './reduction-steps';

export function digitSerial(a: bigint, b: bigint, field: Field, digitBits: number): Working {
  const { bits: m } = field;
  const [count, span, terms] = [Math.ceil(m / digitBits), m + digitBits, lowTerms(field)];
  const cuts = Array.from({ length: count - 1 }, (_, i) => (i + 1) * digitBits);
  const steps: InnerStep[] = [];
  let [shifted, sum] = [a, 0n];
  for (let i = 0; i < count; i++) {
    const from = i * digitBits;
    const digit = bitField(b, from, digitBits);
    const name = i === 0 ? 'a' : `a · ${power(from)}`;
    const copies = shiftedCopies(shifted, m, digit, digitBits, (bit) => `× bit ${from + bit}`);
    const before = sum;
    sum ^= xorOf(copies);
    const rows: BitRow[] = [
      {
        label: 'b',
        value: b,
        bits: m,
        tone: 'b',
        cuts,
        focus: [from, Math.min(m, from + digitBits)],
      },
      { label: name, value: shifted, bits: m, tone: 'a' },
      { label: 'sum before', value: before, bits: span, tone: 'sum', gap: true },
      ...copies,
      { label: 'sum', value: sum, bits: span, tone: 'sum', total: true },
    ];
    const shown =
      digitBits <= 8 ? digit.toString(2).padStart(digitBits, '0') : `0x${digit.toString(16)}`;
    steps.push({
      chapter: 'Digits',
      title: `Digit ${i + 1} of ${count}`,
      text:
        `Each 1 in this digit of b${digitBits <= 64 ? `, ${shown},` : ''} adds a shifted copy of ${name} to the sum, all in one cycle and without carries.` +
        (i < count - 1
          ? ` Meanwhile a’s register is multiplied by ${power(digitBits)} and reduced, for the next digit.`
          : ''),
      offset: i,
      figure: () => ({ kind: 'bits', span, degree: m, rows }),
    });
    shifted <<= BigInt(digitBits);
    while (shifted >> BigInt(m)) shifted = fold(shifted, field, terms);
  }
  const reduced = reduction(sum, span, field, count);
  return { steps: [...steps, ...reduced.steps], result: reduced.result };
}
