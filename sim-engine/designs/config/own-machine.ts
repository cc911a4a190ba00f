// Changes to a configuration that fork its machine, or go back to the paper's.
import { findDesign, forkingOf } from '../registry';
import type { Blueprint } from '../../units/fork/blueprint';
import { blueprintOf } from '../../units/fork/describe';
import type { Machine } from '../../model/machine';
import type { Configuration } from './configuration';
import { tidyOwn } from './own';
import { resolveChoice } from './resolve';

/** The fork that a configuration has, or else one of `machine`, which it was built to. */
export function blueprintFor({ design, own }: Configuration, machine: Machine): Blueprint {
  return own?.machine ?? blueprintOf(forkingOf(findDesign(design)).family, machine);
}

/** The parameters that a fork settles are dropped. */
export function withMachine(
  configuration: Configuration,
  machine: Blueprint | undefined,
): Configuration {
  const { design, values } = resolveChoice(configuration);
  const settled = machine ? forkingOf(design).settles : [];
  return {
    ...configuration,
    parameters: Object.fromEntries(
      Object.entries(values).filter(([name]) => !settled.includes(name)),
    ),
    own: tidyOwn({ ...configuration.own, machine }),
  };
}
