// ls_montgomery_multiplier.v: a round for each word of b, and in it both scans a word at a time.
import { negatedInverse, toHex } from '../../../math';
import type { WordCell, UnitInsides, InnerStep, WordGrid, WordRow, Working } from '../../figure';
import { cellsOf, joinWords, subscript, wordsOf } from '../../parts/word-cells';

/** Cycles for each word of a scan, and to find a round's m. */
const WORD_CYCLES = 5;

interface Round {
  /** The running sum before it, with its top bit as one more word. */
  t: bigint[];
  m: bigint;
  /** Words of t + a · b[i], and the carries into them. */
  lows: bigint[];
  lowCarries: bigint[];
  /** Words of that + m · p, and the carries into them. The first is 0. */
  sums: bigint[];
  sumCarries: bigint[];
}

function roundOf(
  t: bigint[],
  a: bigint[],
  digit: bigint,
  p: bigint[],
  inverse: bigint,
  bits: number,
): Round {
  const [low, high] = [
    (x: bigint): bigint => BigInt.asUintN(bits, x),
    (x: bigint): bigint => x >> BigInt(bits),
  ];
  const m = low(low(t[0] + a[0] * digit) * inverse);
  const round: Round = { t, m, lows: [], lowCarries: [0n], sums: [], sumCarries: [0n] };
  a.forEach((word, j) => {
    const first = t[j] + word * digit + round.lowCarries[j];
    const second = low(first) + m * p[j] + round.sumCarries[j];
    round.lows.push(low(first));
    round.lowCarries.push(high(first));
    round.sums.push(low(second));
    round.sumCarries.push(high(second));
  });
  const top = t[a.length] + round.lowCarries[a.length] + round.sumCarries[a.length];
  round.sums.push(low(top), high(top));
  return round;
}

function montgomery(
  left: bigint,
  right: bigint,
  modulus: bigint,
  bits: number,
  count: number,
): Working {
  const [a, b, p] = [left, right, modulus].map((value) => wordsOf(value, bits, count));
  const inverse = negatedInverse(modulus, bits);
  const hex = (word: bigint): string => toHex(word, bits);
  const grid = (rows: WordRow[]): WordGrid => ({
    kind: 'words',
    columns: count + 1,
    heading: 'word',
    rows,
  });
  const roundCycles = WORD_CYCLES * (count + 1) + 1;

  /** Round i with word j in hand: −1 while m is found, and `count` for the top. */
  function scan(
    { t, m, lows, lowCarries, sums, sumCarries }: Round,
    i: number,
    j: number,
  ): WordGrid {
    const at =
      (index: number) =>
      (k: number): WordCell['state'] =>
        k === index ? 'active' : undefined;
    const upTo = (words: bigint[], last: number, first = 0): (bigint | undefined)[] =>
      words.slice(0, count + 1).map((word, k) => (k >= first && k <= last ? word : undefined));
    const carries = (words: bigint[]): WordRow['cells'] =>
      cellsOf(upTo(words, j + 1, 1), bits, (k) => (k === j || k === j + 1 ? undefined : 'faded'));
    const [here, bi] = [at(Math.max(0, j)), `b${subscript(i)}`];
    const after = j === count ? sums.slice(1) : upTo(sums.slice(1), j - 1);
    return grid([
      { label: 'b', tone: 'b', cells: cellsOf(b, bits, (k) => (k === i ? 'active' : 'faded')) },
      { label: 'a', tone: 'a', cells: cellsOf(a, bits, here) },
      { label: 't', tone: 'sum', cells: cellsOf(t, bits, here) },
      { label: 'carry', tone: 'product', cells: carries(lowCarries) },
      {
        label: `t + a · ${bi}`,
        tone: 'product',
        cells: cellsOf(upTo(lows, Math.max(0, j)), bits, here),
      },
      {
        label: 'm',
        tone: 'modulus',
        gap: true,
        cells: cellsOf([m], bits, () => (j < count ? 'active' : undefined)),
      },
      { label: 'p', tone: 'modulus', cells: cellsOf(p, bits, at(j)) },
      { label: 'carry', tone: 'product', cells: carries(sumCarries) },
      { label: '… + m · p', tone: 'product', cells: cellsOf(upTo(sums, j), bits, at(j)) },
      {
        label: 'next t',
        tone: 'sum',
        gap: true,
        cells: cellsOf(after, bits, (k) => (k >= j - 1 ? 'active' : undefined)),
      },
    ]);
  }

  const steps: InnerStep[] = [];
  let t = wordsOf(0n, bits, count + 1);
  for (let i = 0; i < count; i++) {
    const round = roundOf(t, a, b[i], p, inverse, bits);
    const { m, lows, lowCarries, sums, sumCarries } = round;
    const start = 1 + i * roundCycles;
    const add = (j: number, title: string, text: string, offset: number): number =>
      steps.push({
        chapter: `b${subscript(i)}`,
        title: `Round ${i + 1} of ${count}: ${title}`,
        text,
        offset: start + offset,
        figure: () => scan(round, i, j),
      });
    add(
      -1,
      'choose m',
      `t + a · b${subscript(i)} ends in the word ${hex(lows[0])}. Times −1/p = ${hex(inverse)} that gives m = ${hex(m)}: the multiple of p that will make this word 0.`,
      WORD_CYCLES - 1,
    );
    for (let j = 0; j < count; j++) {
      const first = `${hex(t[j])} + ${hex(a[j])} · ${hex(b[i])} + ${hex(lowCarries[j])} = ${hex(lowCarries[j + 1])} ${hex(lows[j])}`;
      const second = `${hex(lows[j])} + ${hex(m)} · ${hex(p[j])} + ${hex(sumCarries[j])} = ${hex(sumCarries[j + 1])} ${hex(sums[j])}`;
      const fate =
        j === 0
          ? `The lowest word is 0, as m was chosen for, so dropping it divides by 2^${bits} exactly.`
          : 'The low word is stored one place down.';
      add(j, `word ${j}`, `${first}, and then ${second}. ${fate}`, WORD_CYCLES * (j + 2) - 1);
    }
    add(
      count,
      'the top word',
      `The two carries and t’s top bit make the last word. The sum has taken in b${subscript(i)}, moved down a word, and is still below 2p.`,
      roundCycles - 1,
    );
    t = sums.slice(1);
  }
  const sum = joinWords(t, bits);
  const reduces = sum >= modulus;
  const result = reduces ? sum - modulus : sum;
  const row = (
    label: string,
    tone: WordRow['tone'],
    words: bigint[],
    state?: WordCell['state'],
  ): WordRow => ({ label, tone, cells: cellsOf(words, bits, () => state) });
  steps.push({
    chapter: 'End',
    title: reduces ? 't is not below p: subtract it' : 't is below p already',
    text: `The unit subtracts ${reduces ? 'p' : '0, which takes as long as subtracting p'}. After ${count === 1 ? 'one shift' : `${count} shifts`} this is a · b / 2^${bits * count} mod p, and nothing was ever divided.`,
    offset: count * roundCycles + 3 * count,
    figure: () =>
      grid([
        row('t', 'sum', t),
        row(reduces ? '− p' : '− 0', 'modulus', reduces ? p : p.map(() => 0n)),
        { ...row('result', 'sum', wordsOf(result, bits, count), 'active'), gap: true },
      ]),
  });
  return { steps, result };
}

export default {
  module: 'ls_montgomery_multiplier',
  work: (a, b, { modulus }, { WORD, WORDS }) =>
    montgomery(a, b, modulus, Number(WORD), Number(WORDS)),
} satisfies UnitInsides;
