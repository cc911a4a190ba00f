// The compiler's own schedules, to measure a person's against and to start from.
import type { Plan } from '../../compile';
import { buildProcessor, type Schedules } from '../../designs';

export type Discipline = 'paper' | 'best';
export type CompiledSchedules = Map<string, { plan: Plan; cycles: number }>;

export function compiledSchedules(
  choice: Schedules['for'],
  schedule: Discipline,
): CompiledSchedules {
  const parameters = { ...choice.parameters, schedule };
  const { configuration, image } = buildProcessor({ ...choice, parameters });
  const { blocks } = configuration.schedules;
  return new Map(image.schedules.map(({ name, cycles }) => [name, { plan: blocks[name], cycles }]));
}
