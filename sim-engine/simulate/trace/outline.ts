// A run's structure: phases, which hold iterations, which hold blocks.
import { phaseTitle, type BlockUse, type Opening, type Schedule } from '../../compile';
import { countUpTo, type Run } from './run';

export interface Span {
  from: number;
  to: number;
}

export interface PhaseSpan extends Span {
  phase: string;
  phaseTitle: string;
}

/** One pass of a loop, or the straight stretch between two loops. */
export interface Iteration extends PhaseSpan {
  index: number;
  of: Opening['of'];
  /** For a scan: which digit this pass takes, counted from the lowest, and its value. A window's is signed. */
  digit?: {
    kind: NonNullable<Opening['digit']> | 'pair';
    position: number;
    value: number;
    /** Where the pass goes on to lower bits, as a NAF's window does: the last of them. */
    lowest?: number;
  };
  /** Its blocks are `blocks[firstBlock]` up to the next iteration's first. */
  firstBlock: number;
}

/** It ends where the next may begin, though its last operations may go on. */
export interface BlockSpan extends Span {
  index: number;
  use: BlockUse;
  schedule: Schedule;
  firstRow: number;
}

export interface Outline {
  phases: PhaseSpan[];
  iterations: Iteration[];
  blocks: BlockSpan[];
}

export function outlineOf(run: Run): Outline {
  const { image, machine } = run.processor;
  const isPaired = machine.shifter.digits === 'pair';
  const { phases, iterations, blocks }: Outline = { phases: [], iterations: [], blocks: [] };
  const begin = <T extends Span>(spans: T[], span: T): void => {
    if (spans.length > 0) spans.at(-1)!.to = span.from;
    spans.push(span);
  };
  for (let index = 0; index < run.steps; index++) {
    const step = run.step(index);
    const { start: from, address, instruction, phase, counter } = step;
    const { opens } = instruction;
    if (phase !== phases.at(-1)?.phase)
      begin(phases, { from, to: run.cycles, phase, phaseTitle: phaseTitle(image, phase) });
    if (opens) {
      const digit = opens.digit && {
        kind: isPaired && opens.digit === 'column' ? ('pair' as const) : opens.digit,
        position: counter - 1,
        value:
          opens.digit === 'window' ? (2 * step.bit - 1) * (2 * step.column + 1) : step[opens.digit],
      };
      const place = { index: iterations.length, firstBlock: blocks.length };
      begin(iterations, { ...phases.at(-1)!, from, of: opens.of, digit, ...place });
    }
    const use = instruction.block === undefined ? undefined : image.blocks[instruction.block];
    if (use?.entry === address) {
      const { of, digit } = iterations.at(-1) ?? {};
      if (of === 'scalar' && digit?.kind === 'bit' && counter > 0 && counter <= digit.position)
        digit.lowest = counter - 1;
      const schedule = image.schedules[use.schedule];
      const firstRow = run.trace.stepFirstOperation[index];
      blocks.push({
        from,
        to: from + schedule.cycles - (use.overlap ?? 0),
        index: blocks.length,
        use,
        schedule,
        firstRow,
      });
    }
  }
  return { phases, iterations, blocks };
}

/** The index of the last span that has begun by `cycle`, or of the first if none has. */
export function indexAt(spans: Span[], cycle: number): number {
  return Math.max(0, countUpTo(spans.length, (i) => spans[i].from, cycle) - 1);
}

export function spanAt<T extends Span>(spans: T[], cycle: number): T {
  return spans[indexAt(spans, cycle)];
}

export function spansBetween<T extends Span>(spans: T[], from: number, to: number): T[] {
  return spans.slice(indexAt(spans, from), indexAt(spans, to) + 1);
}

export function blocksOf({ iterations, blocks }: Outline, iteration: Iteration): BlockSpan[] {
  return blocks.slice(iteration.firstBlock, iterations[iteration.index + 1]?.firstBlock);
}

export function digitText(digit: NonNullable<Iteration['digit']>, teeth: number): string {
  const { kind, value, position, lowest } = digit;
  if (lowest !== undefined) return `${position - lowest + 1} bits`;
  if (kind === 'window') return value < 0 ? `−${-value}` : `+${value}`;
  return value.toString(2).padStart(kind === 'bit' ? 1 : teeth, '0');
}

/** "bit 148 = 1". */
export function describeIteration({ of, digit, phaseTitle }: Iteration, teeth: number): string {
  if (!digit) return phaseTitle;
  if (digit.lowest !== undefined) return `bits ${digit.position} to ${digit.lowest}`;
  const what = of === 'exponent' ? `exponent ${digit.kind}` : digit.kind;
  return `${what} ${digit.position} = ${digitText(digit, teeth)}`;
}

/** The first pass of the main loop that does all its usual work, and nothing exceptional. */
export function typicalIteration(outline: Outline): Iteration {
  const length = ({ from, to }: Span): number => to - from;
  const scans = outline.iterations.filter(({ of }) => of === 'scalar');
  // Blinding scans a scalar of its own first.
  const main = scans.filter(({ phase }) => phase === 'loop');
  const passes = main.length > 0 ? main : scans;
  const full = passes.filter((pass) =>
    blocksOf(outline, pass).some(
      ({ schedule }) => schedule.role === 'add' || schedule.role === 'step',
    ),
  );
  if (full.length === 0)
    return outline.iterations.reduce((a, b) => (length(b) > length(a) ? b : a));
  // A ladder's passes all do the same work, but the first do it on ones and zeros.
  const ladder = blocksOf(outline, full[0]).some(({ schedule }) => schedule.role === 'step');
  return ladder ? (full[2] ?? full[0]) : full.reduce((a, b) => (length(b) < length(a) ? b : a));
}
