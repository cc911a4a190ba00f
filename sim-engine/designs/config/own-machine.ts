// Changes to a configuration that fork its machine, or go back to the paper's.
import type { Blueprint, Machine } from '../../model';
import { settledByFork } from '../fork';
import type { Configuration } from './configuration';
import { tidyOwn } from './own';
import { resolveChoice } from './resolve';

/** The blueprint in force, with the room that `machine` was given for a person's formulas. */
export function blueprintFor(
  configuration: Configuration,
  { slots, workingSlots, sequencer }: Machine,
): Blueprint {
  const { design, curve, values, own } = resolveChoice(configuration);
  return (
    own?.machine ?? {
      ...design.blueprint(curve, values),
      slots,
      workingSlots,
      programDepth: sequencer.programDepth,
    }
  );
}

/** The parameters that a fork settles are dropped. */
export function withMachine(
  configuration: Configuration,
  machine: Blueprint | undefined,
): Configuration {
  const { design, values } = resolveChoice(configuration);
  const settled = machine ? settledByFork(design, machine) : [];
  return {
    ...configuration,
    parameters: Object.fromEntries(
      Object.entries(values).filter(([name]) => !settled.includes(name)),
    ),
    own: tidyOwn({ ...configuration.own, machine }),
  };
}
