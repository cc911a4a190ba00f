// Reads a trace together with the processor that produced it.
import { readLimbs } from '../../math';
import type { Timing } from '../../model';
import {
  sourceUnit,
  type BlockUse,
  type Instruction,
  type Issue,
  type Operation,
  type Schedule,
} from '../../compile';
import type { Processor } from '../../designs';
import type { Trace } from './trace';

/** One executed operation. */
export interface Executed {
  row: number;
  start: number;
  end: number;
  issue: Issue;
  timing: Timing;
  moduloOrder: boolean;
  operation: Operation;
  schedule: Schedule;
  block: BlockUse;
  /** The row of its block's first operation; operation i of the schedule is `firstRow` + i. */
  firstRow: number;
}

/** The sequencer as it begins one instruction. */
export interface SequencerState {
  index: number;
  start: number;
  address: number;
  instruction: Instruction;
  phase: string;
  counter: number;
  zero: number;
  bit: number;
  column: number;
}

/** How many of `count` ascending keys are at most `limit`. */
export function countUpTo(count: number, key: (index: number) => number, limit: number): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (key(middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Run {
  readonly rows: number;
  readonly steps: number;
  readonly cycles: number;
  private readonly longestLatency: number;

  constructor(
    readonly processor: Processor,
    readonly trace: Trace,
  ) {
    this.rows = trace.step.length;
    this.steps = trace.stepStart.length;
    this.cycles = trace.cycles;
    const timings = processor.machine.units.flatMap((unit) => unit.timings);
    this.longestLatency = Math.max(...timings.map(({ latency }) => latency));
  }

  step(index: number): SequencerState {
    const { stepStart, stepAddress, stepCounter, stepFlags } = this.trace;
    const { instructions, phases } = this.processor.image;
    const flags = stepFlags[index];
    return {
      index,
      start: stepStart[index],
      address: stepAddress[index],
      instruction: instructions[stepAddress[index]],
      phase: phases[flags & 15].name,
      counter: stepCounter[index],
      zero: (flags >> 4) & 1,
      bit: (flags >> 5) & 1,
      column: flags >> 6,
    };
  }

  stepAt(cycle: number): SequencerState {
    const { stepStart } = this.trace;
    return this.step(Math.max(0, countUpTo(this.steps, (i) => stepStart[i], cycle) - 1));
  }

  startOf(row: number): number {
    return this.trace.stepStart[this.trace.step[row]];
  }

  executed(row: number): Executed {
    const { machine, image } = this.processor;
    const step = this.trace.step[row];
    const instruction = image.instructions[this.trace.stepAddress[step]];
    const issue = instruction.issues[row - this.trace.stepFirstOperation[step]];
    const block = image.blocks[instruction.block!];
    const schedule = image.schedules[block.schedule];
    const timing = machine.units[issue.unit].timings[issue.timing];
    const start = this.trace.stepStart[step];
    const operation = schedule.operations[issue.operation];
    const firstRow = row - issue.operation;
    return {
      row,
      start,
      end: start + timing.latency,
      moduloOrder: !!instruction.moduloOrder,
      issue,
      timing,
      operation,
      schedule,
      block,
      firstRow,
    };
  }

  /** How many operations have been issued by the end of `cycle`. */
  issuedBy(cycle: number): number {
    return countUpTo(this.rows, (row) => this.startOf(row), cycle);
  }

  /** The operations in flight at some time from `from` up to, but not including, `to`. */
  between(from: number, to: number): Executed[] {
    const found: Executed[] = [];
    for (let row = this.issuedBy(from - this.longestLatency); row < this.rows; row++) {
      const executed = this.executed(row);
      if (executed.start >= to) break;
      if (executed.end > from) found.push(executed);
    }
    return found;
  }

  /** The value of a row, or of a cell as the run began: whatever a source column refers to. */
  value(source: number): bigint {
    const { values, initial, limbs } = this.trace;
    return source >= 0
      ? readLimbs(values, source * limbs, limbs)
      : readLimbs(initial, (-1 - source) * limbs, limbs);
  }

  source(row: number, operand: number): number {
    return (operand === 0 ? this.trace.sourceA : this.trace.sourceB)[row];
  }

  /** The slots that an operation reads; a chained operand has none. */
  storedSources(row: number): number[] {
    const { issue } = this.executed(row);
    return issue.sources.flatMap((_, i) =>
      sourceUnit(this.processor.machine, issue, i) === undefined ? this.sourceSlot(row, i) : [],
    );
  }

  sourceSlot(row: number, operand: number): number {
    return (operand === 0 ? this.trace.slotA : this.trace.slotB)[row];
  }
}
