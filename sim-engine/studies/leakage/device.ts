// A core on the bench: the victim's, or the attacker's own copy of it.
import type { Random } from '../../base';
import type { Field, Job, Point } from '../../math';
import { isLambda } from '../../algorithms';
import type { Processor } from '../../designs';
import { outlineOf, Run, type Core, type Iteration, type Outline } from '../../simulate';

export function randomBits(bits: number, random: Random): bigint {
  let value = 0n;
  for (let have = 0; have < bits; have += 16) value = (value << 16n) | BigInt(random(1 << 16));
  return BigInt.asUintN(bits, value);
}

export function randomLambda(field: Field, random: Random): bigint {
  for (;;) {
    const value = randomBits(field.bits, random);
    if (value !== 0n && (field.kind === 'binary' || value < field.modulus)) return value;
  }
}

export const isRandomised = ({ image }: Processor): boolean => image.variables.some(isLambda);

export const isLadder = ({ image }: Processor): boolean =>
  image.schedules.some(({ role }) => role === 'step');

export const takesColumns = ({ image }: Processor): boolean =>
  image.instructions.some(({ opens }) => opens?.digit === 'column');

/** The same processor, whose host loads another λ. */
export function withLambda(processor: Processor, value: bigint): Processor {
  const variables = processor.image.variables.map((each) =>
    isLambda(each) ? { ...each, exchange: { ...each.exchange!, value } } : each,
  );
  return { ...processor, image: { ...processor.image, variables } };
}

/**
 * The passes of the main loop, from the scalar's top digit down. Where a person's formula gives
 * Z = 0 the core goes through the scalar again with its own; those passes hold no further bits.
 */
export function scanOf({ iterations }: Outline): Iteration[] {
  const passes = iterations.filter(({ of }) => of === 'scalar');
  const again = passes.findIndex(
    ({ digit }, i) => i > 0 && digit!.position >= passes[i - 1].digit!.position,
  );
  return again < 0 ? passes : passes.slice(0, again);
}

export const leakingPasses = (run: Run): Iteration[] => scanOf(outlineOf(run));

export class Device {
  readonly processor: Processor;

  constructor(
    private readonly core: Core,
    processor: Processor,
  ) {
    // The image of a RISC has the cycles and the operands' accesses of its code, and runs far faster.
    this.processor = { ...processor, firmware: undefined };
  }

  /** Given a source of randomness, its host writes a fresh λ first, if the image has one. */
  run(job: Job, random?: Random): Run {
    const processor =
      random && isRandomised(this.processor)
        ? withLambda(this.processor, randomLambda(this.processor.curve.field, random))
        : this.processor;
    return new Run(processor, this.core.trace(processor, job).trace);
  }

  /** A random multiple of the base point. */
  randomPoint(random: Random): Point {
    const { scalarBits, base } = this.processor.curve;
    for (;;) {
      const scalar = randomBits(scalarBits, random);
      const { result } = this.core.run(this.processor, { scalar, point: base });
      if (typeof result !== 'string') return result;
    }
  }
}
