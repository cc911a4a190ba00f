// ls_limb_columns.v and ls_limb_multiplier.v: 15 multiply-accumulators, a cycle apart, and their carries.
import { toHex } from '../../../math';
import type { WordCell, UnitInsides, InnerStep, WordGrid, WordRow, Working } from '../../figure';
import { cellsOf, joinWords, subscript, wordsOf } from '../../parts/word-cells';

const [LIMBS, BITS, SUM_BITS, CARRY_BITS] = [15, 17, 43, 26];
/** 2^255 mod p. */
const WRAP = 19n;
/** Cycles from the issue: column 0 adds its first product, and is carried; the fold ends; the store ends. */
const [FIRST_ADD, FIRST_CARRY, FOLDED, STORED] = [7, 23, 46, 54];

const range = (count: number): number[] => [...Array(count).keys()];

/** The limbs of the n-th product that column k adds. b marches past from its top limb down. */
function factors(k: number, n: number): { i: number; j: number; wraps: boolean } {
  const j = LIMBS - 1 - n;
  return { i: (k - j + LIMBS) % LIMBS, j, wraps: j > k };
}

/** Offsets count from the issue. */
export function limbColumns(left: bigint, right: bigint): Working {
  const [a, b] = [left, right].map((value) => wordsOf(value, BITS, LIMBS));
  const products = range(LIMBS).map((k) =>
    range(LIMBS).map((n) => {
      const { i, j, wraps } = factors(k, n);
      return (wraps ? WRAP : 1n) * a[i] * b[j];
    }),
  );
  const sumOf = (k: number, count: number): bigint =>
    products[k].slice(0, count).reduce((sum, each) => sum + each, 0n);
  const [carries, limbs]: bigint[][] = [[0n], []];
  for (const k of range(LIMBS)) {
    const carried = sumOf(k, LIMBS) + carries[k];
    limbs.push(BigInt.asUintN(BITS, carried));
    carries.push(carried >> BigInt(BITS));
  }
  const grid = (rows: WordRow[]): WordGrid => ({
    kind: 'words',
    columns: LIMBS + 1,
    heading: 'column',
    rows,
  });

  function columnsAt(cycle: number): WordGrid {
    const turn = (k: number): number => cycle - FIRST_ADD - k;
    const carrying = cycle - FIRST_CARRY;
    const product = (k: number, n: number): WordCell => {
      const { i, j, wraps } = factors(k, n);
      const text = `${wraps ? '19' : ''}a${subscript(i)}`;
      return {
        text,
        tone: wraps ? 'modulus' : 'a',
        state: n === turn(k) ? 'active' : n > turn(k) ? 'waiting' : undefined,
        detail: `${text} · b${subscript(j)} = ${products[k][n].toString(16)}`,
      };
    };
    const sums = range(LIMBS).map((k) => (turn(k) < 0 ? undefined : sumOf(k, turn(k) + 1)));
    const adding = (k: number): boolean => turn(k) < LIMBS || k === carrying;
    return grid([
      { label: 'a', tone: 'a', cells: cellsOf(a, BITS) },
      { label: 'b', tone: 'b', cells: cellsOf(b, BITS) },
      ...range(LIMBS).map((n): WordRow => ({
        label: `× b${subscript(LIMBS - 1 - n)}`,
        tone: 'a',
        thin: true,
        gap: n === 0,
        cells: range(LIMBS).map((k) => product(k, n)),
      })),
      {
        label: 'sum',
        tone: 'product',
        gap: true,
        digits: Math.ceil(SUM_BITS / 4),
        cells: cellsOf(sums, SUM_BITS, (k) => (adding(k) ? 'active' : undefined)),
      },
      {
        label: 'carry',
        tone: 'product',
        cells: cellsOf(
          carries.map((carry, k) => (k > 0 && k <= carrying + 1 ? carry : undefined)),
          CARRY_BITS,
          (k) => (k >= carrying ? 'active' : 'faded'),
        ),
      },
      {
        label: 'limb',
        tone: 'sum',
        cells: cellsOf(limbs.slice(0, Math.max(0, carrying + 1)), BITS, (k) =>
          k === carrying ? 'active' : undefined,
        ),
      },
    ]);
  }

  const steps = range(FIRST_CARRY + LIMBS - FIRST_ADD).map((turn): InnerStep => {
    const [cycle, k] = [FIRST_ADD + turn, FIRST_ADD + turn - FIRST_CARRY];
    const busy = range(LIMBS).filter((column) => column <= turn && turn - column < LIMBS).length;
    return {
      chapter: k < 0 ? 'Columns' : 'Carries',
      title:
        k < 0
          ? `${busy} of ${LIMBS} DSP blocks ${busy === 1 ? 'adds' : 'add'} a product`
          : `Carry out of column ${k}`,
      text:
        k < 0
          ? 'Column k sums the products of limbs whose numbers add up to k, a cycle behind column k − 1. Those that would reach 2^255 wrap round times 19, since 2^255 = 19 mod p.'
          : `Column ${k} is complete. With the carry from below it leaves the 17-bit limb ${toHex(limbs[k], BITS)}, and carries ${carries[k + 1].toString(16)}${busy > 0 ? `, while ${busy} higher ${busy === 1 ? 'column is' : 'columns are'} still adding` : ''}.`,
      offset: cycle,
      figure: () => columnsAt(cycle),
    };
  });

  const addend = WRAP * (carries[LIMBS] + 1n);
  const folded = joinWords(limbs, BITS) + addend;
  const reached = folded >> BigInt(LIMBS * BITS) > 0n;
  const result = reached ? BigInt.asUintN(LIMBS * BITS, folded) : folded - WRAP;
  const row = (
    label: string,
    tone: WordRow['tone'],
    value: bigint,
    count: number,
    last = false,
  ): WordRow => ({
    label,
    tone,
    gap: last,
    cells: cellsOf(wordsOf(value, BITS, count), BITS, () => (last ? 'active' : undefined)),
  });
  const folding = [
    row('limbs', 'sum', joinWords(limbs, BITS), LIMBS),
    row('+ 19(c + 1)', 'modulus', addend, 2),
    row('folded', 'product', folded, LIMBS + 1, true),
  ];
  const ending = [
    ...folding.slice(0, 2),
    row('folded', 'product', folded, LIMBS + 1),
    reached
      ? row('− 2^255', 'modulus', 1n << BigInt(LIMBS * BITS), LIMBS + 1)
      : row('− 19', 'modulus', WRAP, 1),
    row('result', 'sum', result, LIMBS, true),
  ];
  steps.push(
    {
      chapter: 'Reduce',
      title: 'Fold the top carry',
      text: `The carry out of the top, c = ${carries[LIMBS].toString(16)}, is worth 19c. One 19 more is added on trial: the sum then reaches 2^255 just if it would have reached p.`,
      offset: FOLDED,
      figure: () => grid(folding),
    },
    {
      chapter: 'Reduce',
      title: reached ? 'It reached 2^255' : 'It stayed below 2^255',
      text: reached
        ? 'So the sum was not below p, and dropping 2^255 from it with the extra 19 subtracts p.'
        : 'So the sum was below p already, and the extra 19 comes off again as the words are written.',
      offset: STORED,
      figure: () => grid(ending),
    },
  );
  return { steps, result };
}

export default {
  module: 'ls_limb_multiplier',
  work: limbColumns,
  begins: () => 0,
} satisfies UnitInsides;
