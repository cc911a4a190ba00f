// People's formulas and curves, in whole multiplications.
import { p384 } from '@noble/curves/nist.js';
import { expect, it } from 'vitest';
import { ourText, systemsFor } from '../../sim-engine/algorithms/own/systems';
import { specialPoints } from '../../sim-engine/algorithms/own/trials';
import { isConstantTime } from '../../sim-engine/compile/image';
import { withDesign } from '../../sim-engine/designs/config/own-design';
import { buildProcessor, type Processor } from '../../sim-engine/designs/config/processor';
import { resolve, resolveChoice } from '../../sim-engine/designs/config/resolve';
import { referenceMultiply } from '../../sim-engine/math/models';
import { seededRandom, shuffled } from '../../sim-engine/base/random';
import { jobOf, SEED } from '../support/jobs';
import {
  AFFINE_DOUBLE,
  BINARY_DOUBLE,
  BINARY_STEP,
  bringing,
  CURVES_OF_ONES_OWN,
  DOUBLE_MINUS_3,
  fromNoble,
  MIXED_ADD,
  PRODUCT_STEP,
  UNIFIED_ADD,
  X25519_STEPS,
  type Sample,
} from '../support/own';
import { core, processorOf, record } from '../support/simulator';
import { integers, vectorsOf } from '../support/vectors';

const { p17, p23, gf16 } = CURVES_OF_ONES_OWN;

function expectEveryScalar(processor: Processor): void {
  const { curve } = processor;
  for (const point of [curve.base, ...specialPoints(curve)]) {
    for (let scalar = 0n; scalar < 1n << BigInt(curve.scalarBits); scalar++) {
      const { result } = core.run(processor, { scalar, point });
      expect(result, `${scalar} · (${point.x}, ${point.y})`).toEqual(
        referenceMultiply(curve, scalar, point),
      );
    }
  }
}

const usesSpare = (processor: Processor, scalar = processor.job.scalar): boolean =>
  record(processor, { ...processor.job, scalar }).outline.blocks.some(
    ({ schedule }) => schedule.name === 'spare-double',
  );

it.each<[string, string, Sample[], typeof p17 | typeof gf16 | undefined]>([
  ['a doubling in the comb', 'laue-huss curve=toy-p', [DOUBLE_MINUS_3], undefined],
  ['a mixed addition', 'laue-huss curve=toy-p', [DOUBLE_MINUS_3, MIXED_ADD], undefined],
  ['a division', 'laue-huss multipliers=1', [AFFINE_DOUBLE], p23],
  ['exceptions of its own', 'laue-huss multipliers=1', [UNIFIED_ADD], p23],
  ['a step that fails at x = 0', 'laue-huss multipliers=1', [PRODUCT_STEP], p23],
  ['only a curve', 'laue-huss multipliers=1', [], p17],
  ...['saqib', 'pontow-2', 'pontow-3', 'pontow-4', 'puttmann-accelerator'].flatMap((design) =>
    [BINARY_DOUBLE, BINARY_STEP].map((sample): [string, string, Sample[], typeof gf16] => [
      sample.role,
      design,
      [sample],
      gf16,
    ]),
  ),
  ['step', 'puttmann-ncore', [BINARY_STEP], gf16],
])('%s on %s: every scalar is right', (_, setup, samples, curve) => {
  const processor = buildProcessor(bringing(setup, samples, curve));
  expectEveryScalar(processor);
  const ran = record(processor).outline.blocks.map(({ schedule }) => schedule.name);
  for (const { role } of samples) expect(ran).toContain(role);
});

const HOSTILE_NAMES =
  'one nil den inv finite x y X Z test load divisor constructor n3 quotient a24 b half'.split(' ');

it.each([
  ['laue-huss multipliers=1 algorithm=binary', p23],
  ['puttmann-accelerator', gf16],
] as const)(
  '%s runs every coordinate system, whatever its temporaries are called',
  (setup, text) => {
    const random = seededRandom(SEED);
    const { curve } = resolveChoice(bringing(setup, [], text));
    for (const system of systemsFor(curve, 'add')) {
      const samples = (['double', 'add'] as const).map((role) => {
        const ours = ourText(system, role);
        const free = shuffled(HOSTILE_NAMES, random).filter(
          (name) => !new RegExp(`\\b${name}\\b`).test(ours),
        );
        const names = new Map(
          [...ours.matchAll(/^[a-z]\w*/gm)].map(([name], i) => [name, free[i] ?? name]),
        );
        return {
          role,
          coordinates: system.id,
          text: ours.replace(/\w+/g, (name) => names.get(name) ?? name),
        };
      });
      const processor = buildProcessor(bringing(setup, samples, text));
      expectEveryScalar(processor);
      expect(usesSpare(processor, 3n), system.id).toBe(false);
    }
  },
);

