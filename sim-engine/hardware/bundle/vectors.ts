// The testbench's data. Its points come from the reference arithmetic, and its cycle counts from
// the simulator.
import {
  coordinateBits,
  edgeJobs,
  invalidPoints,
  modelOf,
  outputsOf,
  referenceResult,
  resolveJob,
  sameResult,
  type Job,
  type NamedJob,
  type Point,
  type Result,
  type TaskName,
} from '../../math';
import { isDirect, type Bus } from '../../model';
import { isBlind, isLambda } from '../../algorithms';
import { encodingOf, SELECTOR } from '../../compile';
import { buildProcessor, hostInputs, tasksOf, verifies, type Processor } from '../../designs';
import { constantSlots, fixedConstants, inputParts, outputSlots, type Core } from '../../simulate';
import { inputBits, inputOffset } from '../bus/maps';
import { WINDOW_BYTES } from '../bus/register-map';
import { hostPortWait } from '../verilog/hosted-module';
import { wipeCycles } from '../verilog/wire-wiper';
import { hexLine } from './common';

export interface Vector {
  name: string;
  job: Job;
  reuse: boolean;
  /** Too long for Icarus, after those before it. */
  long: boolean;
  result: Result;
  cycles: number;
}

/** What must have been written since the last wipe, for a run to start. */
export const neededInput = (processor: Processor): string =>
  processor.tasks ? 'a task' : verifies(tasksOf(processor)[0]) ? 'an input' : 'a scalar';

export function canReuse({ image }: Processor): boolean {
  return image.instructions.some(({ jump }) => jump === 'reuse');
}

/** Icarus takes about a minute for each few million cycles, so a slow design leaves vectors to Verilator. */
const CYCLE_BUDGET = 1_700_000;
/** How far the run gets that a reset breaks off. */
const MOST_BROKEN_CYCLES = 1500;

/** How much longer a run takes Icarus if every operation's words cross this bus. */
const RELAY_COST: Record<Bus, number> = { native: 1, apb: 2, 'axi-lite': 2, wishbone: 2, uart: 40 };

/** A cycle with whole products in it takes Icarus far longer than one that moves words. */
function costOfCycle({ machine, system }: Processor, bus: Bus): number {
  const { field, units, host } = machine;
  const products = units
    .filter(({ purpose }) => purpose === 'multiplier')
    .map(({ timings }) => 1 / timings[0].initiationInterval);
  const rate = products.reduce((sum, each) => sum + each);
  const copies = system?.kind === 'multi-core' ? system.cores : 1;
  return (
    copies *
    (host ? RELAY_COST[bus] : 1) *
    Math.max(1, (isDirect(machine) ? 3 : 0.5) * rate * field.bits)
  );
}

export function bundleVectors(core: Core, processor: Processor, bus: Bus): Vector[] {
  const { curve, job, configuration, image, system } = processor;
  // Only the design's own program says what the explicit formulas do not cover: a written one could refuse anything.
  const mayRefuse = (own: Job): boolean =>
    !image.lines ||
    core.run(buildProcessor({ ...configuration, program: undefined }), own).result === 'refused';
  let spent = 0;
  const vector = ([name, own]: NamedJob, reuse: boolean, isValid = true): Vector => {
    const { cycles, result } = core.run({ ...processor, warm: reuse }, hostInputs(processor, own));
    const cost = cycles * costOfCycle(processor, bus);
    const long = spent > 0 && isValid && spent + cost > CYCLE_BUDGET;
    if (!long) spent += cost;
    const refused =
      !isValid || (result === 'refused' && !!modelOf(curve).beyondFormulas && mayRefuse(own));
    // A multi-core leaves it to its driver to refuse a key exchange's zero.
    const expected = refused
      ? 'refused'
      : referenceResult(curve, system?.kind === 'multi-core' ? { ...own, task: undefined } : own);
    return { name, job: own, reuse, long, cycles, result: expected };
  };
  const own = [vector(['the configuration’s own', job], false)];
  if (processor.warm)
    own.push({ ...vector(['the same, with the table kept', job], true), long: false });
  const others = tasksOf(processor).flatMap((task) =>
    task === (job.task ?? 'multiply') ? [] : resolveJob(curve, {}, task),
  );
  return [
    ...own,
    ...others.map((each) => vector([`an example of ${each.task ?? 'multiply'}`, each], false)),
    ...[job, ...others].flatMap((base) => {
      const edges = edgeJobs(curve, base);
      const [same, moved] = [true, false].map((wanted) =>
        edges.filter(([, { point }]) => sameResult(point, base.point) === wanted),
      );
      return [
        // A table is of the last run, and other tasks refuse some of these.
        ...same.map((each) => vector(each, !base.task && canReuse(processor))),
        ...invalidPoints(curve, base).map((each) => vector(each, false, false)),
        ...moved.map((each) => vector(each, false)),
      ];
    }),
  ];
}

/** One of the numbers that a host writes, in as many slots as it takes. */
interface HostNumber {
  input: string;
  element?: string;
  slot: number;
  slots: number;
  offset: number;
  bits: number;
}

function hostNumbers(processor: Processor): HostNumber[] {
  const { image, curve } = processor;
  return image.inputs.flatMap(({ name: input, elements }) => {
    const parts = inputParts(image).filter((part) => part.input.name === input);
    const offset = inputOffset(input);
    if (!elements)
      return {
        input,
        slot: parts[0].slot,
        slots: parts.length,
        offset,
        bits: input === 'scalar' ? curve.scalarBits : inputBits(processor, input),
      };
    return parts.map(({ element, slot }, i) => ({
      input,
      element,
      slot,
      slots: 1,
      offset: offset + i * WINDOW_BYTES,
      bits: coordinateBits(curve),
    }));
  });
}

