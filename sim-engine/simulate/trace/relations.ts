// What a selection lights up, and what a moving word is called.
import type { Access } from '../../model';
import type { Executed } from './run';
import { accessSlot } from './traffic';
import type { Recording } from './recording';

export type Relation = 'selected' | 'producer' | 'consumer';

export function producersOf({ run }: Recording, row: number): number[] {
  return [...new Set([run.source(row, 0), run.source(row, 1)])].filter((source) => source >= 0);
}

/** Returns how any row stands to the selected one. */
export function relationsTo(
  recording: Recording,
  selected?: number,
): (row: number) => Relation | undefined {
  if (selected === undefined) return () => undefined;
  const { run } = recording;
  const producers = producersOf(recording, selected);
  return (row) => {
    if (row === selected) return 'selected';
    if (producers.includes(row)) return 'producer';
    return run.source(row, 0) === selected || run.source(row, 1) === selected
      ? 'consumer'
      : undefined;
  };
}

/** The name of the value that a word belongs to. */
export function valueMoved(recording: Recording, executed: Executed, access: Access): string {
  const { operands, value } = executed.operation;
  const { sources, destination } = executed.issue;
  const operand = ['a', 'b'].indexOf(access.role);
  const [name, address] =
    access.role === 'result' ? [value, destination] : [operands[operand], sources[operand]];
  // Where the scalar's bit swaps two variables, it is the variable's own name that tells which.
  if (address && address.index !== 'bit')
    return name + { plain: '′', corrected: '″', none: '' }[access.candidate ?? 'none'];
  return recording.contents.owner(accessSlot(recording.run, executed, access))!;
}

/** "zz[3]", or just "zz" where a word is a whole element. */
export function wordName(recording: Recording, executed: Executed, access: Access): string {
  const name = valueMoved(recording, executed, access);
  return recording.machine.words > 1 ? `${name}[${access.word}]` : name;
}
