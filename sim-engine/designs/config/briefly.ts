import type { Configuration } from './configuration';
import { changedValues, sameProcessor, settle } from './resolve';

/** Without the parameters that are at their defaults, or schedules that were made for something else. */
export function briefly(configuration: Configuration): Configuration {
  const { scalar, point, inputs, target, program, schedules } = configuration;
  return {
    ...settle(configuration),
    parameters: changedValues(configuration),
    scalar,
    point,
    ...(inputs && { inputs }),
    target,
    program,
    schedules: schedules && sameProcessor(schedules.for, configuration) ? schedules : undefined,
  };
}
