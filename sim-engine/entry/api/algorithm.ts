// The texts that others use, and where a person's own gives its secret away.
import { InputError, quote } from '../../base';
import { sameName } from '../../math';
import { LIBRARY, varyingBranches } from '../../algorithms';
import { resolve, type Configuration } from '../../designs';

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
