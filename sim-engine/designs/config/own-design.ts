import { InputError } from '../../base';
import type { Configuration } from './configuration';
import { tidyOwn } from './own';
import { resolve, resolveChoice, taskIn } from './resolve';

/** Another design, with as much of what a person chose as it can run. A fork and a program stay behind. */
export function withDesign(configuration: Configuration, design: string): Configuration {
  const { design: from, curve, own } = resolveChoice(configuration);
  const { scalar, point, inputs, target } = configuration;
  const task = taskIn(configuration);
  const curveMatters =
    curve.id !== from.defaultCurve || (scalar ?? point) !== undefined || task !== 'multiply';
  const { curve: numbers, formulas, units, algorithm } = own ?? {};
  const tries = [{ formulas, algorithm, units }, { formulas, algorithm }, { units }, {}];
  for (const kept of tries.map((parts) => tidyOwn({ curve: numbers, ...parts }))) {
    try {
      const moved = {
        design,
        curve: curve.id,
        own: kept,
        scalar,
        point,
        target,
        ...(task !== 'multiply' && { parameters: { task }, inputs }),
      };
      if ((kept || curveMatters) && resolve(moved)) return moved;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return { design, target };
}
