import { Option } from 'commander';
import { abridge, CheckError, InputError } from '../../base';
import {
  BY_HAND_BITS,
  formatInteger,
  formatPoint,
  joinPoint,
  modelOf,
  hexToBytes,
  isVerdict,
  joinResult,
  parseInteger,
  taskOf,
  type ResultText,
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
import { claimFile } from './output/file';
import { forceOption, type ForceOption } from './output/guard';
import { printJson, printTable } from './print';
import { runVectors } from './run-vectors';
import { unitsOf } from './unit-options';

interface RunFlags extends CommonOptions, ForceOption {
  out?: string;
  engine: Engine;
  vectors?: string;
}

/** What was read, and the result, each in a second notation too where a reader may want one. */
function numberRows(
  { scalar, point, inputs = {}, result, der }: RunReport<ResultText>,
  { curve, job }: Processor,
  notation: Notation,
): string[][] {
  const small = curve.field.bits <= BY_HAND_BITS;
  const [other, name]: [Notation, string] =
    notation === 'hex' ? ['decimal', 'in decimal'] : ['hex', 'in hex'];
  const both = (text: string, second: string): string =>
    small ? `${text} (${second} ${name})` : text;
  const read = [
    ...(taskOf(job).scalar
      ? [
          [
            'scalar',
            scalar
              ? both(scalar, formatInteger(job.scalar, curve.scalarBits, other))
              : 'a private key, not shown',
          ],
        ]
      : []),
    ...(point
      ? [['point', both(joinPoint(point), joinPoint(formatPoint(curve, job.point, other)))]]
      : []),
    ...Object.entries(inputs).map(([input, digits]) => [input, abridge(digits, 200)]),
  ];
  if (typeof result === 'string' || isVerdict(result))
    return [...read, ['result', joinResult(result)]];
  if (der) return [...read, ...Object.entries(result), ['in DER', der]];
  const again = (to: Notation): string =>
    Object.values(result)
      .map((text) => formatInteger(parseInteger(text, notation, '', ''), curve.field.bits, to))
      .join();
  if (small) read.push(['result', both(joinPoint(result), again(other))]);
  if (modelOf(curve).rfc7748 && notation !== 'bytes')
    read.push(['result', `${again('bytes')} (as RFC 7748's bytes)`]);
  return [...read, ...Object.entries(result)];
}

/** A paper's own multiplication needs no word on this. */
function timingRows(
  { task, constantTime, secretBranches }: RunReport,
  { job }: Processor,
): string[][] {
  if (!taskOf(job).scalar || !(task ?? secretBranches)) return [];
  if (constantTime) return [['timing', 'constant']];
  if (!secretBranches) return [['timing', 'depends on the secret, so do not use a real key']];
  const lines = `line${secretBranches.length > 1 ? 's' : ''} ${secretBranches.join(', ')}`;
  const cause = secretBranches.length > 0 ? `the secret, at ${lines}` : 'the point';
  return [['timing', `depends on ${cause}`]];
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
    ['design', `${design} on ${curve}${report.task ? `, ${report.task}` : ''}`],
    ...numberRows(report, processor, notation),
    ['cycles', `${cycles} (${sources[engine]})`],
    ...Object.entries(phases).map(([phase, count]) => [`  ${phase}`, String(count)]),
    ['time', `${Number(microseconds.toPrecision(6))} µs at ${clockMHz} MHz`],
    ...timingRows(report, processor),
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
  const { engine, vectors, json, out } = options;
  const changes = changesOf(options);
  if (vectors !== undefined)
    return runVectors(withGivenUnits(baseOf(design), unitsOf(options)), changes, {
      engine,
      vectors,
      json,
    });
  const { notation = 'hex' } = changes;
  const processor = buildProcessor(await configurationOf(design, options, changes));
  if (out !== undefined && processor.job.task !== 'ecdsa-sign')
    throw new InputError('--out writes a signature, so it goes with --task ecdsa-sign.');
  const write = out === undefined ? undefined : await claimFile('run', out, options);
  const { report, verdict } = await runJob(installation, processor, { engine, notation });
  // Output ends up in logs, where a key file's secret does not belong.
  if ([changes.scalar, changes.inputs?.key].some(isKey)) report.scalar = undefined;
  if (verdict !== 'WRONG') await write?.([hexToBytes(report.der!)]);
  if (json) printJson(report);
  else printReport(report, processor, notation);
  if (verdict === 'WRONG') throw new CheckError('The result is not the expected one for the run.');
}

export function declareRun(): void {
  withJob(
    command(
      'run <design>',
      'run a multiplication, or another task; <design> is an id or a saved .json',
    ),
  )
    .addOption(
      new Option(
        '--vectors <file>',
        'run each case of a vector file, in JSON or from CAVP',
      ).conflicts(['scalar', 'point', 'input', 'out']),
    )
    .addOption(oneOf('--engine <engine>', 'what runs it', ENGINES).default('sim'))
    .option('--out <file>', 'write the signature that is made, in DER')
    .addOption(forceOption())
    .action(run);
}
