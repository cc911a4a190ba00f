// The variables through which a program meets its host.
import { bitField, toMontgomery, type Curve } from '../math';
import { block, type Fragment, type Input, type Statement, type Variable } from '../model';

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
}

export function plainConstant(name: string, value: bigint, meaning: string): Variable {
  return { name, exchange: { kind: 'constant', value, meaning } };
}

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
    exchange: { kind: 'constant', value, meaning: `${meaning} · R mod p`, montgomeryBits },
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
        meaning: `R² mod p, for R = 2^${radix}`,
        montgomeryBits,
      },
    },
    plainConstant('unit', 1n, '1'),
  ];
}

/** An integer in as many slots as it takes, lowest first. */
function slices(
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

export function outputVariable(output: string, name = output): Variable {
  return { name, exchange: { kind: 'output', output } };
}

/** Fills the shifter from an integer's slots, highest first. */
export function loadShifter(what: string, variables: Variable[]): Statement {
  const text = variables.map(({ name }) => `load(${name})`).reverse();
  return block({ name: `load-${what}`, title: `Load the ${what}`, text: text.join(';') });
}

/** Loads a fixed exponent of the field's width, aligned to the top of the shifter. */
export function loadExponent(target: MachineFacts, exponent: bigint, meaning: string): Fragment {
  const aligned = exponent << BigInt(target.shifterBits - target.curve.field.bits);
  const variables = slices(target, target.shifterBits, 'e', (name, fromBit) =>
    plainConstant(
      name,
      bitField(aligned, fromBit, target.slotBits),
      `${meaning}, aligned to the shifter's top, from bit ${fromBit}`,
    ),
  );
  return { variables, statements: [loadShifter('exponent', variables)] };
}
