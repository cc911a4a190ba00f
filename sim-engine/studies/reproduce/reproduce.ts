// Puts our number beside a published one. Each is counted from runs that gave the right point.
import { CheckError } from '../../base';
import { formatJob, referenceResult, sameResult, type Job, type Result } from '../../math';
import { CHECK_PHASE, isConstantTime } from '../../compile';
import {
  buildProcessor,
  type Choice,
  type FigureUnit,
  type Measure,
  type Processor,
  type PublishedFigure,
} from '../../designs';
import {
  anchorOf,
  outlineOf,
  Run,
  runStream,
  spanAt,
  type Core,
  type Outcome,
  type Outline,
  type Span,
} from '../../simulate';
import type { LinkView } from '../links/view-link';
import { isOfStream, readDetail, readStream } from './measure';
import { sampleScalars } from './scalars';
import { isWithinTolerance } from './tolerance';

export type Finding =
  | {
      /**
       * Outside its tolerance a figure is `not reproduced` if that is known and explained, and otherwise
       * `missed`. `shown`: it has no tolerance to meet.
       */
      verdict: 'holds' | 'not reproduced' | 'missed' | 'shown';
      /** In the figure's unit. */
      simulated: number;
      /** How many scalars it is the mean of. */
      runs: number;
      /** Shows what was counted, in the first of those runs. */
      view: LinkView;
    }
  | { verdict: 'wrong'; problem: string };

interface Measured {
  value: number;
  runs: number;
  view: LinkView;
}

const COUNTS: Measure['of'][] = ['usage', 'depth', 'exposed', 'traffic'];
const MICROSECONDS: Partial<Record<FigureUnit, number>> = { ns: 1e-3, µs: 1, ms: 1e3 };

function inUnit(unit: FigureUnit, cycles: number, wholeRun: number, clockMHz: number): number {
  if (unit === '%') return (100 * cycles) / wholeRun;
  if (unit === 'op/s') return (1e6 * clockMHz) / cycles;
  const microseconds = MICROSECONDS[unit];
  return microseconds ? cycles / clockMHz / microseconds : cycles;
}

/** No paper checks its input, so no figure counts that phase. */
function cyclesIn({ phases }: Outcome, without: string[] = []): number {
  const counted = Object.keys(phases).filter((name) => ![CHECK_PHASE, ...without].includes(name));
  return counted.reduce((sum, name) => sum + phases[name], 0);
}

/** The cursor at the start of a span, which is measured, and in view with its surroundings. */
function viewOf(outline: Outline, { from, to }: Span, { of }: Measure): LinkView {
  const iteration = spanAt(outline.iterations, from);
  const margin = Math.ceil(0.02 * (to - from));
  return {
    level: 'core',
    cursor: anchorOf(outline, from),
    range: [anchorOf(outline, from), anchorOf(outline, to)],
    window: to > iteration.to ? { cycles: to - from + 2 * margin, lead: margin } : undefined,
    pane: COUNTS.includes(of) ? 'usage' : undefined,
  };
}

function remembered<T>(known: Map<string, T>, key: string, make: () => T): T {
  if (!known.has(key)) known.set(key, make());
  return known.get(key)!;
}

/** Figures share processors and scalars, so it keeps what is slow to make and small to hold. */
export class Reproducer {
  private readonly processors = new Map<string, Processor>();
  private readonly references = new Map<string, Result>();

  /** Its runs last as long as the papers' phases, which is then all that a system around them sees. */
  private readonly unchecked: Pick<Core, 'runAlone' | 'complete'>;

  constructor(private readonly core: Pick<Core, 'trace' | 'runAlone' | 'complete'>) {
    this.unchecked = {
      runAlone(processor, job) {
        const outcome = core.runAlone(processor, job);
        return { ...outcome, cycles: cyclesIn(outcome) };
      },
      complete: (processor, alone) => core.complete(processor, alone),
    };
  }

