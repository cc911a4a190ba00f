// The simplest fault that the simulator can run: one flipped bit in a stored constant.
import { seededRandom } from '../../base';
import { referenceResult, sameResult } from '../../math';
import { isRandom } from '../../algorithms';
import type { Processor } from '../../designs';
import type { Core } from '../../simulate';
import { withConstant } from './device';

/** How many of `runs` runs, each with one such fault, give out a wrong result. */
export function wrongResults(core: Core, given: Processor, runs: number, seed: number): number {
  const processor = { ...given, firmware: undefined };
  const { curve, job, image } = processor;
  const [random, right] = [seededRandom(seed), referenceResult(curve, job)];
  const constants = image.variables.flatMap((variable) =>
    variable.exchange?.kind === 'constant' && !isRandom(variable)
      ? { name: variable.name, value: variable.exchange.value }
      : [],
  );
  const isWrong = (): boolean => {
    const { name, value } = constants[random(constants.length)];
    // The top bit is spared, since the simulator promises nothing for an operand far above the modulus.
    const flipped = value ^ (1n << BigInt(random(curve.field.bits - 1)));
    const { result } = core.run(
      withConstant(processor, (each) => each.name === name, flipped),
      job,
    );
    return result !== 'refused' && !sameResult(result, right);
  };
  return constants.length === 0 ? 0 : Array.from({ length: runs }, isWrong).filter(Boolean).length;
}
