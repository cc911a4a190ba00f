import { resolveChoice, taskIn, type Configuration } from '../../../sim-engine/designs';
import { resolveJob, type Job, type Notation } from '../../../sim-engine/math';

/** With the task's example for all that was not typed. */
export const jobOf = (configuration: Configuration): Job =>
  resolveJob(resolveChoice(configuration).curve, configuration, taskIn(configuration));

export const inNotation = (label: string, notation: Notation): string =>
  `${label} (${notation === 'decimal' ? 'decimal' : 'hex'})`;
