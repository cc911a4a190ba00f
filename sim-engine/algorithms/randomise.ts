// Randomised projective coordinates: (X : Z) and (λX : λZ) are one point, in different bits.
import { bitLength, defaultScalar, type Curve } from '../math';
import { at, block, bodyOf, withBodies, type Block, type Program, type Variable } from '../model';
import type { MachineFacts } from './exchange';

/** The constant that a host should write afresh before each run. */
export const LAMBDA = 'lambda';

export const isLambda = ({ name, exchange }: Variable): boolean =>
  name === LAMBDA && exchange?.kind === 'constant';

/** Fixed, so that a run repeats: it is not zero, it is reduced, and it protects nothing. */
export function defaultLambda(curve: Curve): bigint {
  return BigInt.asUintN(curve.field.bits - 1, defaultScalar(curve) * 0x9e3779b9n) | 2n;
}

/** The constant by which a host blinds the scalar. Only its low `blindBits` count. */
export const BLIND = 'blind';

export const isBlind = ({ name, exchange }: Variable): boolean =>
  name === BLIND && exchange?.kind === 'constant';

/** Only the simulator takes it for a constant: a real host draws one for each run. */
export const isRandom = (variable: Variable): boolean => isLambda(variable) || isBlind(variable);

/** It stays well below the order. */
export const blindBits = ({ order = 0n }: Curve): number => Math.min(64, bitLength(order) - 2);

/** What a host draws afresh for each run. Its number is taken as it is stored: any random one will do. */
export function randomConstant(
  { curve, montgomeryBits }: MachineFacts,
  name: string,
): Variable | undefined {
  const fresh = 'other than 0: write a fresh random one before each run';
  if (name === BLIND) {
    const bits = blindBits(curve);
    const value = BigInt.asUintN(bits, defaultLambda(curve) * 0x85ebca6bn) | 1n;
    return {
      name,
      exchange: { kind: 'constant', value, meaning: `a ${bits}-bit number ${fresh}` },
    };
  }
  if (name !== LAMBDA) return undefined;
  const meaning = `λ, a reduced field element ${fresh}`;
  return {
    name,
    exchange: { kind: 'constant', value: defaultLambda(curve), montgomeryBits, meaning },
  };
}

/** The step of a program that is a ladder. */
export function ladderStep(program: Program): Block | undefined {
  const body = bodyOf(program, 'loop').flatMap((each) => (each.kind === 'scan' ? each.body : []));
  return body.flatMap((each) =>
    each.kind === 'block' && each.block.role === 'step' ? each.block : [],
  )[0];
}

/** Multiplies all that a ladder's step carries from one pass to the next by λ, before the first. */
export function randomised(program: Program, step: Block, target: MachineFacts): Program {
  const carried = (program.blinded ?? Object.values(step.outputs)).map(({ variable, element }) => ({
    place: at(variable, element),
    name:
      program.variables.find(({ name }) => name === variable)!.names?.[element] ??
      `${variable}${element}`,
  }));
  const places = Object.fromEntries(carried.map(({ name, place }) => [name, place]));
  const scale = block({
    name: 'randomise',
    title: 'Randomise the coordinates',
    text: carried.map(({ name }) => `${name} = ${name} * ${LAMBDA}`).join(';'),
    inputs: places,
    outputs: places,
    borrows: step.borrows,
  });
  return {
    ...program,
    variables: [...program.variables, randomConstant(target, LAMBDA)!],
    phases: withBodies(program, { setup: [...bodyOf(program, 'setup'), scale] }),
  };
}
