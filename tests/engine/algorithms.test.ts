// The standard algorithms, on every scalar and point of the toy curves, and against @noble/curves.
import { ed25519, x25519 } from '@noble/curves/ed25519';
import { p256, p521 } from '@noble/curves/nist';
import { describe, expect, it } from 'vitest';
import { powerChain, productsIn } from '../../sim-engine/algorithms/language/power';
import { isConstantTime } from '../../sim-engine/compile';
import { buildProcessor } from '../../sim-engine/designs';
import {
  findCurve,
  isOnCurve,
  referenceMultiply,
  sizeOf,
  toByteString,
} from '../../sim-engine/math';
import { choiceOf } from '../support/setups';
import { core, processorOf, record } from '../support/simulator';
import { SLOW } from '../support/slow';

const upTo = (count) => Array.from({ length: Number(count) }, (_, i) => BigInt(i));

/** Of every order that the curve has, and all with a zero coordinate. */
function tellingPoints(curve) {
  const elements = upTo(sizeOf(curve.field));
  const all = elements
    .flatMap((x) => elements.map((y) => ({ x, y })))
    .filter((point) => isOnCurve(curve, point));
  const neutral = JSON.stringify(referenceMultiply(curve, 0n, curve.base), (_, v) =>
    typeof v === 'bigint' ? `${v}` : v,
  );
  const count = curve.order * curve.cofactor;
  const orderOf = (point) =>
    upTo(count + 1n).find(
      (k) =>
        k &&
        count % k === 0n &&
        JSON.stringify(referenceMultiply(curve, k, point), (_, v) =>
          typeof v === 'bigint' ? `${v}` : v,
        ) === neutral,
    );
  return [
    ...new Map(all.map((point) => [orderOf(point), point])).values(),
    ...all.filter(({ x, y }) => !x || !y),
  ];
}

/** Its 24 points have every order that divides 12, and three of them have order 2. */
const EVEN = { field: 'prime', modulus: '23', a: '-1', b: '0', x: '3', y: '1' };
const EDWARDS = { field: 'prime', modulus: '19', a: '4', d: '2', x: '9', y: '0' };

const SETUPS = [
  ...['co-z-ladder', 'co-z-ladder randomise=on', 'atomic-ladder inversion=chain'].map(
    (each) => `laue-huss curve=toy-p algorithm=${each}`,
  ),
  ...[2, 3, 4, 5].flatMap((w) =>
    ['window', 'wnaf'].map((each) => `laue-huss curve=toy-p algorithm=${each} window=${w}`),
  ),
  ...['binary', 'atomic-ladder', 'atomic-ladder randomise=on', 'window', 'wnaf'].map(
    (each) => `laue-huss curve=toy-edwards algorithm=${each}`,
  ),
  ...[
    'saqib',
    'pontow-1',
    'pontow-2',
    'pontow-3',
    'pontow-4',
    'puttmann-accelerator',
    'puttmann-ncore ise=3',
  ].flatMap((design) =>
    ['window', 'wnaf'].map((each) => `${design} curve=toy-2m algorithm=${each}`),
  ),
  'pontow-4 curve=toy-2m algorithm=window window=2 multipliers=2',
  'pontow-4 curve=toy-2m algorithm=wnaf window=5 schedule=best',
  'puttmann-ncore curve=toy-2m algorithm=binary',
];

const CHOICES = [
  ...SETUPS.map((setup) => [setup, choiceOf(setup)]),
  ...['co-z-ladder', 'window', 'wnaf'].map((algorithm) => [
    `${algorithm} on a curve of even order`,
    { design: 'laue-huss', parameters: { algorithm }, own: { curve: EVEN } },
  ]),
  ...['atomic-ladder', 'window'].map((algorithm) => [
    `${algorithm} on an Edwards curve whose a is not −1`,
    { design: 'laue-huss', parameters: { algorithm }, own: { curve: EDWARDS } },
  ]),
];

