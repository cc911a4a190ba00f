import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { CheckError, InputError, quote } from '../errors';
import { sameName } from '../math/curves';
import type { Clock, Evaluation } from '../sweep/evaluate';
import { AXIS_NAMES } from '../sweep/pareto';
import { poolSize, runPool } from '../sweep/pool';
import { DEFAULT_WEIGHTS } from '../sweep/rows';
import { formatWeights, parseAxes, parseClock, parseNumber, parseWeights } from '../sweep/settings';
import { expand, type Candidate, type Space } from '../sweep/space';
import { formatCsv, recordsOf, tabulate, type Evaluated, type Outlook } from '../sweep/table';
import { splitList } from '../sweep/values';
import { warningsOf } from '../sweep/warnings';
import { configurationOf, type CommonOptions } from './arguments';
import { collect, command } from './command';
import { printJson } from './print';

interface SweepOptions extends CommonOptions {
  vary?: string[];
  clock: string;
  weights: string;
  axes: string;
  maxDsps?: string;
  maxLatency?: string;
  published?: boolean;
}

const WORKER_FILE = './sweep-worker.js';

function parseAssignment(flag: string, text: string): [string, string] {
  const match = /^([^=]+)=(.*)$/s.exec(text);
  if (!match) throw new InputError(`${flag} takes NAME=VALUES, not ${quote(text)}.`);
  return [match[1].trim(), match[2]];
}

/** `design` and `curve` may be varied like any parameter. Flags override a saved configuration. */
function spaceOf(design: string, { curve, formula, set = [], vary = [] }: SweepOptions): Space {
  const saved = /\.json$/i.test(design) ? configurationOf(design, { formula }) : undefined;
  const [first] = splitList(design);
  const { own } = saved ?? (formula ? configurationOf(first, { formula }) : {});
  const given = [
    // A comma in one value is a decimal comma, as it is for `run`.
    ...set.map((text) => parseAssignment('--set', text.replace(/(?<=\d),(?=\d{1,2}$)/, '.'))),
    ...vary.map((text) => parseAssignment('--vary', text)),
  ];
  const isGiven = (name: string, among = given): boolean =>
    among.some(([other]) => sameName(name, other));
  const twice = given.find(([name], i) => isGiven(name, given.slice(0, i)));
  if (twice) throw new InputError(`${twice[0]} is given twice.`);
  const listOf = (name: string): string | undefined =>
    given.find(([other]) => sameName(name, other))?.[1];
  const curves = listOf('curve') ?? curve ?? saved?.curve;
  const kept = Object.entries(saved?.parameters ?? {}).filter(([name]) => !isGiven(name));
  return {
    designs: splitList([saved?.design ?? design, listOf('design') ?? []].flat().join(',')),
    own,
    curves: curves === undefined ? [] : splitList(curves),
    vary: Object.fromEntries([
      ...kept.map(([name, value]) => [name, String(value)]),
      ...given.filter(([name]) => !sameName(name, 'design') && !sameName(name, 'curve')),
    ]),
  };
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

async function evaluateAll(candidates: Candidate[], clock: Clock): Promise<Evaluated[]> {
  const threads = Array.from(
    { length: poolSize(availableParallelism(), candidates.length) },
    () => new Worker(new URL(WORKER_FILE, import.meta.url), { workerData: clock }),
  );
  const workers = threads.map((thread) => async (candidate: Candidate) => {
    thread.postMessage(candidate);
    return (await once(thread, 'message'))[0] as Evaluation;
  });
  const points: Evaluated[] = [];
  const show = (text: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  let done = 0;
  try {
    await runPool(candidates, workers, (evaluation, i) => {
      points[i] = { candidate: candidates[i], evaluation };
      show(`${++done} of ${candidates.length} points`);
    });
  } finally {
    show('');
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
  return points;
}

export async function sweep(design: string, options: SweepOptions): Promise<void> {
  const outlook = outlookOf(options);
  const candidates = expand(spaceOf(design, options));
  const table = tabulate(await evaluateAll(candidates, outlook.clock), outlook);
  const refused = table.failures.filter(({ status }) => status === 'refused');
  if (refused.length === candidates.length)
    throw new InputError(refused[0]?.problem ?? 'No design takes all of these values.');
  const [points, warnings] = [recordsOf(table), warningsOf(table.rows, AXIS_NAMES)];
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
  command('sweep <design>', 'run every combination and print CSV; <design> may be a list: A,B')
    .option('--vary <name=values>', 'A,B,C or A..B or A..B:STEP or all; repeatable', collect)
    .option('--clock <clock>', 'paper, estimate, or a number of MHz', 'paper')
    .option('--weights <lut,ff,dsp,bram>', 'the formula for area', formatWeights(DEFAULT_WEIGHTS))
    .option('--axes <x,y>', 'what the pareto column is judged on', 'area,time')
    .option('--max-dsps <n>', 'leave out points with more DSP blocks')
    .option('--max-latency <microseconds>', 'leave out slower points')
    .option('--published', "add the papers' own points")
    .action(sweep);
}
