// What a person chooses about the power model and the attacks on it.
import type { Machine } from '../../model';
import type { NumberParameter } from '../../designs';

export const MEASURES = ['weight', 'distance'] as const;

export interface PowerModel {
  /** A word costs its ones, or the bits in which it differs from the last word on its port. */
  measure: (typeof MEASURES)[number];
  /** A word's slot number leaks too, by the same measure. */
  addresses: boolean;
  /** The standard deviation of the noise in one cycle, in bits. */
  noise: number;
  seed: number;
}

const number = (
  kind: NumberParameter['kind'],
  name: string,
  label: string,
  [min, usual, max]: number[],
  help: string,
): NumberParameter => ({ kind, name, label, min, default: usual, max, help });

export const LEAKAGE_NUMBERS = {
  noise: number('real', 'noise', 'Noise', [0, 1, 1000], 'Its standard deviation, in bits.'),
  seed: number(
    'integer',
    'seed',
    'Seed',
    [0, 1, 999_999],
    'Fixes the noise, the points, and each λ and r.',
  ),
  average: number(
    'integer',
    'average',
    'Runs averaged',
    [1, 1, 500],
    'With one key, each on a new point. A signature is made again with the same nonce.',
  ),
  traces: number(
    'integer',
    'traces',
    'Traces',
    [10, 200, 5000],
    'Runs with one key, each on a new point.',
  ),
  bits: number('integer', 'bits', 'Key bits', [1, 8, 1024], 'How many to attack, from the top.'),
};

/** As large as the spread of one random word's weight. */
export const usualNoise = ({ wordBits }: Machine): number => Math.round(Math.sqrt(wordBits) / 2);
