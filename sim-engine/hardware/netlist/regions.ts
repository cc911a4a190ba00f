// Under which conditions each word is needed. What only one arm of a choice uses is computed only
// when that arm is taken, so an idle unit costs a test.
import type { Guard, Store } from './circuit';
import type { Word } from './words';

export interface Region {
  /** From the outermost to this one. The whole cycle has none. */
  path: (Region & Guard)[];
  children: Map<number, Region & Guard>;
  /** The operations in it and below it. A store counts as enough to keep it. */
  cost: number;
}

/** A cheaper region is not worth its branch. */
const LEAST_COST = 10;
const DEEPEST = 12;

export const isComputed = ({ op }: Word): boolean => op !== 'constant' && op !== 'load';

export const operandsOf = ({ value, offset, mask }: Store): Word[] =>
  [value, offset, mask].filter((word) => word !== undefined);

function within(parent: Region, { test, when }: Guard): Region {
  const key = 2 * test.id + Number(when);
  if (!parent.children.has(key)) {
    const child = { test, when, path: [...parent.path], children: new Map(), cost: 0 };
    child.path.push(child);
    parent.children.set(key, child);
  }
  return parent.children.get(key)!;
}

export function regionsOf(words: Word[], stores: Store[]): Map<Word | Store, Region> {
  const whole: Region = { path: [], children: new Map(), cost: 0 };
  const regions = new Map<Word | Store, Region>();
  const use = (word: Word, region: Region): void => {
    const { path } = regions.get(word) ?? region;
    regions.set(word, path.findLast((each, depth) => each === region.path[depth]) ?? whole);
  };
  for (const store of stores) {
    let region = whole;
    for (const guard of store.guards) {
      use(guard.test, region);
      region = within(region, guard);
      region.cost = Infinity;
    }
    regions.set(store, region);
    for (const word of operandsOf(store)) use(word, region);
  }
  const needed: Word[] = [];
  for (const word of words.toReversed()) {
    const region = regions.get(word);
    if (!region || !isComputed(word)) continue;
    needed.push(word);
    for (const each of region.path) each.cost++;
    const [test] = word.operands;
    const branches = word.op === 'select' && region.path.length < DEEPEST;
    word.operands.forEach((operand, i) =>
      use(operand, branches && i > 0 ? within(region, { test, when: i === 1 }) : region),
    );
  }
  for (const word of needed)
    regions.set(word, regions.get(word)!.path.findLast(({ cost }) => cost >= LEAST_COST) ?? whole);
  return regions;
}