it.each(CHOICES)('%s is right for every scalar', (name, choice) => {
  const processor = buildProcessor(choice);
  const { curve, image } = processor;
  const lengths = new Set();
  for (const point of tellingPoints(curve)) {
    for (const scalar of upTo(2 ** curve.scalarBits)) {
      const { result, cycles } = core.run(processor, { scalar, point });
      expect(result, `${scalar} · (${point.x}, ${point.y})`).toEqual(
        referenceMultiply(curve, scalar, point),
      );
      lengths.add(cycles);
    }
  }
  const isSteady = !/wnaf|=binary/.test(name);
  expect([lengths.size === 1, isConstantTime(image)]).toEqual([isSteady, isSteady]);
});

describe.each([
  ['P-256', p256.Point, ['co-z-ladder', 'window', 'wnaf window=5', 'lim-lee inversion=chain']],
  ['ed25519', ed25519.Point, ['binary', 'atomic-ladder', 'window', 'wnaf']],
  ...(SLOW ? [['P-521', p521.Point, ['co-z-ladder', 'window window=3', 'wnaf']]] : []),
])('on %s', (id, Point, algorithms) => {
  it.each(algorithms)('%s agrees with @noble/curves', (algorithm) => {
    const processor = processorOf(`laue-huss curve=${id} algorithm=${algorithm}`);
    const { order, scalarBits } = processor.curve;
    const point = Point.BASE.multiply(12345n);
    for (const scalar of [
      processor.job.scalar,
      1n,
      2n,
      order - 2n,
      order - 1n,
      order + 1n,
      order + 30n,
      2n ** BigInt(scalarBits) - 1n,
    ]) {
      expect(core.run(processor, { scalar, point: point.toAffine() }).result).toEqual(
        point.multiply(scalar % order).toAffine(),
      );
    }
  });
});

it.each(['', 'word=8', 'word=32 memory=central randomise=on'])(
  'a general multiplier runs X25519: %s',
  (more) => {
    const processor = processorOf(`laue-huss curve=curve25519 ${more}`.trim());
    const { scalar } = processor.job;
    const top = 1n << 255n;
    for (const x of [
      9n,
      18n,
      19n,
      top - 10n,
      top - 1n,
      top + 9n,
      top + 18n,
      top + 19n,
      2n * top - 1n,
    ]) {
      const { result } = core.run(processor, { scalar, point: { x } });
      expect(toByteString(result.x)).toBe(
        Buffer.from(x25519.getSharedSecret(toByteString(scalar), toByteString(x))).toString('hex'),
      );
    }
  },
);

it.each([2, 3, 4, 5])('the window NAF of width %i adds as seldom as the textbook’s', (width) => {
  const processor = processorOf(`laue-huss curve=toy-p algorithm=wnaf window=${width}`);
  const weightOf = (k) => {
    let weight = 0;
    for (; k > 0n; k >>= 1n) if (k & 1n) [k, weight] = [k - BigInt.asIntN(width, k), weight + 1];
    return weight;
  };
  for (const scalar of upTo(128)) {
    const { outline } = record(processor, { ...processor.job, scalar });
    const loop = outline.phases.find(({ phase }) => phase === 'loop');
    const additions = outline.blocks.filter(
      ({ from, schedule }) => from >= loop.from && schedule.name === 'add',
    );
    expect(additions.length).toBe(weightOf(scalar));
  }
});

it('a chain for the inversion takes little more than a squaring for each bit', () => {
  const products = (id) => productsIn(powerChain(findCurve(id).field.modulus - 2n));

  for (const id of ['P-256', 'ed25519', 'secp256k1']) expect(products(id)).toBeLessThanOrEqual(280);
  const [slow, quick] = ['fermat', 'chain'].map((inversion) => {
    const processor = processorOf(`laue-huss curve=P-256 algorithm=binary inversion=${inversion}`);
    return core.run(processor, processor.job).phases.affine;
  });
  expect(quick / slow).toBeLessThan(0.55);
});

it('a machine that is too small grows, and says so', () => {
  expect(processorOf('puttmann-accelerator algorithm=window').growth.text).toMatch(
    /working registers, not 7/,
  );
  expect(processorOf('laue-huss algorithm=co-z-ladder').growth).toBeUndefined();
});
