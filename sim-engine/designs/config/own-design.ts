import { InputError } from '../../base';
import type { Configuration } from './configuration';
import { tidyOwn } from './own';
import { resolve, resolveChoice } from './resolve';

/** Another design, with as much of a person's curve and formulas as it can run. A fork stays behind. */
export function withDesign(configuration: Configuration, design: string): Configuration {
  const { curve, own } = resolveChoice(configuration);
  for (const kept of [{ curve: own?.curve, formulas: own?.formulas }, { curve: own?.curve }].map(
    tidyOwn,
  )) {
    try {
      const moved = { design, curve: curve.id, own: kept };
      if (kept && resolve(moved)) return moved;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return { design };
}
