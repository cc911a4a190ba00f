// Karatsuba's method down to single words: 27 products for 8 words.
import { ZERO, type Kernel, type Word } from './kernel';
import { wordProduct } from './word-product';

/** A word that is fetched or summed only when it is asked for, so it waits in no register. */
type Lazy = () => Word;

/** Operands of so many words fit in the registers together with their product. */
const RESIDENT_WORDS = 3;

function once(make: Lazy): Lazy {
  let word: Word | undefined;
  return () => (word ??= make());
}

type WordMultiplier = (a: Word, b: Word) => Word[];

/** Karatsuba's method asks for one product twice wherever it halves an odd length. */
function wordMultiplier(kernel: Kernel): WordMultiplier {
  const made: { a: Word; b: Word; product: Word[] }[] = [];
  return (a, b) => {
    const known = made.find((each) => each.a === a && each.b === b);
    if (known) return known.product;
    const product = kernel.has('mulgf2') ? kernel.multiply(a, b) : wordProduct(kernel, a, b);
    made.push({ a, b, product });
    return product;
  };
}

function product(
  kernel: Kernel,
  multiply: WordMultiplier,
  operands: Lazy[][],
  path: string[],
): Word[] {
  const { length } = operands[0];
  if (length === 1) return multiply(operands[0][0](), operands[1][0]());
  if (length <= RESIDENT_WORDS) {
    kernel.explain(`Karatsuba: ${length} words${path.length ? `, ${path.join(' of ')}` : ''}.`);
    operands = operands.map((words) => words.map(once));
  }
  const half = Math.ceil(length / 2);
  const part = (name: string, pick: (words: Lazy[]) => Lazy[]): Word[] =>
    product(kernel, multiply, operands.map(pick), [name, ...path]);
  const xor = (a = ZERO, b = ZERO): Word => kernel.xor(a, b);

  const low = part('the low halves', (words) => words.slice(0, half));
  const high = part('the high halves', (words) => words.slice(half));
  // With t = x^(32·half), the product is (low + t·high)(1 + t) + t·middle.
  const outer = Array.from({ length: 3 * half }, (_, i) => xor(low[i], high[i - half]));
  const middle = part('the sums', (words) =>
    words.slice(0, half).map((word, i) => once(() => xor(word(), words[half + i]?.()))),
  );
  if (length > RESIDENT_WORDS)
    kernel.explain(`Karatsuba: join three products into ${2 * length} words.`);
  return Array.from({ length: 2 * length }, (_, i) =>
    xor(xor(middle[i - half], outer[i - half]), outer[i]),
  );
}

/** The unreduced product of the operands. */
export function karatsubaProduct(kernel: Kernel): Word[] {
  const operands = (['a', 'b'] as const).map((role) =>
    Array.from({ length: kernel.words }, (_, i) => () => kernel.operand(role, i)),
  );
  return product(kernel, wordMultiplier(kernel), operands, []);
}
