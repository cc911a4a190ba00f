// The text that a configuration runs, and where a person's own gives its secret away.
import { InputError, quote } from '../../base';
import { sameName } from '../../math';
import { LIBRARY, varyingBranches, wholeText } from '../../algorithms';
import { resolve, resolveChoice, sourceOf, type Configuration } from '../../designs';

export function algorithmText(configuration: Configuration): string {
  const { curve, values, own } = resolveChoice(configuration);
  return own?.algorithm ?? wholeText(sourceOf(curve, values));
}

export function libraryText(name: string): string {
  const text = [...LIBRARY].find(([each]) => sameName(each, name))?.[1];
  if (text !== undefined) return text;
  throw new InputError(
    `There is no library ${quote(name)}. There are ${[...LIBRARY.keys()].join(', ')}.`,
  );
}

/** Their lines. Undefined unless the algorithm is a person's own. */
export function secretBranches(configuration: Configuration): number[] | undefined {
  if (configuration.own?.algorithm === undefined) return undefined;
  return varyingBranches(resolve(configuration).program).flatMap(({ line, depends }) =>
    depends === 'secret' ? line : [],
  );
}
