import { buildProcessor } from '../../designs';
import { scheduleReport } from '../api/schedule';
import { configurationWithoutJob, type CommonOptions } from './arguments';
import { command } from './command';
import { printJson, printTable } from './print';

async function schedule(design: string, options: CommonOptions): Promise<void> {
  const processor = buildProcessor(await configurationWithoutJob(design, options));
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