/** Not the image's outputs: a multi-core divides those before its host sees them. */
const mostResults = (processor: Processor): number =>
  Math.max(...tasksOf(processor).map((task) => outputsOf(processor.curve, { task }).length));

export function vectorFile(processor: Processor, vectors: Vector[]): string {
  const lines = vectors.flatMap(({ name, job, reuse, long, result, cycles }, i) => {
    const [inputs, outputs] = [hostInputs(processor, job), outputsOf(processor.curve, job)];
    return [
      `// Vector ${i}: ${name.replace('’', "'")}\n`,
      ...hostNumbers(processor).map(({ input, element }) =>
        hexLine(
          element ? (inputs[input] as Point)[element] : (inputs[input] as bigint),
          element ?? input,
        ),
      ),
      hexLine(
        Number(result === 'infinity') |
          (Number(reuse) << 1) |
          (Number(result === 'refused') << 2) |
          (Number(long) << 3) |
          (outputs.length << 4),
        'flags: 1 the result is infinity, 2 set reuse_i, 4 the core refuses, 8 only with CASES=all, 10 for each part of the result',
      ),
      ...Array.from({ length: mostResults(processor) }, (_, n) =>
        hexLine(
          (typeof result !== 'string' && result[outputs[n]]) || 0,
          `result ${outputs[n] ?? 'unused'}`,
        ),
      ),
      hexLine(cycles, `${cycles} cycles`),
    ];
  });
  return lines.join('');
}

/** The testbench's lines that take the inputs besides the scalar and the point from its arguments. */
export const furtherArguments = (processor: Processor): string =>
  hostNumbers(processor)
    .flatMap(({ input }, i) =>
      ['scalar', 'point'].includes(input)
        ? []
        : `    if ($value$plusargs("input_${input === SELECTOR ? 'task' : input}=%h", value)) take(${i});`,
    )
    .join('\n');

export function constantFile(processor: Processor): string {
  const pairs = fixedConstants(processor).map(
    ({ slot, name, value }) => hexLine(slot, 'slot') + hexLine(value, name),
  );
  return pairs.join('');
}

export function benchParameters(
  processor: Processor,
  vectors: Vector[],
): Record<string, number | string> {
  const { machine, curve, image, warm } = processor;
  const encoding = encodingOf(machine);
  // A group's elements lie in consecutive slots, and so do an integer's parts and the outputs.
  const numbers = hostNumbers(processor);
  const table = (pick: (number: HostNumber) => number): string =>
    `{${numbers
      .map((each) => `16'd${pick(each)}`)
      .reverse()
      .join(', ')}}`;
  const tasks = tasksOf(processor);
  const eachTask = (digit: (task: TaskName) => number): string =>
    tasks.map(digit).reverse().join('');
  const [lambda, blind] = [isLambda, isBlind].map((is) =>
    constantSlots(processor).find(({ slot }) => slot === image.variables.find(is)?.slot),
  );
  const length = image.instructions.reduce((sum, { cycles }) => sum + cycles, 0);
  return {
    WORD: machine.wordBits,
    WORDS: machine.words,
    SLOT_STRIDE: 2 ** encoding.offsetBits,
    ADDR_BITS: encoding.addressBits,
    PC_BITS: encoding.pcBits,
    INSTRUCTION_BITS: encoding.instructionBits,
    INPUTS: numbers.length,
    // These have 16 bits for each input, the first lowest.
    INPUT_SLOT: table(({ slot }) => slot),
    INPUT_SLOTS: table(({ slots }) => slots),
    INPUT_WINDOW: table(({ offset }) => offset),
    INPUT_BITS: table(({ bits }) => bits),
    SCALAR: numbers.findIndex(({ input }) => input === 'scalar'),
    POINT: numbers.findIndex(({ input }) => input === 'point'),
    COORDINATES: numbers.filter(({ element }) => element).length,
    RESULTS: mostResults(processor),
    SELECTOR: numbers.findIndex(({ input }) => input === SELECTOR),
    // These have a bit, and four bits, for each task.
    VERIFIES: `8'b${eachTask((task) => Number(verifies(task)))}`,
    TASK_RESULTS: `32'h${eachTask((task) => outputsOf(curve, { task }).length)}`,
    OUTCOME: tasks.join() === 'multiply' ? '"point"' : '"result"',
    NEEDED: `"${neededInput(processor)}"`,
    RESULT_SLOT: outputSlots(processor)[0].slot,
    CONSTANTS: fixedConstants(processor).length,
    HOSTED: Number(!!machine.host),
    GUARDED: Number(!machine.host),
    RANDOMISED: Number(!!lambda),
    LAMBDA_SLOT: lambda?.slot ?? 0,
    LAMBDA: `1024'h${(lambda?.value ?? 0n).toString(16)}`,
    BLINDED: Number(!!blind),
    BLIND_SLOT: blind?.slot ?? 0,
    BLIND: `1024'h${(blind?.value ?? 0n).toString(16)}`,
    WIPE_CYCLES: wipeCycles(machine),
    VECTORS: vectors.length,
    WARM: Number(warm),
    HOST_WAIT: hostPortWait(machine),
    CYCLE_LIMIT: Math.max(
      length * 2 ** encoding.immediateBits,
      ...vectors.map(({ cycles }) => 2 * cycles),
    ),
    BREAK_AFTER: Math.min(MOST_BROKEN_CYCLES, Math.floor(vectors[0].cycles / 3)),
    RESULT_BITS: machine.field.bits,
    REFUSAL: `"${['POINT is not reduced', 'not on the curve', modelOf(curve).beyondFormulas ?? [], processor.job.task ? 'the inputs have no result' : []].flat().join(', or ')}"`,
  };
}
