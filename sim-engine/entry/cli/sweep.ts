import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { amend } from '../../designs/config/amend';
import type { Configuration } from '../../designs/config/configuration';
import { isIdle, whyIdle } from '../../designs/config/parameters';
import { curveIn, resolveChoice } from '../../designs/config/resolve';
import { findDesign } from '../../designs/registry';
import { CheckError, InputError, unlessRefused } from '../../base/errors';
import { sameName } from '../../math/curves';
import type { Clock, Evaluation } from '../../studies/sweep/evaluate';
import { AXIS_NAMES } from '../../studies/sweep/pareto';
import { poolSize, runPool } from '../../studies/sweep/pool';
import { DEFAULT_WEIGHTS } from '../../studies/sweep/rows';
import {
  formatWeights,
  parseAxes,
  parseClock,
  parseNumber,
  parseWeights,
} from '../../studies/sweep/settings';
import { carriedFrom, expand, type Candidate, type Space } from '../../studies/sweep/space';
import {
  formatCsv,
  recordsOf,
  tabulate,
  type Evaluated,
  type Outlook,
} from '../../studies/sweep/table';
import { splitList } from '../../studies/sweep/values';
import { warningsOf } from '../../studies/sweep/warnings';
import {
  baseOf,
  changesOf,
  hintingDecimal,
  isSavedFile,
  parseSetting,
  type CommonOptions,
} from './arguments';
import { collect, command, withJob } from './command';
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

/** By name, each with its list of values. `design` and `curve` may be varied like any parameter. */
function listsOf({ curve, set = [], vary = [] }: SweepOptions): [string, string][] {
  const given = [
    ...(curve === undefined ? [] : [['curve', curve] as [string, string]]),
    // A comma in one value is a decimal comma, as it is for `run`.
    ...set.map((text) => parseSetting(text.replace(/(?<=\d),(?=\d{1,2}$)/, '.'))),
    ...vary.map((text) => parseSetting(text, '--vary')),
  ];
  const twice = given.find(([name], i) => listOf(given.slice(0, i), name) !== undefined);
  if (twice) throw new InputError(`${twice[0]} is given twice.`);
  return given;
}

const listOf = (lists: [string, string][], name: string): string | undefined =>
  lists.find(([other]) => sameName(name, other))?.[1];

/** The configuration that the sweep varies, on the widest of its curves that the first design takes. */
function startOf(
  first: string,
  curves: string[],
  lists: [string, string][],
  options: SweepOptions,
): Configuration {
  const base = baseOf(first);
  const kept = Object.entries(base.parameters ?? {}).filter(
    ([name]) => listOf(lists, name) === undefined,
  );
  const [widest] = curves
    .map((id) => curveIn(base, id))
    .filter(({ kind }) => findDesign(base.design).curveKinds.includes(kind))
    .sort((a, b) => b.field.bits - a.field.bits);
  const { formulas = [], ...changes } = changesOf({
    ...options,
    set: [],
    curve: widest?.id ?? curves[0],
  });
  // Formulas that no one algorithm uses together are all used if the algorithm varies.
  const steps = formulas.filter(
    ({ role }) => role === 'step' && /,|all/i.test(listOf(lists, 'algorithm') ?? ''),
  );
  const others = formulas.filter((each) => !steps.includes(each));
  const start = amend(
    { ...base, parameters: Object.fromEntries(kept) },
    { ...changes, formulas: others },
  );
  return amend(start, { formulas: steps });
}

/** Flags override a saved configuration. */
function spaceOf(design: string, options: SweepOptions): Space {
  const lists = listsOf(options);
  const [saved, named] = [isSavedFile(design), listOf(lists, 'curve')];
  const [first, ...others] = saved ? [design] : splitList(design);
  const curves = named === undefined ? [] : splitList(named);
  const start = hintingDecimal(() => startOf(first, curves, lists, options));
  const more = listOf(lists, 'design');
  const kept = Object.entries((saved && start.parameters) || {}).filter(
    ([name]) => listOf(lists, name) === undefined,
  );
  return {
    designs: [start.design, ...others, ...(more === undefined ? [] : splitList(more))],
    own: start.own,
    carried: carriedFrom(start),
    curves: curves.length === 0 && start.curve ? [start.curve] : curves,
    vary: Object.fromEntries([
      ...kept.map(([name, value]) => [name, String(value)]),
      ...lists.filter(([name]) => !sameName(name, 'design') && !sameName(name, 'curve')),
    ]),
  };
}

/** A flag that changes none of the points is a mistake. */
function refuseIdle(candidates: Candidate[], options: SweepOptions, clock: Clock): void {
  for (const [name] of listsOf(options)) {
    if (sameName(name, 'clock') && clock !== 'paper')
      throw new InputError(`The parameter clock has no effect beside --clock ${options.clock}.`);
    const reasons = candidates.flatMap((candidate) => {
      const resolved = unlessRefused(() => resolveChoice(candidate));
      const parameter = resolved?.design
        .parameters(resolved.curve)
        .find((each) => sameName(each.name, name));
      return parameter
        ? [{ idle: isIdle(parameter, resolved!.values), why: whyIdle(parameter, resolved!.values) }]
        : [];
    });
    const why = reasons.every(({ idle }) => idle) && reasons.find((each) => each.why)?.why;
    if (why) throw new InputError(why);
  }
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

async function sweep(design: string, options: SweepOptions): Promise<void> {
  const outlook = outlookOf(options);
  const candidates = expand(spaceOf(design, options));
  refuseIdle(candidates, options, outlook.clock);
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
