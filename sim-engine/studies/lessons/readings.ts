// What a lesson can ask of the workbench. docs/lessons.md explains each name.
import { InputError, quote } from '../../base';
import { invertMod, mod, referenceResult, sameResult, taskOf } from '../../math';
import { OPCODES, saturationOf, writtenMemories, type Opcode, type SystemRun } from '../../model';
import { isConstantTime } from '../../compile';
import type { Processor } from '../../designs';
import {
  spanAt,
  typicalIteration,
  usageIn,
  type Executed,
  type Outcome,
  type Outline,
  type Run,
} from '../../simulate';
import { tableMemoryOf } from '../compare/table-memory';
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

function ofKind(operations: Executed[], name: ExpressionValue): Executed[] {
  const opcode = required(
    OPCODES.find((each) => each === name),
    `There is no opcode ${quote(String(name))}.`,
  );
  return operations.filter(({ timing }) => timing.opcode === opcode);
}

function inPass({ run, outline }: Live, opcode: ExpressionValue): Executed[] {
  const { from, to } = typicalIteration(outline);
  return ofKind(run.between(from, to), opcode).filter(({ start }) => start >= from);
}

const firstInPass = (live: Live, opcode: ExpressionValue): Executed =>
  required(inPass(live, opcode)[0], `A pass of this run has no ${quote(String(opcode))}.`);

function timed(
  live: Live,
  of: 'latency' | 'interval' | 'work' | 'traffic',
  name: ExpressionValue,
): number {
  const opcode: Opcode = firstInPass(live, name).timing.opcode;
  if (of === 'interval') required(inPass(live, name)[1], `A pass has only one ${quote(opcode)}.`);
  return readDetail(live.run, live.outline, { of, opcode }).amount;
}

function blockCycles({ processor }: Live, name: ExpressionValue): number {
  const cycles = processor.image.schedules.map((each) => [each.name, each.cycles] as const);
  return entry(Object.fromEntries(cycles), name, 'block');
}

/** Throws if the program has no such block. One that it has may still never run. */
function runsOf(live: Live, name: ExpressionValue): number {
  blockCycles(live, name);
  return live.outline.blocks.filter(({ schedule }) => schedule.name === name).length;
}

export const SELECTED_FACTS = [
  'name',
  'opcode',
  'block',
  'wait',
  'value',
  'unit',
  'start',
  'copies',
] as const;

function selectedFact(live: Live, what: ExpressionValue): ExpressionValue {
  const { operation, schedule, row, start, issue, timing } = selection(live);
  const { machine } = live.processor;
  const unit = machine.units[issue.unit];
  const facts: Record<(typeof SELECTED_FACTS)[number], ExpressionValue> = {
    name: operation.name,
    opcode: operation.opcode,
    block: schedule.name,
    wait: operation.wait?.kind ?? 'nothing',
    value: live.run.value(row),
    unit: unit.id,
    start: start - spanAt(live.outline.iterations, start).from,
    copies: writtenMemories(machine, unit, timing).toString(2).replaceAll('0', '').length,
  };
  return entry(facts, what, 'fact of an operation called');
}

export const UNIT_FACTS = ['name', 'latency', 'interval', 'shift', 'constantTime'] as const;

function unitFact({ processor }: Live, what: ExpressionValue): ExpressionValue {
  const {
    module,
    latency,
    interval,
    montgomeryBits = 0,
  } = required(
    processor.machine.units.find(({ own }) => own?.module)?.own,
    'No module of yours is in use yet. The editor under Edit, Unit says why.',
  );
  const facts: Record<(typeof UNIT_FACTS)[number], ExpressionValue> = {
    name: module!.top,
    latency,
    interval,
    shift: montgomeryBits,
    constantTime: !module!.early,
  };
  return entry(facts, what, 'fact of a unit called');
}

function multipliersBusy({ processor: { machine }, outline, run }: Live): number {
  const all = usageIn(machine, outline, { from: 0, to: run.cycles });
  const own = all.filter((_, unit) => machine.units[unit].purpose === 'multiplier');
  return (
    (100 * own.reduce((sum, { busy }) => sum + busy, 0)) / Math.max(1, own.length) / run.cycles
  );
}

const orderOf = ({ processor }: Live): bigint =>
  required(processor.curve.order, 'The order of this curve is not known.');

const inverseOf = (value: ExpressionValue, modulus: bigint): bigint =>
  invertMod(mod(BigInt(Math.round(numeric(value))), modulus), modulus);

/** As the core takes it: a digest is cut to the order's bits, and a nonce that is not given is made. */
function inputNumber({ processor: { job } }: Live, name: ExpressionValue): bigint {
  const numbers = Object.entries(job).filter(
    ([key, value]) =>
      typeof value === 'bigint' && taskOf(job).inputs.some((each) => each.name === key),
  );
  return entry(
    Object.fromEntries(numbers) as Record<string, bigint>,
    name,
    'number among its inputs called',
  );
}

