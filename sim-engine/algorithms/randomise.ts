// Randomised projective coordinates: (X : Z) and (λX : λZ) are one point, in different bits.
import { defaultScalar, type Curve } from '../math';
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

/** The step of a program that is a ladder. */
export function ladderStep(program: Program): Block | undefined {
  const body = bodyOf(program, 'loop').flatMap((each) => (each.kind === 'scan' ? each.body : []));
  return body.flatMap((each) =>
    each.kind === 'block' && each.block.role === 'step' ? each.block : [],
  )[0];
}

/** Multiplies all that a ladder's step carries from one pass to the next by λ, before the first. */
export function randomised(
  program: Program,
  step: Block,
  { curve, montgomeryBits }: MachineFacts,
): Program {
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
  const lambda: Variable = {
    name: LAMBDA,
    exchange: {
      kind: 'constant',
      value: defaultLambda(curve),
      // The host's number is taken as it is stored: any random one will do.
      montgomeryBits,
      meaning: 'λ, a reduced field element other than 0: write a fresh random one before each run',
    },
  };
  return {
    ...program,
    variables: [...program.variables, lambda],
    phases: withBodies(program, { setup: [...bodyOf(program, 'setup'), scale] }),
  };
}
