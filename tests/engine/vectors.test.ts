import { describe, expect, it } from 'vitest';
import { InputError } from '../../sim-engine/base/errors';
import { CURVES } from '../../sim-engine/math/curves';
import { referenceMultiply } from '../../sim-engine/math/models';
import { jobOf } from '../support/jobs';
import { CORNERS, curvesFor, DEFAULTS, on, smallestCurve, VARIANTS } from '../support/setups';
import { core, processorOf } from '../support/simulator';
import { sampled, SLOW } from '../support/slow';
import { integers, vectorsOf } from '../support/vectors';

/** A design's variants leave curves past this size to the slow suite. */
const QUICK_BITS = 162;
const EVERYWHERE = VARIANTS.flatMap((setup) =>
  curvesFor(setup)
    .filter(
      ({ field }) =>
        SLOW ||
        DEFAULTS.includes(setup) ||
        field.bits <= Math.max(QUICK_BITS, smallestCurve(setup).field.bits),
    )
    .map((curve) => on(setup, curve)),
);
const TOY_BITS = 8;
const TOYS = VARIANTS.filter((setup) => smallestCurve(setup).scalarBits <= TOY_BITS);

it.each([...sampled(EVERYWHERE, 2), ...CORNERS])(
  '%s: cases are right; exceptions right or refused',
  (setup) => {
    const processor = processorOf(setup);
    const { cases, exceptional } = vectorsOf(processor.curve.id);
    expect(cases).not.toHaveLength(0);
    for (const vector of [...cases, ...exceptional]) {
      const { result } = core.run(processor, jobOf(processor.curve, vector));
      const mayRefuse = processor.curve.kind === 'genus2' && exceptional.includes(vector);
      expect(result, vector.name).toEqual(mayRefuse ? 'refused' : integers(vector.result));
    }
  },
);

it.each(TOYS)('%s: every scalar is right on the toy curve', (setup) => {
  const processor = processorOf(on(setup, smallestCurve(setup)));
  const { curve } = processor;
  const other = jobOf(curve, vectorsOf(curve.id).cases.at(-1)!).point;
  for (const point of [curve.base, other]) {
    for (let scalar = 0n; scalar < 1n << BigInt(curve.scalarBits); scalar++) {
      const { result } = core.run(processor, { scalar, point });
      expect(result, `k = ${scalar}`).toEqual(referenceMultiply(curve, scalar, point));
    }
  }
});

describe.each(CURVES)('$id', (curve) => {
  const { cases, exceptional, invalid } = vectorsOf(curve.id);

  // This is what entitles other tests to use the reference as their yardstick.
  it('the reference arithmetic gives every result', () => {
    for (const vector of [...cases, ...exceptional]) {
      const { scalar, point } = jobOf(curve, vector);
      expect(referenceMultiply(curve, scalar, point), vector.name).toEqual(integers(vector.result));
    }
  });

  it.each(invalid)('$name is refused with its cause', (vector) => {
    const unreduced = /^unreduced-(\w+)/.exec(vector.name);
    const cause = unreduced ? `${unreduced[1]} is not reduced` : 'not on the curve';
    expect(() => jobOf(curve, vector)).toThrow(InputError);
    expect(() => jobOf(curve, vector)).toThrow(cause);
  });
});
