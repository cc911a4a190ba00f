// Opens a traced multiplication, by the module that its unit's description names.
import type { Machine, Timing, Unit } from '../../model/machine';
import type { Run } from './run';
import { digitSerial } from '../../units/steps/digit-serial';
import type { Working } from '../../units/steps/figure';
import { parallelKaratsuba, threeCycleKaratsuba } from '../../units/steps/karatsuba';
import { limbColumns } from '../../units/steps/limb-columns';
import { montgomery } from '../../units/steps/montgomery';

interface Method {
  work(a: bigint, b: bigint, machine: Machine, parameters: Unit['rtl']['parameters']): Working;
  /** The offset in a timing table that its steps count from. */
  begins(timing: Timing): number;
}

const computing = ({ stages }: Timing): number =>
  stages.find(({ kind }) => kind === 'compute')!.from;

const METHODS: Record<string, Method> = {
  ls_digit_multiplier: {
    work: (a, b, { field }, { D }) => digitSerial(a, b, field, Number(D)),
    begins: computing,
  },
  ls_apb_multipliers: {
    work: (a, b, { field, host }) =>
      digitSerial(
        a,
        b,
        field,
        Number((host!.peripheral as Pick<Unit['rtl'], 'parameters'>).parameters.D),
      ),
    // The array takes a cycle to load from the operand registers.
    begins: (timing) => computing(timing) + 1,
  },
  ls_montgomery_multiplier: {
    work: (a, b, { field }, { WORD, WORDS }) =>
      montgomery(a, b, field.modulus, Number(WORD), Number(WORDS)),
    begins: computing,
  },
  ls_parallel_multiplier: {
    work: (a, b, { field }) => parallelKaratsuba(a, b, field),
    begins: computing,
  },
  ls_three_cycle_multiplier: {
    work: (a, b, { field }) => threeCycleKaratsuba(a, b, field),
    begins: computing,
  },
  ls_limb_multiplier: { work: limbColumns, begins: () => 0 },
};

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
  const { issue, timing, start } = run.executed(row);
  const { kind, rtl } = machine.units[issue.unit];
  if (kind === 'host') return undefined;
  const { work, begins } = METHODS[rtl.module];
  const [a, b] = [0, 1].map((operand) => run.value(run.source(row, operand)));
  const working = work(a, b, machine, rtl.parameters);
  return { ...working, cycles: working.steps.map(({ offset }) => start + begins(timing) + offset) };
}
