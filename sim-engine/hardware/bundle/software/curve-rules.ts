// How a host works out a machine's constants for any prime curve that fits it.
import { bitField, negatedInverse, toMontgomery } from '../../../math';
import { can, slotBits, takesAnyPrime } from '../../../model';
import type { Processor } from '../../../designs';
import { fixedConstants } from '../../../simulate';

/**
 * `PRIME` is p. `INVERSE` is −1/p mod 2^bits. `EXPONENT` is p − 2 from bit `bits` up, which may be
 * negative. `ONE`, `A` and `B` are that number times 2^bits, mod p.
 */
export type ConstantRule = 'PRIME' | 'INVERSE' | 'EXPONENT' | 'ONE' | 'A' | 'B';
export type CurveRule = [slot: number, rule: ConstantRule, bits: number];

/** Nothing if the field is built into the hardware or the program, or if a constant follows no rule. */
export function curveRules(processor: Processor): CurveRule[] | undefined {
  const { machine, curve, image } = processor;
  const { arithmetics, shifter, field, units } = machine;
  const radix = arithmetics[0].montgomeryBits;
  if (!takesAnyPrime(machine) || curve.kind !== 'weierstrass' || !(image.anyCurve ?? image.lines))
    return undefined;
  const below = shifter.bits - field.bits;
  const named: Record<string, [ConstantRule, number]> = {
    p: ['PRIME', 0],
    "p'": ['INVERSE', units.find((unit) => can(unit, 'mul'))!.links[0].wordBits],
    e: ['EXPONENT', -below],
    e0: ['EXPONENT', -below],
    e1: ['EXPONENT', slotBits(machine) - below],
    a: ['A', radix],
    b: ['B', radix],
    b4: ['B', radix + 2],
    one: ['ONE', radix],
    unit: ['ONE', 0],
    R2: ['ONE', 2 * radix],
  };
  const p = field.modulus;
  const valueOf = (rule: ConstantRule, bits: number): bigint => {
    if (rule === 'PRIME') return p;
    if (rule === 'INVERSE') return negatedInverse(p, bits);
    if (rule === 'EXPONENT') return bitField(p - 2n, bits, slotBits(machine));
    return toMontgomery({ ONE: 1n, A: curve.a, B: curve.b }[rule], p, bits);
  };
  const constants = fixedConstants(processor);
  return constants.every(({ name, value }) => named[name] && valueOf(...named[name]) === value)
    ? constants.map(({ slot, name }) => [slot, ...named[name]])
    : undefined;
}
