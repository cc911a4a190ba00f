// Where each unit's cycles go: into work, or into waiting, and for what.
import { busyWindow, type HostWork, type Machine } from '../../model';
import { FARTHEST_OVERLAP, type Schedule, type WaitKind } from '../../compile';
import { indexAt, type BlockSpan, type Outline, type Span } from './outline';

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

const isAtWork = ({ state }: Stretch): boolean => ['busy', 'transfer', 'wait'].includes(state);

/** The blocks around a span, with the earlier ones whose operations may reach into it. */
function blocksReaching({ blocks }: Outline, { from, to }: Span): BlockSpan[] {
  const first = indexAt(blocks, from);
  return blocks.slice(Math.max(0, first - FARTHEST_OVERLAP), indexAt(blocks, to) + 1);
}

/** Visits what one unit does, in order. Work that outlasts its block takes the place of the next one's waiting. */
function eachStretch(
  machine: Machine,
  blocks: BlockSpan[],
  unit: number,
  visit: (from: number, to: number, stretch: Stretch, block: BlockSpan) => void,
): void {
  const known = new Map<Schedule, Stretch[]>();
  let free = 0;
  for (const block of blocks) {
    const { schedule } = block;
    if (!known.has(schedule)) known.set(schedule, stretches(machine, schedule, unit));
    for (const stretch of known.get(schedule)!) {
      const [from, ends] = [Math.max(free, block.from + stretch.from), block.from + stretch.to];
      const to = isAtWork(stretch) ? ends : Math.min(ends, block.to);
      if (from >= to) continue;
      visit(from, to, stretch, block);
      free = to;
    }
  }
}

export function unitStateAt(
  machine: Machine,
  outline: Outline,
  unit: number,
  cycle: number,
): { state: UnitState; row?: number } {
  let found: { state: UnitState; row?: number } = { state: 'control' };
  const blocks = blocksReaching(outline, { from: cycle, to: cycle });
  eachStretch(machine, blocks, unit, (from, to, { state, operation }, { firstRow }) => {
    if (from <= cycle && cycle < to)
      found = { state, row: operation === undefined ? undefined : firstRow + operation };
  });
  return found;
}

/** For each unit, cycles by state. They add up to the span's length. */
export function usageIn(
  machine: Machine,
  outline: Outline,
  span: Span,
): Record<UnitState, number>[] {
  const blocks = blocksReaching(outline, span);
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
      control: span.to - span.from,
    };
    eachStretch(machine, blocks, unit, (from, to, { state }) => {
      const cycles = Math.max(0, Math.min(span.to, to) - Math.max(span.from, from));
      totals[state] += cycles;
      totals.control -= cycles;
    });
    return totals;
  });
}
