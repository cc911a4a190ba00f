// An operation's arithmetic, written out so that a person can check it.
import { BY_HAND_BITS, invertMod } from '../../math';
import { arithmeticOf, formatExpression, type Opcode } from '../../model';
import { formBits, plainValue } from './forms';
import type { Run } from './run';

export interface Working {
  /** With the operation's own numbers, and true as written. Only in a field small enough for a pencil. */
  equation?: string;
  /** What a Montgomery product does besides multiplying. Exponents are written as in "2^16". */
  remark?: string;
}

const COMPUTING: Opcode[] = ['mul', 'sqr', 'add', 'sub', 'half'];

const REMARKS = {
  into: 'This product puts a number into Montgomery form. R2 is stored as R², and the multiplier divides every product by R, which leaves the number times R.',
  out: 'This product takes a number out of Montgomery form. The multiplier divides every product by R, so a product with 1 removes the factor R.',
  within:
    'Each operand is stored times R. The multiplier divides every product by R, so the result is too.',
};

function conversionIn(run: Run, row: number, radixBits: number): 'into' | 'out' | undefined {
  const forms = [0, 1].map((operand) => formBits(run, run.source(row, operand)));
  if (forms.includes(2 * radixBits)) return 'into';
  return forms.includes(radixBits) && formBits(run, row) === 0 ? 'out' : undefined;
}

/** A conversion changes only how a number is stored, so it is always worked on what is stored. */
export function workingOf(run: Run, row: number, asStored: boolean): Working {
  const { timing, operation, moduloOrder } = run.executed(row);
  const { opcode } = timing;
  if (!COMPUTING.includes(opcode)) return {};
  const { field, montgomeryBits } = arithmeticOf(run.processor.machine, timing, moduloOrder);
  const divides = montgomeryBits > 0 && (opcode === 'mul' || opcode === 'sqr');
  const conversion = divides ? conversionIn(run, row, montgomeryBits) : undefined;
  const stored = asStored || conversion !== undefined;
  const reason = divides && stored ? REMARKS[conversion ?? 'within'] : undefined;
  const radix = `Here R = 2^${montgomeryBits}`;
  if (field.bits > BY_HAND_BITS) return { remark: reason && `${reason} ${radix}.` };

  const { kind, bits, modulus } = field;
  const write = (value: bigint): string =>
    kind === 'prime' ? String(value) : value.toString(2).padStart(bits, '0');
  const [a, b, result] = [run.source(row, 0), run.source(row, 1), row].map((source) =>
    write(stored ? run.value(source) : plainValue(run, source)),
  );
  if (kind === 'binary' && (opcode === 'add' || opcode === 'sub'))
    return { equation: `${a} ⊕ ${b} = ${result}` };
  const expression = formatExpression(opcode, [a, b], operation.squarings);
  const congruence = `≡ ${result} (mod ${write(modulus)})`;
  if (!reason) return { equation: `${expression} ${congruence}` };
  const residue = (1n << BigInt(montgomeryBits)) % modulus;
  const inverse = invertMod(residue, modulus);
  return {
    equation: `${expression} · ${inverse} ${congruence}`,
    remark: `${reason} ${radix} ≡ ${residue}, and dividing by it is multiplying by ${inverse}.`,
  };
}
