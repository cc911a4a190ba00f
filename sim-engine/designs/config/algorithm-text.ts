// The text that a configuration runs, as a person copies it: it does the same as their own algorithm.
import { wholeText } from '../../algorithms';
import { isAffine, sourceOf } from '../programs';
import type { Configuration } from './configuration';
import { resolve, resolveChoice } from './resolve';

export function algorithmText(configuration: Configuration): string {
  const { curve, values, own } = resolveChoice(configuration);
  if (own?.algorithm !== undefined) return own.algorithm;
  const source = sourceOf(curve, values);
  const { algorithm, main } = source;
  // Beside a divider, a core runs only its task's algorithm.
  const isBare = algorithm && !resolve(configuration).program.libraries!.includes(main as string);
  const text = wholeText(isBare ? { main: algorithm } : source);
  // The parameter belongs to our algorithm, and goes with it.
  return isAffine(values) ? text.replace(/^input /m, 'let affine = 1\n$&') : text;
}
