// For units in GF(2^255 − 19) on DSP blocks. An element is 15 limbs of 17 bits, and a word of memory
// holds two limbs. A unit reads both operands at once, through its first two links.
import type { Field } from '../../math';
import {
  memoryOf,
  unitName,
  type Access,
  type Blueprint,
  type LinkWindow,
  type Opcode,
  type Role,
  type UnitPlan,
} from '../../model';

export const LIMB_WORD_BITS = 34;
export const LIMB_WORDS = 8;

export const isField25519 = ({ kind, modulus }: Field): boolean =>
  kind === 'prime' && modulus === 2n ** 255n - 19n;

export const limbWindow = (link: number, from: number): LinkWindow => ({
  link,
  from,
  to: from + LIMB_WORDS,
});

export function limbBurst(
  { link, from }: LinkWindow,
  role: Role,
  more: Partial<Access> = {},
  downward = false,
): Access[] {
  return Array.from({ length: LIMB_WORDS }, (_, i) => ({
    offset: from + i,
    link,
    role,
    word: downward ? LIMB_WORDS - 1 - i : i,
    write: role === 'result',
    ...more,
  }));
}

export const limbReads = (opcode: Opcode): LinkWindow[] =>
  (opcode === 'copy' || opcode === 'test' ? [0] : [0, 1]).map((link) => limbWindow(link, 0));

export const inOrder = (accesses: Access[]): Access[] =>
  accesses.sort((a, b) => a.offset - b.offset);

export function crossingFault(
  { id, a, b, writes }: UnitPlan,
  blueprint: Blueprint,
): string | undefined {
  const ram = (port: string): number => memoryOf(blueprint, port);
  if (a!.length + b!.length > 2 || a![0] === b![0] || ram(a![0]) !== ram(b![0]))
    return `${unitName(id)} reads its operands at once, through the two ports of one RAM.`;
  if (writes!.some((port) => ram(port) === ram(a![0])))
    return `${unitName(id)} must write to another RAM than it reads.`;
}
