import { Option } from 'commander';
import { buildProcessor, type Processor } from '../config/processor';
import { curveIn } from '../config/resolve';
import {
  MAX_VECTOR_FILE_BYTES,
  parseVectorFile,
  resolveCases,
  type Case,
} from '../config/vector-file';
import { CheckError, InputError } from '../errors';
import type { Engine, RunReport } from '../library/api';
import { joinPoint } from '../math/job';
import { configurationOf, readInput, type CommonOptions } from './arguments';
import { command, oneOf, withJob } from './command';
import { printJson, printTable } from './print';
import { ENGINES, ownCase, runCases } from './run-cases';

interface RunOptions extends CommonOptions {
  engine: Engine;
  vectors?: string;
}

function prepare(design: string, options: RunOptions): { processor: Processor; cases: Case[] } {
  if (options.vectors === undefined) {
    const processor = buildProcessor(configurationOf(design, options));
    return { processor, cases: [ownCase(processor)] };
  }
  const file = parseVectorFile(readInput(options.vectors, MAX_VECTOR_FILE_BYTES));
  const processor = buildProcessor(configurationOf(design, options, file.curve));
  const { id } = curveIn(processor.configuration, file.curve ?? processor.curve.id);
  if (id !== processor.curve.id)
    throw new InputError(`The vector file is for ${id}, not ${processor.curve.id}.`);
  return { processor, cases: resolveCases(processor.curve, file) };
}

function printReport(
  { design, curve, engine, result, cycles, microseconds, phases, stream }: RunReport,
  { clockMHz, firmware }: Processor,
): void {
  const onUnit = 'simulated; the extension’s RTL agrees on every use';
  const sources = {
    sim: 'simulated',
    rtl: firmware ? onUnit : 'simulated, on the Verilator model',
    lockstep: firmware ? onUnit : 'simulated; the RTL agrees in every cycle',
  };
  printTable([
    ['design', `${design} on ${curve}`],
    ...(typeof result === 'string' ? [['result', result]] : Object.entries(result)),
    ['cycles', `${cycles} (${sources[engine]})`],
    ...Object.entries(phases).map(([phase, count]) => [`  ${phase}`, String(count)]),
    ['time', `${Number(microseconds.toPrecision(6))} µs at ${clockMHz} MHz`],
    ...(stream
      ? [
          ['stream', `${stream.jobs} jobs in ${stream.cycles} cycles (simulated)`],
          ['  throughput', `${Math.round(stream.jobsPerSecond)} a second`],
          ['  latency', `${Number(stream.meanLatencyMicroseconds.toPrecision(6))} µs, on average`],
        ]
      : []),
  ]);
}

export async function run(design: string, options: RunOptions): Promise<void> {
  const { processor, cases } = prepare(design, options);
  const runs = await runCases(processor, cases, options);

  if (options.vectors === undefined) {
    if (options.json) printJson(runs[0].report);
    else printReport(runs[0].report, processor);
  } else if (options.json) {
    printJson({ cases: runs.map(({ name, report }) => ({ name, ...report })) });
  } else {
    const rows = runs.map(({ name, report: { cycles, result }, verdict }) => [
      name,
      verdict,
      cycles,
      typeof result === 'string' ? result : joinPoint(result),
    ]);
    printTable([['case', 'check', 'cycles', 'result'], ...rows]);
  }
  const wrong = runs.filter(({ verdict }) => verdict === 'WRONG').map(({ name }) => name);
  if (wrong.length > 0) {
    const more = wrong.length > 1 ? `, and for ${wrong.length - 1} more` : '';
    throw new CheckError(`The result is not the expected one for ${wrong[0]}${more}.`);
  }
}

export function declareRun(): void {
  withJob(
    command('run <design>', 'run a scalar multiplication; <design> is an id or a saved .json'),
  )
    .addOption(
      new Option('--vectors <file>', 'run each case of a vector file').conflicts([
        'scalar',
        'point',
      ]),
    )
    .addOption(oneOf('--engine <engine>', 'what runs it', ENGINES).default('sim'))
    .action(run);
}
