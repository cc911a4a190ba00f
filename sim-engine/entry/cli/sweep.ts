import { CheckError, InputError } from '../../base';
import {
  absencesOf,
  AXIS_NAMES,
  DEFAULT_WEIGHTS,
  expand,
  formatCsv,
  formatWeights,
  omissionsOf,
  parseAxes,
  parseClock,
  parseNumber,
  parseWeights,
  recordsOf,
  tabulate,
  warningsOf,
  type Candidate,
  type Evaluation,
  type Outlook,
} from '../../studies';
import { collect, command, withJob } from './command';
import { printJson, showProgress } from './print';
import { refuseIdle, spaceOf, type SpaceOptions } from './sweep-space';
import { inThreads, Thread } from '../node/thread';

interface SweepOptions extends SpaceOptions {
  weights: string;
  axes: string;
  maxDsps?: string;
  maxLatency?: string;
  published?: boolean;
}

function outlookOf(options: SweepOptions): Outlook {
  const [x, y] = parseAxes(options.axes);
  const limit = (text: string | undefined, flag: string): number | undefined =>
    text === undefined ? undefined : parseNumber(text, flag);
  return {
    x,
    y,
    clock: parseClock(options.clock),
    weights: parseWeights(options.weights),
    filters: {
      dsps: limit(options.maxDsps, '--max-dsps'),
      latency: limit(options.maxLatency, '--max-latency'),
    },
    published: options.published ?? false,
  };
}

async function sweep(design: string, options: SweepOptions): Promise<void> {
  const outlook = outlookOf(options);
  const space = await spaceOf(design, options);
  const candidates = expand(space);
  refuseIdle(candidates, options, outlook.clock);
  const evaluations = await inThreads(
    candidates,
    () => new Thread<Candidate, Evaluation>('sweep', { workerData: outlook.clock }),
    (done) => showProgress(`${done} of ${candidates.length} points`),
  ).finally(() => showProgress(''));
  const evaluated = evaluations.map((evaluation, i) => ({ candidate: candidates[i], evaluation }));
  const table = tabulate(evaluated, outlook);
  const refused = table.failures.filter(({ status }) => status === 'refused');
  if (refused.length === candidates.length)
    throw new InputError(refused[0]?.problem ?? 'No design takes all of these values.');
  const points = recordsOf(table);
  const warnings = [
    ...absencesOf(evaluated),
    ...omissionsOf(space, candidates),
    ...warningsOf(table.rows, AXIS_NAMES),
  ];
  if (options.json) {
    printJson({ points, warnings });
  } else {
    process.stdout.write(formatCsv(points));
    for (const warning of warnings) console.error(`warning: ${warning}`);
  }
  const wrong = table.failures.length - refused.length;
  if (wrong > 0)
    throw new CheckError(`${wrong} of ${candidates.length} points failed their check.`);
}

export function declareSweep(): void {
  withJob(
    command('sweep <design>', 'run every combination and print CSV; <design> may be a list: A,B'),
  )
    .option('--vary <name=values>', 'A,B,C or A..B or A..B:STEP or all; repeatable', collect)
    .option('--clock <clock>', 'paper, estimate, or a number of MHz', 'paper')
    .option('--weights <lut,ff,dsp,bram>', 'the formula for area', formatWeights(DEFAULT_WEIGHTS))
    .option('--axes <x,y>', 'what the pareto column is judged on', 'area,time')
    .option('--max-dsps <n>', 'leave out points with more DSP blocks')
    .option('--max-latency <microseconds>', 'leave out slower points')
    .option('--published', "add the papers' own points")
    .action(sweep);
}
