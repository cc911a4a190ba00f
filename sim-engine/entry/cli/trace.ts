import { formatCount, InputError } from '../../base';
import { buildProcessor, type Processor } from '../../designs';
import {
  cyclesOf,
  LEVELS,
  parseRange,
  recordingOf,
  timeStream,
  typicalIteration,
  type Core,
  type Level,
  type Recording,
  type Span,
} from '../../simulate';
import { rigOf, vcdOf, Waves, whyNoWaves } from '../../hardware';
import { csvOf, PALETTES, perfettoOf, timelineFigure } from '../../drawing';
import { configurationOf, type CommonOptions } from './arguments';
import { command, oneOf, withJob } from './command';
import { findModel, loadCore } from '../node/installation';
import { claimFile } from './output/file';
import { forceOption, type ForceOption } from './output/guard';
import { printJson } from './print';

const FORMATS = ['vcd', 'perfetto', 'csv', 'svg'] as const;

interface TraceOptions extends CommonOptions, ForceOption {
  format: (typeof FORMATS)[number];
  out: string;
  from?: string;
  to?: string;
  level: Level;
  grey?: boolean;
}

function record(core: Core, processor: Processor): Recording {
  const { outcome, trace } = core.trace(processor, processor.job);
  const system = processor.system && timeStream(core, processor);
  const replay = processor.firmware && core.replay(processor, processor.job).replay;
  return recordingOf({ processor, outcome, trace, system, replay });
}

/** A picture of a whole run is a smear, so a figure is of one iteration unless it is told otherwise. */
function rangeOf(recording: Recording, { format, level, from, to }: TraceOptions): Span {
  if (format !== 'svg' || level !== 'core' || (from ?? to) !== undefined)
    return parseRange({ from, to }, cyclesOf(recording, level));
  const iteration = typicalIteration(recording.outline);
  return { from: iteration.from, to: iteration.to };
}

function* textOf(pieces: Iterable<[text: string, done: number]>): Generator<string> {
  for (const [text] of pieces) yield text;
}

async function contentOf(
  core: Core,
  recording: Recording,
  range: Span,
  { format, level, grey }: TraceOptions,
): Promise<Iterable<string>> {
  const { processor } = recording;
  if (format === 'svg')
    return [timelineFigure(recording, level, range, grey ? PALETTES.grey : PALETTES.colour)];
  if (format !== 'vcd')
    return { csv: csvOf, perfetto: perfettoOf }[format](recording, level, range);
  const rig = await rigOf((await findModel(processor)).bytes, core, processor, level);
  return textOf(vcdOf(new Waves(rig, cyclesOf(recording, level)), processor, range));
}

async function trace(design: string, options: TraceOptions): Promise<void> {
  const { format, level, out } = options;
  if (options.grey && format !== 'svg') throw new InputError('--grey is for --format svg.');
  const processor = buildProcessor(await configurationOf(design, options));
  if (level === 'system' && !processor.system) {
    throw new InputError(
      `--level system is for a stream of jobs, and ${processor.configuration.design} is not set to run one.`,
    );
  }
  const refusal = format === 'vcd' && whyNoWaves(processor, level);
  if (refusal) throw new InputError(refusal);
  const write = await claimFile('trace', out, options);
  const core = await loadCore();
  const recording = record(core, processor);
  const range = rangeOf(recording, options);
  await write(await contentOf(core, recording, range, options));
  const cycles = cyclesOf(recording, level);
  if (options.json) return printJson({ out, format, level, ...range, cycles });
  const [from, to, all] = [range.from, range.to, cycles].map(formatCount);
  console.log(`Wrote cycles ${from} up to ${to}, of ${all}, to ${out}.`);
}

export function declareTrace(): void {
  withJob(command('trace <design>', 'write a run as waves, a trace, a table or a figure'))
    .addOption(oneOf('--format <format>', 'what to write', FORMATS).makeOptionMandatory())
    .requiredOption('--out <file>', 'the file to write')
    .addOption(forceOption())
    .option('--from <cycle>', 'the first cycle (default: the whole run; for svg, one iteration)')
    .option('--to <cycle>', 'the cycle after the last')
    .addOption(oneOf('--level <level>', 'one job, or the stream of jobs', LEVELS).default('core'))
    .option('--grey', 'draw an svg in greyscale')
    .action(trace);
}