  reproduce(figure: PublishedFigure): Finding {
    try {
      const { value, runs, view } = this.measure(figure.choice, figure.gapOf ?? figure);
      const simulated = this.compared(value, figure);
      const holds = isWithinTolerance(figure, simulated);
      const miss = figure.knownMiss ? 'not reproduced' : 'missed';
      const verdict = holds === undefined ? 'shown' : holds ? 'holds' : miss;
      return { verdict, simulated, runs, view };
    } catch (error) {
      if (error instanceof CheckError) return { verdict: 'wrong', problem: error.message };
      throw error;
    }
  }

  /** A speed-up or a share of a gap, if the figure is one. */
  private compared(value: number, figure: PublishedFigure): number {
    const { against, gapOf } = figure;
    if (against) return this.measure(against, figure).value / value;
    if (!gapOf) return value;
    const before = this.measure(gapOf.choice, gapOf).value;
    return (100 * (value - before)) / (gapOf.published! - before);
  }

  private measure(choice: Choice, { measure, unit }: PublishedFigure): Measured {
    const processor = remembered(this.processors, JSON.stringify(choice), () =>
      buildProcessor(choice),
    );
    const { curve, image, clockMHz } = processor;
    if (isOfStream(measure)) {
      const stream = runStream(this.unchecked, processor);
      stream.inputs.forEach((job, i) =>
        this.checked(processor, job, { result: stream.results[i] }),
      );
      const amount = readStream(stream, measure);
      return {
        value: MICROSECONDS[unit] ? inUnit(unit, amount, amount, clockMHz) : amount,
        runs: 1,
        view: {},
      };
    }
    if (measure.of !== 'run' && measure.of !== 'phase') {
      const { run, outline, outcome } = this.trace(processor);
      const { amount, span } = readDetail(run, outline, measure);
      const isCount = COUNTS.includes(measure.of);
      const value = isCount ? amount : inUnit(unit, amount, cyclesIn(outcome), clockMHz);
      return { value, runs: 1, view: viewOf(outline, span, measure) };
    }
    const jobs = isConstantTime(image)
      ? [processor.job]
      : sampleScalars(curve).map((scalar) => ({ ...processor.job, scalar }));
    const outcomes = jobs.map((job) => {
      const alone = this.unchecked.runAlone(processor, job);
      return this.checked(processor, job, this.core.complete(processor, alone));
    });
    const mean = (count: (outcome: Outcome) => number): number =>
      outcomes.reduce((sum, outcome) => sum + count(outcome), 0) / outcomes.length;
    const part = mean((outcome) =>
      measure.of === 'phase'
        ? (outcome.phases[measure.phase] ?? 0)
        : cyclesIn(outcome, measure.without),
    );
    const whole = mean(cyclesIn);
    const value = inUnit(unit, part, whole, clockMHz);
    if (measure.of === 'run') return { value, runs: jobs.length, view: {} };
    const { outline } = this.trace(processor);
    const span = outline.phases.find(({ phase }) => phase === measure.phase);
    return { value, runs: jobs.length, view: span ? viewOf(outline, span, measure) : {} };
  }

  private trace(processor: Processor): { run: Run; outline: Outline; outcome: Outcome } {
    const { outcome, trace } = this.core.trace(processor, processor.job);
    this.checked(processor, processor.job, outcome);
    const run = new Run(processor, trace);
    return { run, outline: outlineOf(run), outcome };
  }

  private checked<T extends Pick<Outcome, 'result'>>(
    { curve }: Processor,
    job: Job,
    outcome: T,
  ): T {
    const expected = remembered(
      this.references,
      JSON.stringify([curve.id, formatJob(curve, job)]),
      () => referenceResult(curve, job),
    );
    if (sameResult(outcome.result, expected)) return outcome;
    throw new CheckError(`The result is wrong for the scalar ${job.scalar.toString(16)}.`);
  }
}
