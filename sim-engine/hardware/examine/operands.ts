// Operands that break real arithmetic. They are seeded, so a unit gets the same ones everywhere.
import { seededRandom, shuffled } from '../../base';
import { mod, operationsIn, randomBelow, sizeOf, type Field } from '../../math';
import { answerer, isProduct, times, type Arithmetic } from './arithmetic';
import type { Operands } from './rig';

export const VECTORS = 500;
/** A field up to this size is tried on every pair. */
const SMALL = 256n;

/** A few to learn from. Some are small, since those still come out right where a carry is lost. */
export function probes(field: Field): Operands[] {
  const random = seededRandom(1);
  const draw = (limit: bigint): bigint => 2n + randomBelow(limit - 2n, random);
  const small = 1n << BigInt(Math.max(4, Math.floor(field.bits / 3)));
  return Array.from({ length: 12 }, (_, i) => {
    const limit = i % 3 === 2 && small < sizeOf(field) ? small : sizeOf(field);
    return [draw(limit), draw(limit)];
  });
}

function edgeValues(field: Field): { plain: bigint[]; words: bigint[] } {
  const [size, bits] = [sizeOf(field), BigInt(field.bits)];
  const ones = (count: bigint): bigint => (1n << count) - 1n;
  const words = [8n, 16n, 17n, 32n, 64n, 128n]
    .filter((word) => word < bits)
    .flatMap((word) => {
      const stripes = ones(2n * word * bits) / ((1n << word) + 1n);
      const top = bits - word;
      return [
        ones(word),
        1n << word,
        ones(word) << word,
        stripes,
        stripes << word,
        ones(word) << top,
        (size >> word) << word,
        size - (1n << word),
        ones(bits) ^ (ones(word) << word),
      ];
    });
  const inField = (value: bigint): bigint => {
    const cut = BigInt.asUintN(field.bits, value);
    return cut < size ? cut : BigInt.asUintN(field.bits - 1, cut);
  };
  const half = 1n << (bits - 1n);
  const plain = [
    0n,
    1n,
    2n,
    size - 1n,
    size - 2n,
    size >> 1n,
    (size >> 1n) + 1n,
    half,
    half - 1n,
    ones(2n * bits) / 3n,
  ];
  return { plain: plain.map(inField), words: words.map(inField) };
}

/** For a modulus that need not be prime. */
export function fewVectorsFor(field: Field): Operands[] {
  const random = seededRandom(2);
  const draw = (): bigint => randomBelow(field.modulus, random);
  return edgeValues(field).plain.flatMap((each): Operands[] => [
    [each, each],
    [each, draw()],
    [draw(), draw()],
  ]);
}

export function vectorsFor(arithmetic: Arithmetic, field: Field): Operands[] {
  const [random, size] = [seededRandom(2), sizeOf(field)];
  const draw = (): bigint => 1n + randomBelow(size - 1n, random);
  const { plain, words } = edgeValues(field);
  const any = (): bigint => [...plain, ...words][random(plain.length + words.length)];
  const answer = answerer(arithmetic, field);
  /** The second operand that makes the result `target`. */
  const aimed = (target: bigint): Operands => {
    const a = draw();
    if (isProduct(arithmetic))
      return [a, times(target, operationsIn(field).invert(answer([a, 1n])), field)];
    return [
      a,
      field.kind === 'binary'
        ? a ^ target
        : mod(arithmetic.does === 'add' ? target - a : a - target, size),
    ];
  };
  const chosen: Operands[] = [
    ...plain.flatMap((a) => plain.map((b): Operands => [a, b])),
    ...words.flatMap((each): Operands[] => [
      [each, any()],
      [any(), each],
    ]),
    ...[...plain, ...plain, ...plain, ...words].map(aimed),
    ...plain.flatMap((each): Operands[] => [
      [each, draw()],
      [draw(), each],
    ]),
  ];
  while (chosen.length < VECTORS) chosen.push([draw(), draw()]);
  if (size > SMALL) return chosen;
  const seen = new Set<string>();
  const all = Array.from({ length: Number(size * size) }, (_, i): Operands => [
    BigInt(i) / size,
    BigInt(i) % size,
  ]);
  const keyOf = ([a, b]: Operands): string => (arithmetic.does === 'square' ? `${a}` : `${a} ${b}`);
  return [...chosen, ...shuffled(all, random)].filter(
    (each) => !seen.has(keyOf(each)) && seen.add(keyOf(each)),
  );
}
