// Puts our number beside a published one. Each is counted from runs that gave the right point.
import { CheckError } from '../../base';
import { formatJob, referenceResult, sameResult, type Job, type Result } from '../../math';
import { isConstantTime } from '../../compile';
import {
  buildProcessor,
  type Choice,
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
  timeStream,
  type Core,
  type Outcome,
  type Outline,
  type Span,
} from '../../simulate';
import type { LinkView } from '../links/view-link';
import { cyclesIn } from './counted';
import { inUnit, isOfStream, MICROSECONDS, readDetail, readStream } from './measure';
import { sampleScalars } from './scalars';
import { isWithinTolerance } from './tolerance';

/** The run that a figure opens: its choice, on the default scalar. */
export interface OpenedRun {
  /** The whole of it, as its summary has it. */
  cycles: number;
  clockMHz: number;
  /** The figure's own measure in this one run, in the figure's unit. */
  value: number;
}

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
      opened: OpenedRun;
    }
  | { verdict: 'wrong'; problem: string };

interface Measured {
  value: number;
  runs: number;
  view: LinkView;
  opened: OpenedRun;
}

const COUNTS: Measure['of'][] = ['usage', 'depth', 'exposed', 'traffic'];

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
      const own = this.measure(figure.choice, figure.gapOf ?? figure);
      const { value: simulated, runs, view, opened } = this.compared(own, figure);
      const holds = isWithinTolerance(figure, simulated);
      const miss = figure.knownMiss ? 'not reproduced' : 'missed';
      const verdict = holds === undefined ? 'shown' : holds ? 'holds' : miss;
      return { verdict, simulated, runs, view, opened };
    } catch (error) {
      if (error instanceof CheckError) return { verdict: 'wrong', problem: error.message };
      throw error;
    }
  }

  /** A speed-up or a share of a gap, if the figure is one. */
  private compared(own: Measured, figure: PublishedFigure): Measured {
    const { against, gapOf } = figure;
    if (!against && !gapOf) return own;
    const { value: before, runs } = this.measure(against ?? gapOf!.choice, gapOf ?? figure);
    const value = gapOf
      ? (100 * (own.value - before)) / (gapOf.published! - before)
      : before / own.value;
    return { ...own, value, runs: Math.max(own.runs, runs) };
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
      const [value, checking] = [stream, timeStream(this.core, processor)]
        .map((each) => readStream(each, measure))
        .map((amount) => (MICROSECONDS[unit] ? inUnit(unit, amount, amount, clockMHz) : amount));
      const { cycles } = this.core.complete(
        processor,
        this.core.runAlone(processor, processor.job),
      );
      return { value, runs: 1, view: {}, opened: { cycles, clockMHz, value: checking } };
    }
    if (measure.of !== 'run' && measure.of !== 'phase') {
      const { run, outline, outcome } = this.trace(processor);
      const { amount, span } = readDetail(run, outline, measure);
      const isCount = COUNTS.includes(measure.of);
      const value = isCount ? amount : inUnit(unit, amount, cyclesIn(outcome), clockMHz);
      const opened = { cycles: outcome.cycles, clockMHz, value };
      return { value, runs: 1, view: viewOf(outline, span, measure), opened };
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
    const part = (outcome: Outcome): number =>
      measure.of === 'phase'
        ? (outcome.phases[measure.phase] ?? 0)
        : cyclesIn(outcome, measure.without);
    const [first] = outcomes;
    const measured = {
      value: inUnit(unit, mean(part), mean(cyclesIn), clockMHz),
      runs: jobs.length,
      opened: {
        cycles: Object.values(first.phases).reduce((sum, cycles) => sum + cycles),
        clockMHz,
        value: inUnit(unit, part(first), cyclesIn(first), clockMHz),
      },
    };
    if (measure.of === 'run') return { ...measured, view: {} };
    const { outline } = this.trace(processor);
    const span = outline.phases.find(({ phase }) => phase === measure.phase);
    return { ...measured, view: span ? viewOf(outline, span, measure) : {} };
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
