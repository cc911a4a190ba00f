// Opens a traced multiplication, by the module that its unit's description names.
import { arithmeticOf } from '../../model';
import { innerStepsOf, type Working } from '../../units';
import type { Run } from './run';

export interface OpenUnit extends Working {
  /** The cycle of the run in which each step happens. */
  cycles: number[];
}

export const isMultiplication = (run: Run, row: number): boolean =>
  run.executed(row).timing.opcode === 'mul';

/** The first multiplication from `row` on, in one direction. */
export function multiplicationFrom(run: Run, row: number, direction: 1 | -1): number | undefined {
  for (; row >= 0 && row < run.rows; row += direction) if (isMultiplication(run, row)) return row;
}

/** Nothing for software, which has no unit to open. */
export function openUnit(run: Run, row: number): OpenUnit | undefined {
  const { machine } = run.processor;
  const { issue, timing, start, moduloOrder } = run.executed(row);
  const { rtl } = machine.units[issue.unit];
  const inner = innerStepsOf(rtl.module);
  if (!inner) return undefined;
  const [a, b] = [0, 1].map((operand) => run.value(run.source(row, operand)));
  const field = moduloOrder ? arithmeticOf(machine, timing, true).field : machine.field;
  const working = inner.work(a, b, field, rtl.parameters);
  const computing = timing.stages.find(({ kind }) => kind === 'compute')!.from;
  const first = start + (inner.begins?.(computing) ?? computing);
  return { ...working, cycles: working.steps.map(({ offset }) => first + offset) };
}
