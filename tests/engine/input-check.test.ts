import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isConstantTime } from '../../sim-engine/compile/image';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { findCurve } from '../../sim-engine/math/curves';
import { hasInvalidPoints, isOnCurve } from '../../sim-engine/math/models';
import { choiceOf, curvesFor, DEFAULTS, on, smallestCurve, VARIANTS } from '../support/setups';
import { core, processorOf } from '../support/simulator';

const refuses = (processor, point) => {
  const { result, phases } = core.run(processor, { scalar: 5n, point });
  return result === 'refused' && Object.keys(phases).join() === 'check';
};

describe('the check of the input', () => {
  const checked = (setup) => hasInvalidPoints(smallestCurve(setup));

  it.each(VARIANTS.filter(checked))('%s refuses a point off the curve, and no other', (setup) => {
    const processor = { ...processorOf(on(setup, smallestCurve(setup))), warm: false };
    const { curve } = processor;
    const { x, y } = curve.base;
    for (let other = 0n; other < 1n << BigInt(curve.field.bits); other++) {
      for (const point of [
        { x, y: other },
        { x: other, y },
      ]) {
        const valid = other < curve.field.modulus && isOnCurve(curve, point);
        expect(refuses(processor, point), `${point.x}, ${point.y}`).toBe(!valid);
      }
    }
  });

  it.each(DEFAULTS.filter(checked))('%s sees one wrong bit at full size', (design) => {
    const genus2 = curvesFor(design).filter(({ kind }) => kind === 'genus2');
    for (const processor of [design, ...genus2.map((each) => on(design, each))].map(processorOf)) {
      const { base, field } = processor.curve;
      const flips = [fc.constantFrom(...Object.keys(base)), fc.nat(field.bits - 1)] as const;
      fc.assert(
        fc.property(...flips, (name, bit) =>
          refuses(processor, { ...base, [name]: base[name] ^ (1n << BigInt(bit)) }),
        ),
        { seed: 11, numRuns: 40 },
      );
    }
  });

  it('refuses a coordinate that is right only modulo p', () => {
    const processor = processorOf('laue-huss curve=P-256 algorithm=atomic-ladder');
    // The square root of P-256's b, so that (0, y) is on the curve.
    const y = 0x66485c780e2f83d72433bd5d84a06bb6541c2af31dae871728bf856a174f93f4n;
    expect(refuses(processor, { x: 0n, y })).toBe(false);
    expect(refuses(processor, { x: processor.curve.field.modulus, y })).toBe(true);

    const toy = processorOf('laue-huss curve=toy-p');
    const { base, field } = findCurve('toy-p');
    for (const times of [1n, 2n, 100n]) {
      expect(refuses(toy, { ...base, x: base.x + times * field.modulus })).toBe(true);
      expect(refuses(toy, { ...base, y: base.y + times * field.modulus })).toBe(true);
    }
  });

  it('leaves the other phases as they were released, and a ladder constant-time', () => {
    const processor = processorOf('pontow-4 curve=toy-2m');
    const { cycles, phases } = core.run(processor, { ...processor.job, scalar: 2n });
    expect(phases).toMatchObject({ setup: 30, loop: 262, affine: 137 });
    expect(cycles).toBe(429 + phases.check);
    expect(isConstantTime(processor.image)).toBe(false);
    expect(isConstantTime(processorOf('pontow-4 algorithm=atomic-ladder').image)).toBe(true);
  });

  describe('before a written program', () => {
    const written = (program) => buildProcessor({ ...choiceOf('pontow-4 curve=toy-2m'), program });
    const COPY = 'moveReg(kx, x)\nmoveReg(ky, y)\n';

    it('runs too, and does not leave the flag for infinity', () => {
      const processor = written(`${COPY}End`);
      expect(core.run(processor, processor.job).result).toEqual(processor.job.point);
      expect(refuses(processor, { x: 3n, y: 0x56n })).toBe(true);
    });

    it('gets more memory if the program leaves it none', () => {
      const fill = Array.from({ length: 25 }, (_, i) => `moveReg(t${i}, x)\n`).join('');
      const ladder = 'pontow-4 curve=toy-2m algorithm=atomic-ladder';
      const full = buildProcessor({
        ...choiceOf(ladder),
        program: `${fill}${COPY.repeat(115)}End`,
      });
      expect(full.growth.text).toBe(
        'To hold the check of the input, the machine has 64 slots, not 32; 512 instructions, not 256.',
      );
      expect(core.run(full, full.job).result).toEqual(full.job.point);
    });
  });
});
