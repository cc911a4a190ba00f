// The order of a cycle's operations. Each goes as early as it can, which keeps those of one region
// under one branch. A store waits for all that reads the word which it replaces.
import type { Guard, Store } from './circuit';
import { isComputed, operandsOf, type Region } from './regions';
import type { Word } from './words';

export type Statement = Word | Store;

/** The body of one `if`. It runs level by level: first the statements, then the blocks within. */
export interface Block {
  guard?: Guard;
  levels: { statements: Statement[]; blocks: Map<Region, Block> }[];
}

/** The blocks around a statement from the outermost in, each with the level at which it is in them. */
type Position = { block: Block; level: number }[];

export const isStore = (statement: Statement): statement is Store => 'guards' in statement;

/** Words that an earlier part of the cycle has placed are `ready`, and these are added to them. */
export function orderOf(stores: Store[], regions: Map<Statement, Region>, ready: Set<Word>): Block {
  const root: Block = { levels: [] };
  const positions = new Map<Statement, Position>();
  /** By address, what a store there must follow. */
  const earlier = new Map<number, Statement[]>();
  const note = (address: number, statement: Statement): void => {
    if (!earlier.get(address)?.push(statement)) earlier.set(address, [statement]);
  };
  const needs = (statement: Statement): Word[] => [
    ...(isStore(statement) ? operandsOf(statement) : statement.operands),
    ...regions.get(statement)!.path.map(({ test }) => test),
  ];

  function place(statement: Statement, after: Statement[]): void {
    const { path } = regions.get(statement)!;
    let others = after.flatMap((each) => (positions.has(each) ? [positions.get(each)!] : []));
    const position: Position = [];
    for (let [depth, block] = [0, root]; ; depth++) {
      const region = path[depth];
      let level = 0;
      for (const other of others) {
        const inner = other[depth + 1]?.block;
        level = Math.max(level, other[depth].level + Number(!!inner && inner.guard !== region));
      }
      position.push({ block, level });
      while (block.levels.length <= level) block.levels.push({ statements: [], blocks: new Map() });
      const { statements, blocks } = block.levels[level];
      if (!region) {
        statements.push(statement);
        break;
      }
      if (!blocks.has(region)) blocks.set(region, { guard: region, levels: [] });
      const inner = (block = blocks.get(region)!);
      others = others.filter((other) => other[depth + 1]?.block === inner);
    }
    positions.set(statement, position);
  }

  const isWanted = (word: Word): boolean => isComputed(word) && !ready.has(word);
  for (const stack = stores.flatMap(needs).reverse(); stack.length > 0;) {
    const word = stack.at(-1)!;
    const missing = isWanted(word) ? needs(word).filter(isWanted) : [];
    stack.push(...missing);
    if (missing.length > 0 || !isWanted(stack.pop()!)) continue;
    ready.add(word);
    place(word, needs(word));
    if (word.op === 'lookup') note(word.address!, word);
    for (const { op, address } of word.operands) if (op === 'load') note(address!, word);
  }
  for (const store of stores) {
    place(store, [...needs(store), ...(earlier.get(store.address) ?? [])]);
    if (store.offset) note(store.address, store);
  }
  return root;
}