it('keeps a constant whose name is used again', () => {
  const text = `k = a\na = X1^2\n${AFFINE_DOUBLE.text.replace('w+a', 'w+k').replace('w = 1+w', 'w = a')}`;
  const processor = buildProcessor(
    bringing('laue-huss multipliers=1', [{ ...AFFINE_DOUBLE, text }], p17),
  );
  expectEveryScalar(processor);
});

it.each<[string, Sample[]]>([
  ['laue-huss curve=P-256 word=32', [DOUBLE_MINUS_3]],
  ['laue-huss curve=P-256 word=32', [PRODUCT_STEP]],
  ['puttmann-accelerator', [BINARY_STEP]],
  ...Object.values(X25519_STEPS).map((sample): [string, Sample[]] => ['sasdrich-single', [sample]]),
])('%s passes the vectors with a formula of one’s own, case %#', (setup, samples) => {
  const processor = buildProcessor(bringing(setup, samples));
  const { cases, exceptional } = vectorsOf(processor.curve.id);
  for (const vector of [...cases, ...exceptional])
    expect(core.run(processor, jobOf(processor.curve, vector)).result, vector.name).toEqual(
      integers(vector.result),
    );
});

it('multiplies on P-384 as @noble/curves does', () => {
  const processor = buildProcessor(
    bringing('laue-huss word=32 multipliers=1', [], fromNoble(p384)),
  );
  expect(core.run(processor, processor.job).result).toEqual(
    p384.Point.BASE.multiply(processor.job.scalar).toAffine(),
  );
});

it('needs the design’s own formulas only for exceptions', () => {
  const binary = buildProcessor(bringing('laue-huss curve=toy-p', [DOUBLE_MINUS_3, MIXED_ADD]));
  const scalars = Array.from({ length: 200 }, (_, k) => BigInt(k));
  // The order is 197, and 199 = 2 · 99 + 1 adds P to itself.
  expect(scalars.filter((k) => usesSpare(binary, k))).toEqual([197n, 199n]);
  const [paper, own] = [[], [DOUBLE_MINUS_3]].map((samples) =>
    buildProcessor(bringing('laue-huss', samples)),
  );
  expect(core.run(own, own.job).cycles).toBeLessThan(1.01 * core.run(paper, paper.job).cycles);
});

it('keeps a ladder’s time constant, and the paper’s machine, where it can', () => {
  const { image, machine, growth } = buildProcessor(
    bringing('puttmann-accelerator curve=toy-2m', [BINARY_STEP]),
  );
  expect(isConstantTime(image)).toBe(true);
  expect(growth).toBeUndefined();
  expect(machine).toEqual(processorOf('puttmann-accelerator curve=toy-2m').machine);
  expect(
    isConstantTime(buildProcessor(bringing('laue-huss multipliers=1', [PRODUCT_STEP], p23)).image),
  ).toBe(false);
});

it('gives a formula the registers that it needs, says so, and saves to the same machine', () => {
  const choice = bringing('puttmann-accelerator curve=toy-2m', []);
  const lambda = systemsFor(resolve(choice).curve, 'add').find(({ id }) => id === 'lambda')!;
  const sample = { role: 'add', coordinates: 'lambda', text: ourText(lambda, 'add') } as const;
  const processor = buildProcessor(bringing('puttmann-accelerator curve=toy-2m', [sample]));
  expect(processor.premises[0].text).toContain(
    `${processor.machine.workingSlots} working registers, not 7`,
  );
  expect(buildProcessor(processor.configuration)).toEqual(processor);
});

it.each<[Sample[], object, string]>([
  [[MIXED_ADD], { algorithm: 'lim-lee' }, 'cannot use an addition that assumes Z2 = 1'],
  [[MIXED_ADD], { algorithm: 'atomic-ladder' }, 'no use for your addition'],
  [[DOUBLE_MINUS_3, UNIFIED_ADD], {}, 'They must be in the same'],
])('refuses formulas that the algorithm cannot use, case %#', (samples, parameters, cause) => {
  expect(() =>
    resolve({ ...bringing('laue-huss curve=toy-p', samples), parameters: { ...parameters } }),
  ).toThrow(cause);
});

it('takes a curve and formulas to another design, as far as it can run them', () => {
  const from = bringing('saqib', [BINARY_DOUBLE], gf16);
  expect(withDesign(from, 'pontow-4').own).toEqual(from.own);
  expect(withDesign(from, 'puttmann-ncore').own).toEqual(from.own);
  expect(withDesign(from, 'laue-huss')).toEqual({ design: 'laue-huss' });
});
