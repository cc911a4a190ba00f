// For units that read whole elements through one port of a RAM, and write them through another.
import {
  memoryOf,
  unitName,
  type Access,
  type Blueprint,
  type LinkWindow,
  type Role,
  type Timing,
  type UnitPlan,
} from '../../model';
import type { RequestingModule, UnitSite } from '../kind';

const [IN, OUT] = [0, 1];
/** A carry crosses about this many bits in a cycle, at the clock that the rest of a core reaches. */
const LONGEST_CHAIN = 131;

/** How many pieces an adder of whole elements is cut into. */
export const chunksFor = (bits: number): number => Math.ceil((bits + 1) / LONGEST_CHAIN);

export const inAndOut = ({ portsOf }: UnitSite): RequestingModule['links'] => [
  { id: 'in', ports: portsOf('reads') },
  { id: 'out', ports: portsOf('writes') },
];

export function inAndOutFault(
  { id, reads, writes }: UnitPlan,
  blueprint: Blueprint,
): string | undefined {
  const rams = (ports: string[]): number[] => ports.map((port) => memoryOf(blueprint, port));
  if (reads!.length > 1) return `${unitName(id)} reads through one port.`;
  if (writes!.includes(reads![0]))
    return `${unitName(id)} reads while it writes, so it needs another port for each.`;
  if (new Set(rams(writes!)).size < writes!.length)
    return `${unitName(id)} writes through all its ports at once, so it can have only one on each RAM.`;
}

/** `reads` has the cycle in which each is asked for. Without `written` there is no result. */
export function transfers(
  reads: Partial<Record<Role, number>>,
  written?: number,
): Pick<Timing, 'holds' | 'reads' | 'write' | 'accesses'> {
  const cycle = (link: number, from: number): LinkWindow => ({ link, from, to: from + 1 });
  const accesses = Object.entries({ ...reads, ...(written && { result: written }) })
    .map(([role, offset]): Access => {
      const write = role === 'result';
      return { offset, link: write ? OUT : IN, role: role as Role, word: 0, write };
    })
    .sort((a, b) => a.offset - b.offset);
  return {
    holds: accesses.map(({ link, offset }) => cycle(link, offset)),
    reads: [reads.a, reads.b].flatMap((from) => (from ? cycle(IN, from) : [])),
    write: written ? cycle(OUT, written) : undefined,
    accesses,
  };
}
