// Which operation a moment of the run is about.
import type { Run } from './run';

/** An operation that takes no time of its own is under way in the cycle in which it starts. */
export function isUnderWay(run: Run, row: number, cycle: number): boolean {
  const { start, end } = run.executed(row);
  return cycle >= start && cycle < Math.max(end, start + 1);
}

/** The selection while it is under way; or else the latest that is; or else the one issued last. */
export function focusAt(run: Run, cycle: number, selected?: number): number {
  if (selected !== undefined && isUnderWay(run, selected, cycle)) return selected;
  const last = Math.max(0, run.issuedBy(cycle) - 1);
  if (isUnderWay(run, last, cycle)) return last;
  const now = Math.floor(cycle);
  return run.between(now, now + 1).at(-1)?.row ?? last;
}
