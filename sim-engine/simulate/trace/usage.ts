// Where each unit's cycles go: into work, or into waiting, and for what.
import { busyWindow, type HostWork, type Machine } from '../../model';
import type { Schedule, WaitKind } from '../../compile';
import { spanAt, spansBetween, type Outline, type Span } from './outline';

/** `finished`: the block has nothing more for this unit. `control`: no block is running. */
export type UnitState =
  'busy' | Exclude<WaitKind, 'unit'> | HostWork['kind'] | 'finished' | 'control';

export const UNIT_STATES: Record<UnitState, string> = {
  busy: 'working',
  transfer: 'moving words over the bus',
  wait: 'waiting for the hardware',
  operand: 'waiting for an operand',
  port: 'waiting for a port or bus',
  overwrite: 'waiting to overwrite a value',
  issue: 'waiting for its turn to issue',
  finished: 'no more work in the block',
  control: 'between blocks',
};

interface Stretch extends Span {
  state: UnitState;
  /** The operation that it is working on, or waiting to start. */
  operation?: number;
}

/** Divides a block's cycles into what one unit does with them. */
function stretches(machine: Machine, { operations, cycles }: Schedule, unit: number): Stretch[] {
  const isHost = machine.units[unit].purpose === 'host';
  const taken = operations.flatMap(({ start, timing, unit: own }, operation): Stretch[] => {
    const table = machine.units[own].timings[timing];
    const at = ({ from, to }: Span, state: UnitState): Stretch => ({
      from: start + from,
      to: start + to,
      state,
      operation,
    });
    if (own !== unit) return isHost ? (table.host ?? []).map((work) => at(work, work.kind)) : [];
    // Around its own work, a unit that a host drives waits for the bus.
    const busy = busyWindow(table);
    const around = [
      at({ from: 0, to: busy.from }, 'port'),
      at({ from: busy.to, to: table.initiationInterval }, 'port'),
    ];
    return [at(busy, 'busy'), ...around.filter(({ from, to }) => from < to)];
  });
  const all: Stretch[] = [];
  let free = 0;
  for (const stretch of taken.sort((a, b) => a.from - b.from)) {
    const { wait } = operations[stretch.operation!];
    const state = !wait || wait.kind === 'unit' || isHost ? 'issue' : wait.kind;
    if (stretch.from > free)
      all.push({ from: free, to: stretch.from, state, operation: stretch.operation });
    all.push(stretch);
    free = stretch.to;
  }
  return [...all, { from: free, to: cycles, state: 'finished' }];
}

export function unitStateAt(
  machine: Machine,
  outline: Outline,
  unit: number,
  cycle: number,
): { state: UnitState; row?: number } {
  const block = spanAt(outline.blocks, cycle);
  if (cycle < block.from || cycle >= block.to) return { state: 'control' };
  const { state, operation } = spanAt(stretches(machine, block.schedule, unit), cycle - block.from);
  return { state, row: operation === undefined ? undefined : block.firstRow + operation };
}

/** For each unit, cycles by state. They add up to the span's length. */
export function usageIn(
  machine: Machine,
  outline: Outline,
  { from, to }: Span,
): Record<UnitState, number>[] {
  const blocks = spansBetween(outline.blocks, from, to);
  return machine.units.map((_, unit) => {
    const totals = {
      busy: 0,
      transfer: 0,
      wait: 0,
      operand: 0,
      port: 0,
      overwrite: 0,
      issue: 0,
      finished: 0,
      control: to - from,
    };
    const known = new Map<Schedule, Stretch[]>();
    for (const { schedule, from: start } of blocks) {
      if (!known.has(schedule)) known.set(schedule, stretches(machine, schedule, unit));
      for (const stretch of known.get(schedule)!) {
        const cycles = Math.max(
          0,
          Math.min(to, start + stretch.to) - Math.max(from, start + stretch.from),
        );
        totals[stretch.state] += cycles;
        totals.control -= cycles;
      }
    }
    return totals;
  });
}
