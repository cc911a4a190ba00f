// The pieces with which a design's program is taken apart and put together again.
import type { Binding, Block, Statement } from '../../model';
import type { Checked } from './check';
import { lower, type Host, type TypedBlock } from './lower';
import { parseOp3 } from './op3';
import type { FormulaRole } from './systems';

const TITLES: Record<FormulaRole, string> = {
  double: 'Point doubling',
  add: 'Point addition',
  step: 'Ladder step',
};

export function mapBlocks(
  statements: Statement[],
  change: (block: Block) => Statement[],
): Statement[] {
  return statements.flatMap((statement): Statement[] => {
    if (statement.kind === 'block') return change(statement.block);
    const copy = { ...statement } as Statement & Record<string, Statement[]>;
    for (const key of ['then', 'otherwise', 'first', 'body'])
      if (copy[key]) copy[key] = mapBlocks(copy[key], change);
    return [copy];
  });
}

/** The design's group operations give up their names, and their claim to a long search. */
export const asSpare = (statements: Statement[]): Statement[] =>
  mapBlocks(statements, (each) => [
    {
      kind: 'block',
      block:
        each.name in TITLES
          ? {
              ...each,
              name: `spare-${each.name}`,
              title: `${each.title}, the design’s own`,
              role: 'other',
            }
          : each,
    },
  ]);

export const ifSo = (then: Statement[]): Statement => ({
  kind: 'if',
  on: 'zero',
  then,
  otherwise: [],
});

export const ONE = { value: 1n, meaning: '1' };

/** A block of our own, in three-operand code. */
export function glue(
  host: Host,
  name: string,
  title: string,
  text: string,
  inputs: Binding,
  outputs: Binding,
): Statement[] {
  const { lines } = parseOp3(text);
  return lower(host, { name, title, role: 'other', lines, constants: new Map(), inputs, outputs });
}

export function sourceOf(
  { role, lines, constants }: Checked,
  rest: Pick<TypedBlock, 'inputs' | 'outputs' | 'borrows' | 'zeroed' | 'tested'>,
): TypedBlock {
  return { name: role, title: TITLES[role], role, lines, constants, ...rest };
}
