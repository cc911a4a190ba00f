// Whether a module takes whatever modulus it is given, as it must to work modulo the order n too.
import { seededRandom, shuffled } from '../../base';
import { bitLength, randomBelow, type Field } from '../../math';
import { portFor } from '../../model';
import type { Findings } from '../../designs';
import { answerer } from './arithmetic';
import type { Attempt } from './handshake';
import { fewVectorsFor } from './operands';

/** Odd, of up to `most` bits: the extremes, and one each of several lengths. */
function moduliUpTo(most: number, { bits }: Field): Field[] {
  const random = seededRandom(3);
  const top = (length: number): bigint => 1n << BigInt(length - 1);
  const drawn = [most, bits, bits - 3, bits >> 1]
    .filter((length) => length > 2)
    .map((length) => (top(length) + randomBelow(top(length), random)) | 1n);
  return [2n * top(most) - 1n, top(most) + 1n, ...drawn].map((modulus) => ({
    kind: 'prime',
    bits: bitLength(modulus),
    modulus,
  }));
}

/** The most bits of a modulus that it is right for, and in time, if the modulus may change with every operation. */
export function modulusBitsOf(
  { rig, limit }: Attempt,
  found: Findings,
  field: Field,
): number | undefined {
  if (field.kind !== 'prime' || !portFor(found, 'modulus')) return undefined;
  const widths = found.ports.flatMap(({ role, bits }) =>
    ['a', 'b', 'modulus', 'result'].includes(role) ? bits : [],
  );
  return [...new Set([Math.min(...widths), field.bits])].find((most) => {
    const cases = moduliUpTo(most, field).flatMap((other) => {
      const answer = answerer(found, other);
      return fewVectorsFor(other).map((operands) => ({ other, operands, answer }));
    });
    rig.reset();
    return shuffled(cases, seededRandom(4)).every(({ other, operands, answer }) => {
      const { got, latency } = rig.alone(operands, limit, other);
      const isInTime =
        found.constantTime && rig.hasDone ? latency === found.latency : latency <= found.latency;
      return got === answer(operands) && isInTime;
    });
  });
}
