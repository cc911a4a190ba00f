// ls_karatsuba.v, and the two multipliers around it. All nodes of a level work at once, so a step is a level.
import { bitsFor } from '../../math';
import type { BitRow, TreePath, Split, SplitView, InnerStep } from '../figure';
import { SCHOOLBOOK_BITS } from './binary-field';
import { power, shiftedCopies, xorOf } from './reduction-steps';

export const PART_NAMES = ['lows', 'highs', 'sums'];

const halves = (value: bigint, low: number): bigint[] => {
  const [below, above] = [BigInt.asUintN(low, value), value >> BigInt(low)];
  return [below, above, below ^ above];
};

const copiesOf = ({ a, b, bits }: Pick<Split, 'a' | 'b' | 'bits'>): BitRow[] =>
  shiftedCopies(a, bits, b, bits, (bit) => `× bit ${bit}`);

/** The rows whose XOR is a node's product. */
function terms({ low, parts }: Pick<Split, 'low' | 'parts'>): BitRow[] {
  const row = (part: number, shift: number, tone: BitRow['tone']): BitRow => ({
    label: shift > 0 ? `${PART_NAMES[part]} · ${power(shift)}` : PART_NAMES[part],
    value: parts[part].product,
    bits: 2 * parts[part].bits - 1,
    shift,
    tone,
  });
  const middle = [2, 0, 1].map((part) => row(part, low, 'modulus'));
  return [row(0, 0, 'product'), ...middle, row(1, 2 * low, 'product')];
}

export function splitAt(a: bigint, b: bigint, bits: number, low: number, high: number): Split {
  const [as, bs] = [halves(a, low), halves(b, low)];
  const parts = [low, high, low].map((size, i) => karatsuba(as[i], bs[i], size));
  return { bits, a, b, low, parts, product: xorOf(terms({ low, parts })) };
}

/** The low part is the largest power of two below the whole. */
export function karatsuba(a: bigint, b: bigint, bits: number): Split {
  if (bits <= SCHOOLBOOK_BITS)
    return { bits, a, b, low: 0, parts: [], product: xorOf(copiesOf({ a, b, bits })) };
  const low = 2 ** (bitsFor(bits) - 1);
  return splitAt(a, b, bits, low, bits - low);
}

export const heightOf = ({ parts }: Split): number =>
  Math.max(0, ...parts.map((part) => 1 + heightOf(part)));
export const leavesOf = (node: Split): number =>
  node.parts.reduce((sum, part) => sum + leavesOf(part), 0) || 1;

type TreeAction = 'split' | 'multiply' | 'join';

function rowsOf(stage: TreeAction, node: Split): BitRow[] {
  const { a, b, bits, low, parts, product } = node;
  const operands: BitRow[] = [
    { label: 'a', value: a, bits, tone: 'a', cuts: low ? [low] : [] },
    { label: 'b', value: b, bits, tone: 'b', cuts: low ? [low] : [] },
  ];
  const total: BitRow = {
    label: 'a · b',
    value: product,
    bits: 2 * bits - 1,
    tone: 'sum',
    total: true,
  };
  if (stage === 'join') return [...terms(node), total];
  if (stage === 'multiply')
    return [...operands, ...copiesOf(node).map((row, i) => ({ ...row, gap: i === 0 })), total];
  return (['a', 'b'] as const).flatMap((tone, operand) => [
    { ...operands[operand], gap: operand > 0 },
    ...parts.map((part, i) => ({
      label: ['low', 'high', 'low ⊕ high'][i],
      value: part[tone],
      bits: part.bits,
      tone,
      total: i === 2,
      gap: i === 0,
    })),
  ]);
}

const TEXTS: Record<TreeAction, (node: Split, depth: number) => string> = {
  split: ({ bits, low }, depth) =>
    depth === 0
      ? `Cut the ${bits}-bit operands at bit ${low}. Three smaller products will do in place of four: of the lows, of the highs, and of the sums of the two.`
      : 'Each of these products is cut in the same way, into three smaller ones. Pick one in the tree to follow its values.',
  multiply: (node) =>
    node.low === 0
      ? `At ${SCHOOLBOOK_BITS} bits or fewer a split saves nothing, so this is the schoolbook’s way: a shifted copy of a for each 1 in b, added without carries.`
      : `The ${leavesOf(node)} leaves have ${SCHOOLBOOK_BITS} bits or fewer, and multiply the schoolbook’s way, all at once: a shifted copy of a for each 1 in b.`,
  join: () =>
    'The lows go at the bottom and the highs at the top. Between them, sums ⊕ lows ⊕ highs is what the two missing cross products would have given.',
};

/** The step of one stage, for the nodes at `depth` that lie below `top`. */
export function treeStep(
  root: Split,
  top: TreePath,
  stage: TreeAction,
  depth: number,
  offset: number,
  chapter: string,
): InnerStep {
  const base = top.reduce((node, part) => node.parts[part], root);
  const state: SplitView['state'] = (path, node) => {
    if (path.length < top.length) return 'open';
    const order = top.length > 0 ? path[0] - top[0] : 0;
    if (order !== 0) return order < 0 ? 'done' : 'waiting';
    const leaf = node.low === 0;
    if (stage === 'multiply') return leaf ? 'active' : 'open';
    if (path.length === depth && !leaf) return 'active';
    if (stage === 'split') return path.length <= depth + 1 ? 'open' : 'waiting';
    return leaf || path.length > depth ? 'done' : 'open';
  };
  return {
    chapter,
    title: {
      split: `Split, level ${depth + 1}`,
      multiply: 'Schoolbook products',
      join: `Join, level ${depth + 1}`,
    }[stage],
    text: TEXTS[stage](base, stage === 'split' ? depth : 0),
    offset,
    figure(wanted) {
      const shown = [...top];
      let node = base;
      while (stage === 'multiply' ? node.low > 0 : shown.length < depth) {
        // A short high part has fewer levels, and the lows always have them all.
        const part = wanted[shown.length] ?? 0;
        const reaches = stage === 'multiply' || heightOf(node.parts[part]) + shown.length >= depth;
        shown.push(reaches ? part : 0);
        node = node.parts[shown.at(-1)!];
      }
      const rows = rowsOf(stage, node);
      const span = Math.max(...rows.map(({ bits, shift = 0 }) => bits + shift));
      return { kind: 'bits', span, rows, tree: root.low > 0 ? { root, shown, state } : undefined };
    },
  };
}

/** Down the levels below `top`, the leaves, and up again. */
export function treeLevels(
  root: Split,
  top: TreePath,
  offset: number,
  chapter?: string,
): InnerStep[] {
  const height = heightOf(top.reduce((node, part) => node.parts[part], root));
  const depths = Array.from({ length: height }, (_, i) => top.length + i);
  return [
    ...depths.map((depth) => treeStep(root, top, 'split', depth, offset, chapter ?? 'Split')),
    treeStep(root, top, 'multiply', top.length + height, offset, chapter ?? 'Multiply'),
    ...depths
      .reverse()
      .map((depth) => treeStep(root, top, 'join', depth, offset, chapter ?? 'Join')),
  ];
}
