// The variables through which a program meets its host.
import type { Curve } from '../math/curve';
import { bitField } from '../math/integers';
import { modelOf } from '../math/models';
import { toMontgomery } from '../math/montgomery';
import { block, type Fragment, type Variable } from '../model/program';

/** What an algorithm must know of the machine that will run it. */
export interface Target {
  curve: Curve;
  /** The width of one memory slot. */
  slotBits: number;
  shifterBits: number;
  /** Products carry a factor 2^−montgomeryBits; zero on a machine that multiplies plainly. */
  montgomeryBits: number;
  /** The numbers of squarings in a row that one operation can do. */
  taps: number[];
}

/** The point (x, y) in and (kx, ky) out, and likewise for other coordinates. */
export function exchangedPoints({ curve }: Target): Variable[] {
  return (['input', 'output'] as const).flatMap((kind) =>
    modelOf(curve).coordinates.map((coordinate) => ({
      name: kind === 'input' ? coordinate : `k${coordinate}`,
      plain: true,
      exchange: { kind, coordinate },
    })),
  );
}

export function plainConstant(name: string, value: bigint, meaning: string): Variable {
  return { name, plain: true, exchange: { kind: 'constant', value, meaning } };
}

/** A field element, in the form that the machine computes in. */
export function fieldConstant(target: Target, name: 'a' | 'b' | 'one'): Variable {
  const { curve, montgomeryBits } = target;
  const plain = name === 'one' ? 1n : curve[name];
  const meaning = name === 'one' ? '1' : `the curve's ${name}`;
  if (montgomeryBits === 0) return plainConstant(name, plain, meaning);
  const value = toMontgomery(plain, curve.field.modulus, montgomeryBits);
  return { name, exchange: { kind: 'constant', value, meaning: `${meaning} · R mod p` } };
}

/** A product with R2 enters Montgomery form, and a product with `unit` leaves it. */
export function montgomeryConstants({ curve, montgomeryBits }: Target): Variable[] {
  const squared = toMontgomery(1n, curve.field.modulus, 2 * montgomeryBits);
  return [
    plainConstant('R2', squared, `R² mod p, for R = 2^${montgomeryBits}`),
    plainConstant('unit', 1n, '1'),
  ];
}

/** Fills the shifter from as many slots as its width takes, highest first. */
function fillShifter(
  target: Target,
  what: string,
  prefix: string,
  declare: (name: string, fromBit: number) => Variable,
): Fragment {
  const count = Math.ceil(target.shifterBits / target.slotBits);
  const variables = Array.from({ length: count }, (_, i) =>
    declare(count === 1 ? prefix : `${prefix}${i}`, i * target.slotBits),
  );
  const text = variables.map(({ name }) => `load(${name})`).reverse();
  const load = block({ name: `load-${what}`, title: `Load the ${what}`, text: text.join(';') });
  return { variables, statements: [load] };
}

export function loadScalar(target: Target): Fragment {
  return fillShifter(target, 'scalar', 'k', (name, fromBit) => ({
    name,
    plain: true,
    exchange: { kind: 'scalar', fromBit },
  }));
}

/** Loads a fixed exponent of the field's width, aligned to the top of the shifter. */
export function loadExponent(target: Target, exponent: bigint, meaning: string): Fragment {
  const aligned = exponent << BigInt(target.shifterBits - target.curve.field.bits);
  return fillShifter(target, 'exponent', 'e', (name, fromBit) =>
    plainConstant(
      name,
      bitField(aligned, fromBit, target.slotBits),
      `${meaning}, aligned to the shifter's top, from bit ${fromBit}`,
    ),
  );
}
