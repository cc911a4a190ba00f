// The variables through which a program meets its host.
import { coefficientsOf, squareRootPolynomial, toMontgomery, type Curve } from '../math';
import type { Input, Variable } from '../model';

/** What an algorithm must know of the machine that will run it. */
export interface MachineFacts {
  curve: Curve;
  /** The width of one memory slot. */
  slotBits: number;
  shifterBits: number;
  /** Products carry a factor 2^−montgomeryBits; zero on a machine that multiplies plainly. */
  montgomeryBits: number;
  /** The numbers of squarings in a row that one operation can do. */
  taps: number[];
  /** The bits of the shifter's column. */
  teeth: number;
  /** Its shifter holds two scalars. */
  paired?: boolean;
  /** A host or a processor holds the scalar. */
  hosted?: boolean;
  /** Its multiplier reads every bit of a slot. */
  readsWholeSlots?: boolean;
  /** One of its units can halve. */
  halves?: boolean;
}

export function plainConstant(name: string, value: bigint, meaning: string): Variable {
  return { name, exchange: { kind: 'constant', value, meaning } };
}

const modulusName = ({ field, order }: Curve): string => (field.modulus === order ? 'n' : 'p');
const inOrder = (curve: Curve): { moduloOrder?: true } =>
  modulusName(curve) === 'n' ? { moduloOrder: true } : {};

/** A field element, in the form that the machine computes in. */
export function formedConstant(
  { curve, montgomeryBits }: MachineFacts,
  name: string,
  plain: bigint,
  meaning: string,
): Variable {
  if (montgomeryBits === 0) return plainConstant(name, plain, meaning);
  const value = toMontgomery(plain, curve.field.modulus, montgomeryBits);
  return {
    name,
    exchange: {
      kind: 'constant',
      value,
      meaning: `${meaning} · R mod ${modulusName(curve)}`,
      montgomeryBits,
      ...inOrder(curve),
    },
  };
}

export function fieldConstant(target: MachineFacts, name: 'a' | 'b' | 'one'): Variable {
  return name === 'one'
    ? formedConstant(target, name, 1n, '1')
    : formedConstant(target, name, target.curve[name], `the curve's ${name}`);
}

/** Both are 1. A product with R2 enters Montgomery form, and a product with `unit` leaves it. */
export function montgomeryConstants({ curve, montgomeryBits: radix }: MachineFacts): Variable[] {
  const montgomeryBits = 2 * radix;
  const value = toMontgomery(1n, curve.field.modulus, montgomeryBits);
  return [
    {
      name: 'R2',
      exchange: {
        kind: 'constant',
        value,
        meaning: `R² mod ${modulusName(curve)}, for R = 2^${radix}`,
        montgomeryBits,
        ...inOrder(curve),
      },
    },
    plainConstant('unit', 1n, '1'),
  ];
}

/** An integer in as many slots as it takes, lowest first. */
export function slices(
  { slotBits }: MachineFacts,
  bits: number,
  prefix: string,
  declare: (name: string, fromBit: number) => Variable,
): Variable[] {
  const count = Math.ceil(bits / slotBits);
  return Array.from({ length: count }, (_, i) =>
    declare(count === 1 ? prefix : `${prefix}${i}`, i * slotBits),
  );
}

/** Where the host puts an input. A group's elements keep their names; anything else is called `symbol`. */
export function inputVariables(
  target: MachineFacts,
  input: Input,
  symbol = input.name,
): Variable[] {
  const part = (name: string, where = {}): Variable => ({
    name,
    exchange: { kind: 'input', input: input.name, ...where },
  });
  if (input.elements) return input.elements.map((element) => part(element, { element }));
  if (!input.bits) return [part(symbol)];
  return slices(target, input.bits, symbol, (name, fromBit) => part(name, { fromBit }));
}

/** The constants that a text can declare by name alone. */
export function standardConstant(target: MachineFacts, name: string): Variable | undefined {
  const { curve } = target;
  const coefficient = coefficientsOf(curve).indexOf(name);
  if (coefficient >= 0)
    return formedConstant(target, name, [curve.a, curve.b][coefficient], `the curve's ${name}`);
  if (name === 'one') return fieldConstant(target, name);
  if (name === 'nil') return plainConstant(name, 0n, '0');
  if (name === 'c' && curve.kind === 'binary')
    return plainConstant(
      name,
      squareRootPolynomial(curve.b, curve.field),
      "the square root of the curve's b",
    );
  return montgomeryConstants(target).find((each) => each.name === name);
}