const READINGS: Record<string, (live: Live, ...args: ExpressionValue[]) => ExpressionValue> = {
  design: ({ processor }) => processor.configuration.design,
  curve: ({ processor }) => processor.curve.id,
  set: ({ processor }, name) => entry(processor.configuration.parameters, name, 'parameter'),
  p: ({ processor }) => processor.curve.field.modulus,
  a: ({ processor }) => processor.curve.a,
  b: ({ processor }) => processor.curve.b,
  order: orderOf,
  scalar: ({ processor }) => processor.job.scalar,
  point: ({ processor }, name) => entry(processor.job.point, name, 'coordinate'),
  input: inputNumber,
  given: ({ processor }, name) => Object.hasOwn(processor.job.inputs ?? {}, String(name)),
  result: ({ outcome: { result } }, name) =>
    entry(
      required(
        typeof result === 'string' ? undefined : result,
        result === 'infinity' ? 'The result is infinity.' : 'The core refused these inputs.',
      ),
      name,
      'part of its result called',
    ),
  infinity: ({ outcome }) => outcome.result === 'infinity',
  right: ({ processor: { curve, job }, outcome }) =>
    sameResult(outcome.result, referenceResult(curve, job)),
  constantTime: ({ processor }) => isConstantTime(processor.image),
  bits: ({ processor }) => processor.curve.field.bits,
  unit: unitFact,
  memories: ({ processor }) => processor.machine.memories.length,
  slots: ({ processor: { machine } }) => machine.workingSlots ?? machine.slots,
  tableSlots: ({ processor }) =>
    required(tableMemoryOf(processor), 'A program in assembly names no table.').slots,

  cycles: ({ outcome }) => outcome.cycles,
  microseconds: ({ outcome, processor }) => outcome.cycles / processor.clockMHz,
  phase: ({ outcome }, name) => entry(outcome.phases, name, 'phase'),
  pass: ({ run, outline }) => readDetail(run, outline, { of: 'pass' }).amount,
  block: blockCycles,
  runs: runsOf,
  usage(live, name) {
    if (runsOf(live, name) === 0) throw new InputError(`${quote(String(name))} never ran.`);
    return readDetail(live.run, live.outline, { of: 'usage', block: String(name) }).amount;
  },
  count: (live, opcode) => inPass(live, opcode).length,
  latency: (live, opcode) => timed(live, 'latency', opcode),
  interval: (live, opcode) => timed(live, 'interval', opcode),
  work: (live, opcode) => timed(live, 'work', opcode),
  traffic: (live, opcode) => timed(live, 'traffic', opcode),
  hold: (live, opcode) =>
    Math.max(0, ...firstInPass(live, opcode).timing.holds.map(({ from, to }) => to - from)),
  busy: multipliersBusy,
  throughput: (live) => stream(live).throughput,
  saturation: (live) => saturationOf(stream(live)),

  cursor: ({ cursor }) => Math.floor(cursor),
  selected: selectedFact,
  running: ({ run, cursor }, opcode) =>
    ofKind(run.between(Math.floor(cursor), Math.floor(cursor) + 1), opcode).length,
  bitsTried: (live) => attack(live).tried,
  bitsFound: (live) => attack(live).found,

  hex: (_, value) => (typeof value === 'bigint' ? value : numeric(value)).toString(16),
  inverse: ({ processor }, value) => inverseOf(value, processor.curve.field.modulus),
  orderInverse: (live, value) => inverseOf(value, orderOf(live)),
};

export const READING_NAMES = Object.keys(READINGS);

const SINCE_VERSION_2 = [
  'bits',
  'memories',
  'slots',
  'usage',
  'traffic',
  'hold',
  'running',
  'unit',
  'input',
  'given',
  'tableSlots',
  'orderInverse',
];

/** A file of version 1 may remember values of its own under the later names. */
export const FIRST_READING_NAMES = READING_NAMES.filter((name) => !SINCE_VERSION_2.includes(name));

export const argumentsOf = (name: string): number =>
  Object.hasOwn(READINGS, name) ? READINGS[name].length - 1 : 0;

/** `memory` holds what earlier steps remembered. Without `live`, only that can be read. */
export function lookupIn(memory: Record<string, ExpressionValue>, live?: Live): Lookup {
  return (name, args) => {
    if (Object.hasOwn(memory, name)) return memory[name];
    if (!Object.hasOwn(READINGS, name))
      throw new InputError('This needs the answer to an earlier step.');
    const run = name === 'hex' ? live! : required(live, 'There is no run to read yet.');
    return READINGS[name](run, ...args);
  };
}
