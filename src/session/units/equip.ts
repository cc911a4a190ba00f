// What a configuration's own modules still lack: a test on its curve, or their area.
import {
  curveOf,
  findingsIn,
  modulesIn,
  withFindings,
  type Configuration,
} from '../../../sim-engine/designs';
import { sourceOf, withUnitsExamined } from '../../../sim-engine/hardware';
import { examiner } from './examiner';

export const examined = (configuration: Configuration): Promise<Configuration> =>
  withUnitsExamined(examiner, configuration, [curveOf(configuration)], { trusting: true });

/** Gives a way to add the areas to any configuration that still has these modules. */
export async function areasOf(
  configuration: Configuration,
): Promise<(now: Configuration) => Configuration> {
  const { field } = curveOf(configuration);
  const areas = new Map<string, NonNullable<ReturnType<typeof findingsIn>>['area']>();
  for (const [, unit] of modulesIn(configuration)) {
    const found = findingsIn(unit, field)!;
    areas.set(
      JSON.stringify(sourceOf(unit)),
      found.area ?? (await examiner.area(sourceOf(unit), found, field)),
    );
  }
  return (now) =>
    modulesIn(now).reduce((sofar, [which, unit]) => {
      const [found, area] = [findingsIn(unit, field), areas.get(JSON.stringify(sourceOf(unit)))];
      return found && area && !found.area ? withFindings(sofar, which, { ...found, area }) : sofar;
    }, now);
}
