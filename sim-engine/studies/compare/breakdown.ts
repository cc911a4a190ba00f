// Where a machine's cycles go. Each cycle is counted once, under the first heading that applies.
import type { Machine, Timing } from '../../model';
import { usageIn, type Executed, type Outline, type Span, type UnitState } from '../../simulate';

/** In order of precedence: traffic that hides behind arithmetic costs no cycle. */
export const SPENDINGS = ['computing', 'bus', 'memory', 'waiting'] as const;
export type Spending = (typeof SPENDINGS)[number];
export type Breakdown = Record<Spending, number>;

type TimedWork = Pick<Executed, 'start'> & { timing: Pick<Timing, 'opcode' | 'stages' | 'host'> };

function windowsOf({ opcode, stages, host = [] }: TimedWork['timing'], heading: Spending): Span[] {
  if (heading === 'bus') return host.filter(({ kind }) => kind === 'transfer');
  // A copy passes through a unit, but only to get from one place in memory to another.
  const moves = opcode === 'copy' || opcode === 'load';
  return stages.filter(({ kind }) =>
    kind === 'compute' && !moves
      ? heading === 'computing'
      : heading === 'memory' && kind !== 'idle' && kind !== 'command',
  );
}

/** The cycles of `within` that at least one of `spans` covers. */
function covered(spans: Span[], within: Span): number {
  let [total, reached] = [0, within.from];
  for (const { from, to } of spans.sort((a, b) => a.from - b.from)) {
    const end = Math.min(to, within.to);
    total += Math.max(0, end - Math.max(from, reached));
    reached = Math.max(reached, end);
  }
  return total;
}

/** `operations` are those in flight during `span`. The four counts add up to its length. */
export function breakdownOf(operations: TimedWork[], span: Span): Breakdown {
  const taken: Span[] = [];
  let counted = 0;
  const count = (heading: Spending): number => {
    for (const { start, timing } of operations)
      for (const { from, to } of windowsOf(timing, heading))
        taken.push({ from: start + from, to: start + to });
    const before = counted;
    counted = covered(taken, span);
    return counted - before;
  };
  const [computing, bus, memory] = [count('computing'), count('bus'), count('memory')];
  return { computing, bus, memory, waiting: span.to - span.from - counted };
}

/** Cycles by state, averaged over the multipliers; in software, those of the processor. */
export function multiplierStates(
  machine: Machine,
  outline: Outline,
  span: Span,
): Partial<Record<UnitState, number>> {
  const purpose = machine.units.some((unit) => unit.purpose === 'multiplier')
    ? 'multiplier'
    : 'host';
  const usage = usageIn(machine, outline, span).filter(
    (_, i) => machine.units[i].purpose === purpose,
  );
  const mean: Partial<Record<UnitState, number>> = {};
  for (const totals of usage)
    for (const state of Object.keys(totals) as UnitState[])
      mean[state] = (mean[state] ?? 0) + totals[state] / usage.length;
  return mean;
}
