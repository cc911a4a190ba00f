// The testbench's data. Its points come from the reference arithmetic, and its cycle counts from
// the simulator.
import { coordinateBits, modelOf, referenceResult, type Job, type Result } from '../../math';
import { isDirect, type Bus, type Inputs } from '../../model';
import { defaultLambda, isLambda } from '../../algorithms';
import { encodingOf } from '../../compile';
import { buildProcessor, type Processor } from '../../designs';
import { fixedConstants, inputParts, outputSlots, type Core } from '../../simulate';
import { hostPortWait } from '../verilog/hosted-module';
import { wipeCycles } from '../verilog/wire-wiper';
import { hexLine } from './common';
import { edgePoints, edgeScalars, invalidPoints, type NamedJob } from './edge-cases';

export interface Vector {
  name: string;
  inputs: Inputs;
  reuse: boolean;
  /** Too long for Icarus, after those before it. */
  long: boolean;
  result: Result;
  cycles: number;
}

export function canReuse({ image }: Processor): boolean {
  return image.instructions.some(({ jump }) => jump === 'reuse');
}

/** Icarus takes about a minute for each few million cycles, so a slow design leaves vectors to Verilator. */
const CYCLE_BUDGET = 1_700_000;
/** How far the run gets that a reset breaks off. */
const MOST_BROKEN_CYCLES = 1500;

/** How much longer a run takes Icarus if every operation's words cross this bus. */
const RELAY_COST: Record<Bus, number> = { native: 1, apb: 2, 'axi-lite': 2, uart: 40 };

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
  const { curve, job, configuration, image } = processor;
  // Only the design's own program says what the explicit formulas do not cover: a written one could refuse anything.
  const mayRefuse = (own: Job): boolean =>
    !image.lines ||
    core.run(buildProcessor({ ...configuration, program: undefined }), own).result === 'refused';
  let spent = 0;
  const vector = ([name, own]: NamedJob, reuse: boolean, isValid = true): Vector => {
    const { cycles, result } = core.run({ ...processor, warm: reuse }, own);
    const cost = cycles * costOfCycle(processor, bus);
    const long = spent > 0 && isValid && spent + cost > CYCLE_BUDGET;
    if (!long) spent += cost;
    const refused = !isValid || (result === 'refused' && mayRefuse(own));
    const expected = refused ? 'refused' : referenceResult(curve, own);
    return { name, inputs: own, reuse, long, cycles, result: expected };
  };
  const own = [vector(['the configuration’s own', job], false)];
  if (processor.warm)
    own.push({ ...vector(['the same, with the table kept', job], true), long: false });
  return [
    ...own,
    ...edgeScalars(curve, job).map((each) => vector(each, canReuse(processor))),
    ...invalidPoints(curve, job).map((each) => vector(each, false, false)),
    ...edgePoints(curve, job).map((each) => vector(each, false)),
  ];
}

export function vectorFile({ image, curve }: Processor, vectors: Vector[]): string {
  const lines = vectors.flatMap(({ name, inputs, reuse, long, result, cycles }, i) => [
    `// Vector ${i}: ${name.replace('’', "'")}\n`,
    ...image.inputs.flatMap(({ name: input, elements }) => {
      const given = inputs[input];
      return typeof given === 'bigint'
        ? hexLine(given, input)
        : elements!.map((element) => hexLine(given[element], element));
    }),
    hexLine(
      Number(result === 'infinity') |
        (Number(reuse) << 1) |
        (Number(result === 'refused') << 2) |
        (Number(long) << 3),
      'flags: 1 the result is infinity, 2 set reuse_i, 4 the core refuses, 8 only with CASES=all',
    ),
    // Not the image's outputs: a multi-core divides those before its host sees them.
    ...modelOf(curve).coordinates.map((coordinate) =>
      hexLine(typeof result === 'string' ? 0 : result[coordinate], `result ${coordinate}`),
    ),
    hexLine(cycles, `${cycles} cycles`),
  ]);
  return lines.join('');
}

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
  const elements = inputParts(image).filter(({ element }) => element);
  const slices = inputParts(image).filter(({ input }) => input.bits);
  const lambda = image.variables.find(isLambda);
  const length = image.instructions.reduce((sum, { cycles }) => sum + cycles, 0);
  return {
    WORD: machine.wordBits,
    WORDS: machine.words,
    SLOT_STRIDE: 2 ** encoding.offsetBits,
    ADDR_BITS: encoding.addressBits,
    PC_BITS: encoding.pcBits,
    INSTRUCTION_BITS: encoding.instructionBits,
    COORDINATES: elements.length,
    POINT_SLOT: elements[0].slot,
    SCALAR_SLOT: slices[0].slot,
    SCALAR_SLOTS: slices.length,
    RESULT_SLOT: outputSlots(processor)[0].slot,
    CONSTANTS: fixedConstants(processor).length,
    HOSTED: Number(!!machine.host),
    GUARDED: Number(!machine.host),
    RANDOMISED: Number(!!lambda),
    LAMBDA_SLOT: lambda?.slot ?? 0,
    LAMBDA: `1024'h${(lambda ? defaultLambda(curve) : 0n).toString(16)}`,
    WIPE_CYCLES: wipeCycles(machine),
    VECTORS: vectors.length,
    WARM: Number(warm),
    HOST_WAIT: hostPortWait(machine),
    CYCLE_LIMIT: Math.max(
      length * 2 ** encoding.immediateBits,
      ...vectors.map(({ cycles }) => 2 * cycles),
    ),
    BREAK_AFTER: Math.min(MOST_BROKEN_CYCLES, Math.floor(vectors[0].cycles / 3)),
    FIELD_BITS: curve.field.bits,
    COORDINATE_BITS: coordinateBits(curve),
    SCALAR_BITS: curve.scalarBits,
    REFUSAL: `"${['POINT is not reduced', 'not on the curve', modelOf(curve).beyondFormulas ?? []].flat().join(', or ')}"`,
  };
}
