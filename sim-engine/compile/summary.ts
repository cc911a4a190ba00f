import { busyWindow, type Machine } from '../model';
import type { Schedule } from './image';

export interface BlockSummary {
  name: string;
  /** For a loop's whole body, its period. */
  cycles: number;
  lowerBound: number;
  /** Claimed only where the bound proves it. */
  optimal: boolean;
  /** The fraction of the block for which each unit, by id, is taken. */
  usage: Record<string, number>;
  /** The same, averaged over the multipliers. */
  multiplierUsage: number;
  /** The most multiplications that any one multiplier does in a row. */
  depth: number;
}

/**
 * Whether the bound proves that nothing on this machine is shorter. Where software does all, the bound
 * only adds up the routines as they are written, and other code might beat it.
 */
export function isOptimal({ units }: Machine, cycles: number, lowerBound: number): boolean {
  return cycles === lowerBound && units.some(({ purpose }) => purpose !== 'host');
}

export function summariseSchedule(machine: Machine, schedule: Schedule): BlockSummary {
  const { name, operations, loopControl } = schedule;
  const cycles = schedule.cycles + loopControl;
  const units = machine.units.map(({ id, purpose, timings }, index) => {
    const own = operations.filter(({ unit }) => unit === index);
    const busy = own.reduce((sum, { timing }) => {
      const { from, to } = busyWindow(timings[timing]);
      return sum + to - from;
    }, 0);
    return { id, purpose, count: own.length, usage: busy / cycles };
  });
  const multipliers = units.filter(({ purpose }) => purpose === 'multiplier');
  return {
    name,
    cycles,
    lowerBound: schedule.lowerBound,
    optimal: isOptimal(machine, cycles, schedule.lowerBound),
    usage: Object.fromEntries(units.map(({ id, usage }) => [id, usage])),
    multiplierUsage:
      multipliers.reduce((sum, { usage }) => sum + usage, 0) / (multipliers.length || 1),
    depth: Math.max(0, ...multipliers.map(({ count }) => count)),
  };
}
