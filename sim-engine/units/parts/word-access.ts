// For prime-field units that stream their operands from memory, a word in each access.
import type { Field } from '../../math';
import type { Access, ReservedSlot, Role } from '../../model';

export function access(
  offset: number,
  role: Role,
  word: number,
  write = false,
  round?: number,
): Access {
  return { offset, link: 0, role, word, write, round };
}

/** A whole element, lowest word first, a word in each cycle. */
export const burst = (from: number, role: Role, words: number): Access[] =>
  Array.from({ length: words }, (_, word) => access(from + word, role, word, role === 'result'));

export function thePrime({ modulus }: Field): Omit<ReservedSlot, 'slot'> {
  return { role: 'modulus', name: 'p', meaning: 'the prime p', value: modulus };
}
