// All that a host does: it fills some slots before a run and reads some after it.
import { InputError, memoise } from '../../base';
import { bitField, type Point, type Result } from '../../math';
import { slotBits, type Exchange, type Input, type Inputs } from '../../model';
import { isRandom } from '../../algorithms';
import type { Image } from '../../compile';
import type { Processor } from '../../designs';

export interface SlotValue {
  slot: number;
  name: string;
  value: bigint;
}

/** What a run comes to, on any engine. */
export interface Outcome {
  /** The outputs, by name. */
  result: Result;
  cycles: number;
  /** Only the phases that took time, by name. */
  phases: Record<string, number>;
}

/** Loaded once for a curve. No run overwrites them. */
export function constantSlots({ machine, image }: Processor): (SlotValue & { meaning: string })[] {
  return [
    ...machine.reserved.flatMap(({ slot, name, value, meaning }) =>
      value === undefined ? [] : { slot, name, value, meaning },
    ),
    ...image.variables.flatMap(({ slot, name, exchange }) =>
      exchange?.kind === 'constant'
        ? { slot, name, value: exchange.value, meaning: exchange.meaning }
        : [],
    ),
  ];
}

/** Without those that a real host draws for each run. */
export function fixedConstants(processor: Processor): ReturnType<typeof constantSlots> {
  const drawn = processor.image.variables.filter(isRandom).map(({ slot }) => slot);
  return constantSlots(processor).filter(({ slot }) => !drawn.includes(slot));
}

/** A slot that holds an input, or a part of one. */
export interface InputPart extends Omit<Extract<Exchange, { kind: 'input' }>, 'input'> {
  slot: number;
  name: string;
  input: Input;
}

export const inputParts = memoise(({ variables, inputs }: Image): InputPart[] =>
  variables.flatMap(({ slot, name, exchange }) =>
    exchange?.kind === 'input'
      ? { ...exchange, slot, name, input: inputs.find((each) => each.name === exchange.input)! }
      : [],
  ),
);

export function inputSlots({ machine, image }: Processor, inputs: Inputs): SlotValue[] {
  return inputParts(image).map(({ slot, name, input, element, fromBit }) => {
    const given = inputs[input.name];
    const value = element && typeof given === 'object' ? (given as Point)[element] : given;
    if (typeof value !== 'bigint')
      throw new InputError(`No number is given for ${input.name}${element ? `.${element}` : ''}.`);
    // X25519 ignores the top bit of its 32 bytes, which a slot may have no room for.
    if (fromBit === undefined && !machine.shifter.clamp) return { slot, name, value };
    return { slot, name, value: bitField(value, fromBit ?? 0, slotBits(machine)) };
  });
}

/** In the order in which the program lists its outputs. */
export function outputSlots({
  image,
}: Pick<Processor, 'image'>): { slot: number; name: string; output: string }[] {
  return image.outputs.map((output) => {
    const { slot, name } = image.variables.find(
      ({ exchange }) => exchange?.kind === 'output' && exchange.output === output,
    )!;
    return { slot, name, output };
  });
}

/** From the cycles of each of the image's phases, in their order. */
export function namePhases({ phases }: Image, cycles: ArrayLike<number>): Outcome['phases'] {
  return Object.fromEntries(
    phases.flatMap(({ name }, i) => (cycles[i] > 0 ? [[name, cycles[i]]] : [])),
  );
}

export function readResult(
  processor: Processor,
  flags: { infinity: boolean; refused: boolean },
  read: (slot: number) => bigint,
): Result {
  if (flags.refused) return 'refused';
  if (flags.infinity) return 'infinity';
  return Object.fromEntries(outputSlots(processor).map(({ slot, output }) => [output, read(slot)]));
}

/** No core sees what a shared divider gives, so there it is the host that refuses a key exchange's zero. */
export const afterDivider = ({ job }: Processor, x: bigint): Result =>
  job.task === 'ecdh' && x === 0n ? 'refused' : { x };
