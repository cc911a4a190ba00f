// A core on the bench: the victim's, or the attacker's own copy of it.
import type { Random } from '../../base';
import { randomBelow, referenceMultiply, type Field, type Job, type Point } from '../../math';
import type { Variable } from '../../model';
import { blindBits, isBlind, isLambda } from '../../algorithms';
import type { Processor } from '../../designs';
import { Run, type Core } from '../../simulate';
import { isBlinded, isRandomised, secretOf } from './victim';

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

/** The same processor, whose host loads another value for one of its constants. */
export function withConstant(
  processor: Processor,
  is: (variable: Variable) => boolean,
  value: bigint,
): Processor {
  if (!processor.image.variables.some(is)) return processor;
  const variables = processor.image.variables.map((each) =>
    is(each) ? { ...each, exchange: { ...each.exchange!, value } } : each,
  );
  return { ...processor, image: { ...processor.image, variables } };
}

export const withLambda = (processor: Processor, value: bigint): Processor =>
  withConstant(processor, isLambda, value);

/** Enough for points that do not repeat, and few enough for the reference to be quick. */
const POINT_BITS = 16;

export class Device {
  readonly processor: Processor;

  /** The attacker blinds her own copy by 1, so that it scans the very bits that she gives it. */
  constructor(
    private readonly core: Core,
    processor: Processor,
    private readonly owner: 'victim' | 'attacker' = 'victim',
  ) {
    // The image of a RISC has the cycles and the operands' accesses of its code, and runs far faster.
    const plain = { ...processor, firmware: undefined };
    this.processor = owner === 'victim' ? plain : withConstant(plain, isBlind, 1n);
  }

  /** Given a source of randomness, its host first writes a fresh λ and a fresh r, if the image has those. */
  run(job: Job, random?: Random): Run {
    let { processor } = this;
    const { curve } = processor;
    if (random && isRandomised(processor))
      processor = withLambda(processor, randomLambda(curve.field, random));
    if (random && isBlinded(processor) && this.owner === 'victim')
      processor = withConstant(
        processor,
        isBlind,
        1n + randomBelow((1n << BigInt(blindBits(curve))) - 1n, random),
      );
    return new Run(processor, this.core.trace(processor, job).trace);
  }

  /** Its own job, with another number for its main loop to go through, and on another point if it takes one. */
  runOn(secret: bigint, point: Point, random?: Random): Run {
    const { job, curve } = this.processor;
    const nonce = secretOf(this.processor) === 'nonce' && { nonce: secret % curve.order! || 1n };
    return this.run({ ...job, ...(nonce || { scalar: secret, point }) }, random);
  }

  /** A random multiple of the base point. */
  randomPoint(random: Random): Point {
    const { curve } = this.processor;
    for (;;) {
      const scalar = randomBits(Math.min(POINT_BITS, curve.scalarBits), random);
      const point = referenceMultiply(curve, scalar, curve.base);
      if (typeof point !== 'string') return point;
    }
  }
}
