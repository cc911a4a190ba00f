// What a person's algorithm must keep of its task, so that hosts and drivers can run it.
import type { Interface } from '../../model';
import { AlgorithmError } from '../../algorithms';

const describe = ({ inputs }: Interface): string[] =>
  inputs.map(({ name, secret, bits, elements }) =>
    [secret && 'secret', name, elements && `= ${elements.join(', ')}`, bits && `of ${bits} bits`]
      .filter(Boolean)
      .join(' '),
  );

export function requireInterface(own: Interface, ours: Interface): void {
  const lists: [string, string[], string[]][] = [
    ['inputs', describe(own), describe(ours)],
    ['outputs', own.outputs, ours.outputs],
  ];
  for (const [what, given, wanted] of lists) {
    if (given.join() !== wanted.join())
      throw new AlgorithmError(
        undefined,
        `Its ${what} must be those of its task: ${wanted.join('; ')}. It has ${given.join('; ') || 'none'}.`,
      );
  }
}
