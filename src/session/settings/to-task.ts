import { unlessRefused } from '../../../sim-engine/base';
import type { Curve, TaskName } from '../../../sim-engine/math';
import {
  resolve,
  taskIn,
  tidyOwn,
  withCurve,
  withTask,
  type Configuration,
} from '../../../sim-engine/designs';

/** Without the algorithm, the formulas and the program that a person wrote. */
export const withoutWriting = (configuration: Configuration): Configuration => ({
  ...configuration,
  parameters: { ...configuration.parameters, task: taskIn(configuration) },
  own: tidyOwn({ ...configuration.own, algorithm: undefined, formulas: undefined }),
  program: undefined,
});

/** What was written for the last task stays behind if the new one has no use for it. */
export function toTask(configuration: Configuration, task: TaskName, curve: Curve): Configuration {
  const move = (from: Configuration): Configuration => withTask(withCurve(from, curve.id), task);
  const { own, program } = configuration;
  // Resolving here would keep the simulator waiting, so it is done only where something may not fit.
  if ((own?.algorithm ?? own?.formulas ?? program) === undefined) return move(configuration);
  const whole = unlessRefused(() => move(configuration));
  return whole && unlessRefused(() => resolve(whole)) ? whole : move(withoutWriting(configuration));
}
