import { summariseSchedule } from '../../compile/summary';
import { buildProcessor, type Processor } from '../../designs/config/processor';
import type { ScheduleReport } from '../library/api';
import { configurationWithoutJob, type CommonOptions } from './arguments';
import { command } from './command';
import { printJson, printTable } from './print';

export function scheduleReport({ configuration, machine, image }: Processor): ScheduleReport {
  const groupOperationsFirst = image.schedules.toSorted(
    (a, b) => Number(a.role === 'other') - Number(b.role === 'other'),
  );
  const blocks = groupOperationsFirst.map((each) => summariseSchedule(machine, each));
  return { design: configuration.design, curve: configuration.curve, blocks };
}

function schedule(design: string, options: CommonOptions): void {
  const processor = buildProcessor(configurationWithoutJob(design, options));
  const report = scheduleReport(processor);
  if (options.json) return printJson(report);
  const units = processor.machine.units.map(({ id }) => id);
  printTable([
    ['block', 'cycles', 'bound', 'optimal', ...units.map((id) => `${id} %`)],
    ...report.blocks.map(({ name, cycles, lowerBound, optimal, usage }) => [
      name,
      cycles,
      lowerBound,
      optimal ? 'proven' : 'not proven',
      ...units.map((id) => Math.round(100 * usage[id])),
    ]),
  ]);
}

export function declareSchedule(): void {
  command('schedule <design>', "show each block's length, lower bound and unit usage").action(
    schedule,
  );
}
