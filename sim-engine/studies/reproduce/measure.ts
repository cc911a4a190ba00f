// Counts one thing in an executed run.
import { busyWindow, saturationOf, type SystemRun } from '../../model';
import type { FigureUnit, Measure } from '../../designs';
import { typicalIteration, type Executed, type Outline, type Run, type Span } from '../../simulate';

/** The measures that need a trace, and not only the length of each phase. */
export type Detail = Exclude<Measure, { of: 'run' | 'phase' } | OfStream>;

export type OfStream = Extract<
  Measure,
  { of: 'throughput' | 'turnaround' | 'division' | 'saturation' }
>;

export const isOfStream = (measure: Measure): measure is OfStream =>
  ['throughput', 'turnaround', 'division', 'saturation'].includes(measure.of);

export interface MeasuredAmount {
  /** Cycles, if it is a duration. */
  amount: number;
  /** Where in the run it can be seen. */
  span: Span;
}

export const MICROSECONDS: Partial<Record<FigureUnit, number>> = { ns: 1e-3, µs: 1, ms: 1e3 };

export function inUnit(
  unit: FigureUnit,
  cycles: number,
  wholeRun: number,
  clockMHz: number,
): number {
  if (unit === '%') return (100 * cycles) / wholeRun;
  if (unit === 'op/s') return (1e6 * clockMHz) / cycles;
  const microseconds = MICROSECONDS[unit];
  return microseconds ? cycles / clockMHz / microseconds : cycles;
}

const lengthOf = ({ from, to }: Span): number => to - from;
const sum = (terms: number[]): number => terms.reduce((a, b) => a + b, 0);

function required<T>(found: T | undefined, what: string): T {
  if (found === undefined) throw new Error(`The run has no ${what} to measure.`);
  return found;
}

/** Where there is a choice, from the pass of the main loop that Explore opens on. */
function blockSpan(outline: Outline, name: string): Span {
  const typical = typicalIteration(outline);
  const named = outline.blocks.filter(({ schedule }) => schedule.name === name);
  const block = named.find(({ from }) => from >= typical.from) ?? named[0];
  return required(block, `block ${name}`);
}

/** The cycles for which each multiplier is taken, product by product. */
function productsIn(run: Run, { from, to }: Span): number[][] {
  const executed = run.between(from, to);
  return run.processor.machine.units.flatMap(({ purpose }, unit) => {
    const own = executed.filter(({ issue }) => issue.unit === unit);
    return purpose === 'multiplier' ? [own.map(({ timing }) => timing.initiationInterval)] : [];
  });
}

function readBlock(run: Run, span: Span, of: 'block' | 'usage' | 'depth' | 'exposed'): number {
  const cycles = lengthOf(span);
  const products = productsIn(run, span);
  switch (of) {
    case 'block':
      return cycles;
    case 'usage':
      return (100 * sum(products.flat())) / (products.length * cycles);
    case 'depth':
      return Math.max(...products.map(({ length }) => length));
    case 'exposed': {
      const addition = run
        .between(span.from, span.to)
        .find(({ timing }) => timing.opcode === 'add');
      return (cycles - Math.max(...products.map(sum))) / required(addition, 'sum').timing.latency;
    }
  }
}

/** From each operation to the next on its unit. */
function gapsAfter(operations: Executed[], all: Executed[]): Span[] {
  return operations.flatMap(({ row, start, issue }) => {
    const next = all.find((other) => other.row > row && other.issue.unit === issue.unit);
    return next ? { from: start, to: next.start } : [];
  });
}

export function readDetail(run: Run, outline: Outline, measure: Detail): MeasuredAmount {
  const pass = typicalIteration(outline);
  switch (measure.of) {
    case 'pass':
      return { amount: lengthOf(pass), span: pass };
    case 'work':
    case 'traffic': {
      const { start, end, timing } = required(
        run.between(pass.from, pass.to).find((each) => each.timing.opcode === measure.opcode),
        measure.opcode,
      );
      const moving = sum(
        (timing.host ?? []).filter(({ kind }) => kind === 'transfer').map(lengthOf),
      );
      const amount =
        measure.of === 'work' ? lengthOf(busyWindow(timing)) : (100 * moving) / timing.latency;
      return { amount, span: { from: start, to: end } };
    }
    case 'latency':
    case 'interval': {
      const all = run.between(pass.from, pass.to);
      const own = all.filter(({ timing }) => timing.opcode === measure.opcode);
      const spans =
        measure.of === 'latency'
          ? own.map(({ start, end }) => ({ from: start, to: end }))
          : gapsAfter(own, all);
      const span = required(spans.toSorted((a, b) => lengthOf(a) - lengthOf(b))[0], measure.opcode);
      return { amount: lengthOf(span), span };
    }
    default: {
      const span = blockSpan(outline, measure.block);
      return { amount: readBlock(run, span, measure.of), span };
    }
  }
}

/** Cycles, if it is a duration. */
export function readStream(stream: SystemRun, { of }: OfStream): number {
  if (of === 'throughput') return stream.throughput;
  if (of === 'turnaround') return stream.latency;
  if (of === 'saturation') return saturationOf(stream);
  return lengthOf(
    required(
      stream.lanes.find(({ kind }) => kind === 'divider'),
      'divider',
    ).intervals[0],
  );
}
