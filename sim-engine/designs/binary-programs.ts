// The algorithms that any machine on a binary curve can run, so that machines can be compared on one.
import type { Curve } from '../math';
import type { Premise, Program } from '../model';
import {
  binaryAffine,
  binaryChain,
  binaryLadder,
  doubleAndAdd,
  itohTsujiiInversion,
  lopezDahab,
  type Inverter,
  type MachineFacts,
} from '../algorithms';
import type { Surroundings } from '../units';
import { choices, type Parameter } from './design';

export type ProgramSettings = {
  algorithm?: 'binary' | 'atomic-ladder';
  coordinates?: 'projective' | 'affine';
};

export function algorithmParameter(papers: NonNullable<ProgramSettings['algorithm']>): Parameter {
  return {
    kind: 'choice',
    name: 'algorithm',
    label: 'Algorithm',
    help: 'Only the ladder takes the same number of cycles for every scalar.',
    choices: choices({ binary: 'Double-and-add', 'atomic-ladder': 'Montgomery ladder' }),
    default: papers,
    constantTime: 'atomic-ladder',
    advanced: true,
  };
}

export const COORDINATES_PARAMETER: Parameter = {
  kind: 'choice',
  name: 'coordinates',
  label: 'Coordinates',
  help: 'Affine coordinates need few products, but an inversion in every point operation.',
  choices: choices({ projective: 'Projective', affine: 'Affine' }),
  default: 'projective',
  advanced: true,
  idleWhile: ['algorithm', 'atomic-ladder'],
};

export const isAffine = ({ algorithm, coordinates }: ProgramSettings): boolean =>
  algorithm === 'binary' && coordinates === 'affine';

/** An affine program has its inversion as a routine, which cannot loop, so it is long. */
export const AFFINE_PROGRAM_DEPTH = 512;

export interface BinaryMethods {
  /** See `binaryLadderStep`. */
  squareTwice?: boolean;
  /** By default Itoh and Tsujii's along the bits of m − 1, with its squarings in loops. */
  invert?: Inverter;
  chain?: number[];
}

export function binaryProgram(
  target: MachineFacts,
  settings: ProgramSettings,
  arithmetic: BinaryMethods = {},
): Program {
  const {
    squareTwice = false,
    invert = (z, inv, scratch) => itohTsujiiInversion(target, z, inv, scratch),
    chain = binaryChain(target.curve.field.bits - 1),
  } = arithmetic;
  if (settings.algorithm === 'atomic-ladder') return binaryLadder(target, { squareTwice, invert });
  return doubleAndAdd(
    target,
    isAffine(settings) ? binaryAffine(target, chain) : lopezDahab(target, invert),
  );
}

export function algorithmPremises({ algorithm }: ProgramSettings): Premise[] {
  const text =
    algorithm === 'atomic-ladder'
      ? 'The ladder starts from infinity and takes a step for every bit, so a short scalar takes as long as any other.'
      : 'Double-and-add tests for zero, so that infinity and P + P come out right.';
  return [{ source: 'assumed', text }];
}

/** These algorithms take the scalar a bit at a time. */
export const binarySurroundings = ({ field, scalarBits }: Curve): Surroundings => ({
  field,
  shifter: { bits: scalarBits, teeth: 1 },
});
