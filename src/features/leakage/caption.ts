import { describeRun } from '../../../sim-engine/simulate';
import { leakageSettings } from '../../session/leakage';
import { view } from '../../session/view';

/** A saved figure leaves the page that says it is a model, so it has to say so itself. */
export function modelCaption(): string {
  const { measure, addresses, noise, seed } = leakageSettings();
  const model = `Hamming ${measure} of words${addresses ? ' and addresses' : ''}, noise ${noise}, seed ${seed}`;
  return `${describeRun(view.get().recording!)}. Modelled power: ${model}`;
}
