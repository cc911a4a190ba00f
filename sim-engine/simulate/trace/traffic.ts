// The words that an operation moves through ports, derived from its timing table and its values.
import { bitField, montgomeryRounds } from '../../math';
import {
  arithmeticOf,
  reservedSlot,
  writtenMemories,
  type Access,
  type Machine,
  type Transfer,
} from '../../model';
import { BUS_BITS, ZERO_BIT } from '../../units';
import { sourcePort } from '../../compile';
import { countUpTo, type Executed, type Run } from './run';

interface Cell {
  memory: number;
  slot: number;
}

/** The ports that an access goes through: one for a read, and all of its link's for a write. */
export function accessPorts(machine: Machine, { issue }: Executed, access: Access): number[] {
  const { ports } = machine.units[issue.unit].links[access.link];
  if (access.write || ports.length === 1) return ports;
  if (access.role !== 'a' && access.role !== 'b') return [ports[0]];
  return [sourcePort(machine, issue, access.role === 'a' ? 0 : 1)!];
}

export function accessSlot(
  run: Run,
  { row, issue, moduloOrder }: Executed,
  { role }: Access,
): number {
  if (role === 'a' || role === 'b') return run.sourceSlot(row, role === 'a' ? 0 : 1);
  if (role === 'result') return run.trace.slotResult[row];
  const { machine } = run.processor;
  return reservedSlot(machine, machine.units[issue.unit], role, moduloOrder)!;
}

/** The cells that an operation reads its operands from, and those that it writes its result to. */
export function cellsOf(run: Run, row: number): Record<'reads' | 'writes', Cell[]> {
  const { machine } = run.processor;
  const { issue, timing } = run.executed(row);
  const written = writtenMemories(machine, machine.units[issue.unit], timing);
  return {
    reads: issue.sources.flatMap((_, operand) => {
      const port = sourcePort(machine, issue, operand);
      if (port === undefined) return [];
      return { memory: machine.ports[port].memory, slot: run.sourceSlot(row, operand) };
    }),
    writes: machine.memories.flatMap((_, memory) =>
      written & (1 << memory) ? { memory, slot: run.trace.slotResult[row] } : [],
    ),
  };
}

/** An operation's accesses in the cycles from `from` up to, but not including, `to`. */
export function accessesBetween({ start, timing }: Executed, from: number, to: number): Access[] {
  const { accesses } = timing;
  const before = (cycle: number): number =>
    countUpTo(accesses.length, (i) => start + accesses[i].offset, Math.ceil(cycle) - 1);
  return accesses.slice(before(from), before(to));
}

/** Returns a function from an access of this operation to the whole element that it is a word of. */
export function elementReader(
  run: Run,
  { row, timing, moduloOrder }: Executed,
): (access: Access) => bigint {
  const { machine } = run.processor;
  const [a, b] = [0, 1].map((operand) => run.value(run.source(row, operand)));
  const result = run.value(row);
  const { modulus } = arithmeticOf(machine, timing, moduloOrder).field;
  let sums: bigint[] | undefined;
  return ({ role, round, candidate }) => {
    if (candidate) {
      const [plain, correction] =
        timing.opcode === 'sub'
          ? [a - b, modulus]
          : [timing.opcode === 'add' ? a + b : a, -modulus];
      return candidate === 'plain' ? plain : plain + correction;
    }
    if (role === 'a') return a;
    if (role === 'b') return b;
    if (role === 'result') return result;
    if (role !== 'partial')
      return machine.reserved.find((slot) => slot.role === role && !!slot.ofOrder === moduloOrder)!
        .value!;
    sums ??= montgomeryRounds(a, b, modulus, machine.wordBits, machine.words);
    return sums[round!];
  };
}

export function wordOf({ wordBits }: Machine, element: bigint, word: number): bigint {
  return bitField(element, word * wordBits, wordBits);
}

/** The word that a transfer on the host's bus carries. */
export function transferredWord(
  run: Run,
  executed: Executed,
  { carries, detail }: Transfer,
): bigint {
  const { row, timing } = executed;
  if (carries === 'status') {
    const zero = timing.opcode === 'test' && detail === 0 ? run.value(row) : 0n;
    return BigInt(detail) | (zero << BigInt(ZERO_BIT));
  }
  if (carries === 'command') {
    const [a, b = 0] = run.storedSources(row);
    return BigInt((detail << 24) | (run.trace.slotResult[row] << 16) | (b << 8) | a);
  }
  const source = carries === 'result' ? row : run.source(row, carries === 'a' ? 0 : 1);
  return bitField(run.value(source), detail * BUS_BITS, BUS_BITS);
}
