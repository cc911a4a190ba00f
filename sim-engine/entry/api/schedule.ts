import { summariseSchedule } from '../../compile';
import type { Processor } from '../../designs';
import type { ScheduleReport } from './public';

export function scheduleReport({ configuration, machine, image }: Processor): ScheduleReport {
  const groupOperationsFirst = image.schedules.toSorted(
    (a, b) => Number(a.role === 'other') - Number(b.role === 'other'),
  );
  const blocks = groupOperationsFirst.map((each) => summariseSchedule(machine, each));
  return { design: configuration.design, curve: configuration.curve, blocks };
}
