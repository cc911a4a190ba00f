// What a lesson can ask of the workbench. docs/lessons.md explains each name.
import { InputError, quote } from '../../base';
import { invertMod, mod, referenceResult, sameResult } from '../../math';
import { saturationOf, type Opcode, type SystemRun } from '../../model';
import { isConstantTime } from '../../compile';
import type { Processor } from '../../designs';
import {
  typicalIteration,
  usageIn,
  type Executed,
  type Outcome,
  type Outline,
  type Run,
} from '../../simulate';
import type { Score } from '../leakage/attacks';
import { readDetail } from '../reproduce/measure';
import { numeric, type Lookup, type ExpressionValue } from './expression';

export interface Live {
  processor: Processor;
  outcome: Outcome;
  run: Run;
  outline: Outline;
  system?: SystemRun;
  cursor: number;
  selected?: number;
  /** Of the last finished correlation attack. */
  attack?: Score;
}

function required<T>(value: T | undefined, missing: string): T {
  if (value === undefined) throw new InputError(missing);
  return value;
}

function entry<T>(record: Partial<Record<string, T>>, key: ExpressionValue, what: string): T {
  const name = String(key);
  return required(
    Object.hasOwn(record, name) ? record[name] : undefined,
    `This run has no ${what} ${quote(name)}.`,
  );
}

const stream = ({ system }: Live): SystemRun =>
  required(system, 'This design runs no stream of jobs.');
const attack = (live: Live): Score => required(live.attack, 'Run the attack to its end first.');

function selection({ run, selected }: Live): Executed {
  return run.executed(
    required(selected, 'Select an operation first: click its bar, or its line in the formula.'),
  );
}

function inPass({ run, outline }: Live, opcode: ExpressionValue): Executed[] {
  const { from, to } = typicalIteration(outline);
  return run
    .between(from, to)
    .filter(({ start, timing }) => start >= from && timing.opcode === opcode);
}

function timed(live: Live, of: 'latency' | 'interval' | 'work', opcode: ExpressionValue): number {
  required(inPass(live, opcode)[0], `A pass of this run has no ${quote(String(opcode))}.`);
  return readDetail(live.run, live.outline, { of, opcode: opcode as Opcode }).amount;
}

function multipliersBusy({ processor: { machine }, outline, run }: Live): number {
  const all = usageIn(machine, outline, { from: 0, to: run.cycles });
  const own = all.filter((_, unit) => machine.units[unit].purpose === 'multiplier');
  return (
    (100 * own.reduce((sum, { busy }) => sum + busy, 0)) / Math.max(1, own.length) / run.cycles
  );
}

const READINGS: Record<string, (live: Live, ...args: ExpressionValue[]) => ExpressionValue> = {
  design: ({ processor }) => processor.configuration.design,
  curve: ({ processor }) => processor.curve.id,
  set: ({ processor }, name) => entry(processor.configuration.parameters, name, 'parameter'),
  p: ({ processor }) => processor.curve.field.modulus,
  a: ({ processor }) => processor.curve.a,
  b: ({ processor }) => processor.curve.b,
  order: ({ processor }) =>
    required(processor.curve.order, 'The order of this curve is not known.'),
  scalar: ({ processor }) => processor.job.scalar,
  point: ({ processor }, name) => entry(processor.job.point, name, 'coordinate'),
  result: ({ outcome: { result } }, name) =>
    entry(
      required(typeof result === 'string' ? undefined : result, 'The result is not a point.'),
      name,
      'coordinate',
    ),
  infinity: ({ outcome }) => outcome.result === 'infinity',
  right: ({ processor: { curve, job }, outcome }) =>
    sameResult(outcome.result, referenceResult(curve, job)),
  constantTime: ({ processor }) => isConstantTime(processor.image),

  cycles: ({ outcome }) => outcome.cycles,
  microseconds: ({ outcome, processor }) => outcome.cycles / processor.clockMHz,
  phase: ({ outcome }, name) => entry(outcome.phases, name, 'phase'),
  pass: ({ run, outline }) => readDetail(run, outline, { of: 'pass' }).amount,
  block: ({ processor }, name) =>
    entry(
      Object.fromEntries(processor.image.schedules.map((each) => [each.name, each.cycles])),
      name,
      'block',
    ),
  runs: ({ outline }, name) =>
    outline.blocks.filter(({ schedule }) => schedule.name === name).length,
  count: (live, opcode) => inPass(live, opcode).length,
  latency: (live, opcode) => timed(live, 'latency', opcode),
  interval: (live, opcode) => timed(live, 'interval', opcode),
  work: (live, opcode) => timed(live, 'work', opcode),
  busy: multipliersBusy,
  throughput: (live) => stream(live).throughput,
  saturation: (live) => saturationOf(stream(live)),

  cursor: ({ cursor }) => Math.floor(cursor),
  selected(live, what) {
    const { operation, schedule, row } = selection(live);
    const { name, opcode, wait } = operation;
    const facts = {
      name,
      opcode,
      block: schedule.name,
      wait: wait?.kind ?? 'nothing',
      value: live.run.value(row),
    };
    return entry<ExpressionValue>(facts, what, 'fact of an operation called');
  },
  bitsTried: (live) => attack(live).tried,
  bitsFound: (live) => attack(live).found,

  hex: (_, value) => (typeof value === 'bigint' ? value : numeric(value)).toString(16),
  inverse({ processor }, value) {
    const p = processor.curve.field.modulus;
    return invertMod(mod(BigInt(Math.round(numeric(value))), p), p);
  },
};

export const READING_NAMES = Object.keys(READINGS);

/** `memory` holds what earlier steps remembered. Without `live`, only that can be read. */
export function lookupIn(memory: Record<string, ExpressionValue>, live?: Live): Lookup {
  return (name, args) => {
    if (!Object.hasOwn(READINGS, name)) {
      return required(
        Object.hasOwn(memory, name) ? memory[name] : undefined,
        'This needs the answer to an earlier step.',
      );
    }
    const run = name === 'hex' ? live! : required(live, 'There is no run to read yet.');
    return READINGS[name](run, ...args);
  };
}
