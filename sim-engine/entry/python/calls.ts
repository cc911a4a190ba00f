// What the Python module asks of the engine. Arguments and answers are JSON.
import { strToU8 } from 'fflate';
import { formatRows, InputError, type CsvCell } from '../../base';
import { CURVES, formatResult, referenceResult, resolveJob, type Job } from '../../math';
import {
  algorithmText,
  buildProcessor,
  curvesFor,
  formatConfiguration,
  isKey,
  parseConfiguration,
  resolveChoice,
  amend,
  validateSaved,
  type Configuration,
  type Processor,
} from '../../designs';
import { anchorOf, outlineOf, requireRightAlgorithm, Run, type Core } from '../../simulate';
import { estimateOf, type Examiner } from '../../hardware';
import {
  describeRelaxation,
  formatLink,
  parseLink,
  resolveWish,
  type TypedWish,
} from '../../studies';
import { catalogue } from '../api/catalogue';
import { findReport } from '../api/find';
import { caseRunner } from '../api/report';
import { scheduleReport } from '../api/schedule';
import { checked, configure, FormulaError, jobOf, shapeOf, type JobRequest } from './configure';
import { sweep, type SweepRequest } from './sweep';
import {
  curveTable,
  designTable,
  matchTable,
  parameterTable,
  scheduleTable,
  traceTable,
} from './tables';
import { unitCalls } from './units';

interface About {
  configuration: Configuration;
}

type Calls = Record<string, (request: never) => unknown>;

/** A script usually runs a few processors on many scalars, and scheduling costs more than a run. */
const PROCESSORS_KEPT = 8;

export function callsOf(
  core: Core,
  examiner: Examiner,
  progress: (done: number, of: number) => void,
): Calls {
  const kept = new Map<string, Processor>();
  const processorOf = (configuration: Configuration): Processor => {
    const key = JSON.stringify({
      ...configuration,
      scalar: undefined,
      point: undefined,
      inputs: undefined,
    });
    if (!kept.has(key)) {
      const processor = buildProcessor(JSON.parse(key));
      requireRightAlgorithm(core, processor);
      kept.set(key, processor);
    }
    if (kept.size > PROCESSORS_KEPT) kept.delete(kept.keys().next().value!);
    return kept.get(key)!;
  };
  const jobIn = (configuration: Configuration): Job => {
    const { curve, job } = processorOf(configuration);
    return resolveJob(curve, configuration, job.task);
  };
  const traced = (configuration: Configuration): Run => {
    const processor = processorOf(configuration);
    const { trace } = core.trace(processor, jobIn(configuration));
    return new Run(processor, trace);
  };
  /** With its schedules, and with a scalar and a point only if they were given. */
  const complete = (configuration: Configuration): Configuration => ({
    ...processorOf(configuration).configuration,
    scalar: configuration.scalar,
    point: configuration.point,
    inputs: configuration.inputs,
  });

  return {
    ...unitCalls(examiner),
    configure,
    formula: shapeOf,
    designs: () => designTable(catalogue()),
    curves: ({ configuration }: Partial<About>) =>
      curveTable(configuration ? curvesFor(configuration) : CURVES),
    parameters({ configuration }: About) {
      const { design, curve } = resolveChoice(configuration);
      return parameterTable(design.parameters(curve));
    },
    text: ({ configuration }: About) => algorithmText(configuration),
    values: ({ configuration }: About) => resolveChoice(configuration).values,
    save: ({ configuration }: About) => formatConfiguration(complete(configuration)),
    load: ({ text }: { text: string }) => checked(parseConfiguration(strToU8(text))),
    curve_of_key(request: JobRequest) {
      const key = Object.values({ ...jobOf(request), ...jobOf(request).inputs }).find(isKey);
      return key?.own ?? key?.curve.id;
    },
    run({ configuration, ...request }: About & JobRequest) {
      const processor = processorOf(configuration);
      const asked = amend(configuration, jobOf(request));
      const run = caseRunner(processor, (job) => core.run(processor, job), { engine: 'sim' });
      return { ...run({ job: jobIn(asked) }).report, configuration: asked };
    },
    // Apart from the run, so that only a script that reads `correct` pays for it.
    reference({ configuration }: About) {
      const { curve } = processorOf(configuration);
      return formatResult(curve, referenceResult(curve, jobIn(configuration)));
    },
    trace({ configuration, start, stop }: About & { start: number; stop?: number }) {
      return traceTable(traced(configuration), start, stop ?? Infinity);
    },
    schedule: ({ configuration }: About) =>
      scheduleTable(scheduleReport(processorOf(configuration))),
    estimate({ configuration }: About) {
      const estimate = estimateOf(processorOf(configuration));
      if (typeof estimate === 'string') throw new InputError(estimate);
      const { luts, flipFlops, dsps, brams } = estimate.resources;
      return { luts, flip_flops: flipFlops, dsps, brams, mhz: estimate.MHz ?? null };
    },
    sweep: (request: SweepRequest) => sweep(core, request, progress),
    find(request: TypedWish) {
      const report = findReport(core, resolveWish(request), (share) =>
        progress(Math.round(100 * share), 100),
      );
      return {
        table: matchTable(report.matches),
        configurations: report.matches.map(
          ({ configuration }) => validateSaved(configuration).configuration,
        ),
        relax: report.relax.map(describeRelaxation),
      };
    },
    link({ configuration, cycle }: About & { cycle?: number }) {
      const processor = processorOf(configuration);
      const { cycles } = core.run(processor, jobIn(configuration));
      if (cycle !== undefined && (cycle < 0 || cycle > cycles))
        throw new InputError(`cycle must be from 0 to ${cycles}, not ${cycle}.`);
      const cursor =
        cycle === undefined ? undefined : anchorOf(outlineOf(traced(configuration)), cycle);
      const level = cursor && processor.system && 'core';
      const query = formatLink({ configuration: complete(configuration), view: { cursor, level } });
      // A link that is too long fails here, at the script's line, and not under the button.
      parseLink(query);
      const at = cursor ? `, at cycle ${cycle!.toLocaleString('en-US')}` : '';
      return {
        label: `${processor.configuration.design} on ${processor.curve.id}${at}`,
        cycles,
        query,
      };
    },
    csv: ({ rows }: { rows: CsvCell[][] }) => formatRows(rows),
  };
}

/** Errors cross as data, so that Python raises its own kind and shows no JavaScript stack. */
export function answer(calls: Calls, name: string, json: string): string | Promise<string> {
  const give = (value: unknown): string => JSON.stringify({ value });
  const refuse = (error: unknown): string => {
    const { name: kind, message } = error as Error;
    return JSON.stringify({
      error: kind,
      message,
      place: error instanceof FormulaError ? error.place : undefined,
    });
  };
  try {
    const value = calls[name](JSON.parse(json) as never);
    return value instanceof Promise ? value.then(give, refuse) : give(value);
  } catch (error) {
    return refuse(error);
  }
}
