import { Option } from 'commander';
import { CheckError } from '../../base';
import {
  BY_HAND_BITS,
  formatInteger,
  formatPoint,
  joinPoint,
  modelOf,
  parseCoordinates,
  type Notation,
} from '../../math';
import { buildProcessor, isKey, type Processor } from '../../designs';
import { MODEL_NAMES } from '../../hardware';
import type { Engine, RunReport } from '../api/public';
import { ENGINES, runJob } from '../api/run';
import { withGivenUnits } from '../api/unit';
import * as installation from '../node/installation';
import { baseOf, changesOf, configurationOf, type CommonOptions } from './arguments';
import { command, oneOf, withJob } from './command';
import { printJson, printTable } from './print';
import { runVectors } from './run-vectors';
import { unitsOf } from './unit-options';

interface RunFlags extends CommonOptions {
  engine: Engine;
  vectors?: string;
}

/** What was read, and the result, each in a second notation too where a reader may want one. */
function numberRows(
  { scalar, point, result }: RunReport,
  { curve, job }: Processor,
  notation: Notation,
): string[][] {
  const small = curve.field.bits <= BY_HAND_BITS;
  const [other, name]: [Notation, string] =
    notation === 'hex' ? ['decimal', 'in decimal'] : ['hex', 'in hex'];
  const both = (text: string, second: string): string =>
    small ? `${text} (${second} ${name})` : text;
  const read = [
    [
      'scalar',
      scalar
        ? both(scalar, formatInteger(job.scalar, curve.scalarBits, other))
        : 'a private key, not shown',
    ],
    ['point', both(joinPoint(point), joinPoint(formatPoint(curve, job.point, other)))],
  ];
  if (typeof result === 'string') return [...read, ['result', result]];
  const again = (to: Notation): string =>
    joinPoint(formatPoint(curve, parseCoordinates(curve, result, notation, 'result'), to));
  if (small) read.push(['result', both(joinPoint(result), again(other))]);
  if (modelOf(curve).rfc7748 && notation !== 'bytes')
    read.push(['result', `${again('bytes')} (as RFC 7748's bytes)`]);
  return [...read, ...Object.entries(result)];
}

function printReport(report: RunReport, processor: Processor, notation: Notation): void {
  const { design, curve, engine, rtlEngine, cycles, microseconds, phases, stream } = report;
  const { clockMHz, firmware } = processor;
  const onUnit = 'simulated; the extension’s RTL agrees on every use';
  const model = rtlEngine && MODEL_NAMES[rtlEngine];
  const sources = {
    sim: 'simulated',
    rtl: firmware ? onUnit : `simulated, on the ${model}`,
    lockstep: firmware ? onUnit : `simulated; the RTL agrees in every cycle, as a ${model}`,
  };
  printTable([
    ['design', `${design} on ${curve}`],
    ...numberRows(report, processor, notation),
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

async function run(design: string, options: RunFlags): Promise<void> {
  const { engine, vectors, json } = options;
  const changes = changesOf(options);
  if (vectors !== undefined)
    return runVectors(withGivenUnits(baseOf(design), unitsOf(options)), changes, {
      engine,
      vectors,
      json,
    });
  const { notation = 'hex' } = changes;
  const processor = buildProcessor(await configurationOf(design, options, changes));
  const { report, verdict } = await runJob(installation, processor, { engine, notation });
  // Output ends up in logs, where a key file's secret does not belong.
  if (isKey(changes.scalar)) report.scalar = undefined;
  if (json) printJson(report);
  else printReport(report, processor, notation);
  if (verdict === 'WRONG') throw new CheckError('The result is not the expected one for the run.');
}

export function declareRun(): void {
  withJob(
    command('run <design>', 'run a scalar multiplication; <design> is an id or a saved .json'),
  )
    .addOption(
      new Option(
        '--vectors <file>',
        'run each case of a vector file, in JSON or from CAVP',
      ).conflicts(['scalar', 'point']),
    )
    .addOption(oneOf('--engine <engine>', 'what runs it', ENGINES).default('sim'))
    .action(run);
}
