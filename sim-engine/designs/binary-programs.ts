// What the machines on binary curves share, so that they can be compared on one algorithm.
import type { Curve } from '../math';
import type { Premise } from '../model';
import type { Surroundings } from '../units';
import { choices, type Parameter } from './design';
import { unlessAlgorithm } from './programs';

export type ProgramSettings = {
  algorithm?: string;
  coordinates?: 'projective' | 'affine';
};

export const COORDINATES_PARAMETER: Parameter = {
  kind: 'choice',
  name: 'coordinates',
  label: 'Coordinates',
  help: 'Affine coordinates need few products, but an inversion in every point operation.',
  choices: choices({ projective: 'Projective', affine: 'Affine' }),
  default: 'projective',
  advanced: true,
  idleWhile: unlessAlgorithm('binary'),
};

/** An affine program has its inversion as a routine, which cannot loop, so it is long. */
export const AFFINE_PROGRAM_DEPTH = 512;

const PREMISES: Record<string, string> = {
  'atomic-ladder':
    'The ladder starts from infinity and takes a step for every bit, so a short scalar takes as long as any other.',
  binary: 'Double-and-add tests for zero, so that infinity and P + P come out right.',
};

export const algorithmPremises = ({ algorithm = '' }: ProgramSettings): Premise[] =>
  algorithm in PREMISES ? [{ source: 'assumed', text: PREMISES[algorithm] }] : [];

export const binarySurroundings = ({ field, scalarBits }: Curve): Surroundings => ({
  field,
  shifter: { bits: scalarBits, teeth: 1 },
});
