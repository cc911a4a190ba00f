// Where an operation's bar lies in time.
import { memoise } from '../../base';
import { chainLevels, type Machine, type Window } from '../../model';
import type { Executed, Span } from '../../simulate';

/** How many times as wide as other gates a multiplier is drawn. It shows order, not measured delay. */
const MULTIPLIER_SHARE = 1.7;

/** Each chained unit's part of a cycle. */
const partsOfCycle = memoise((machine: Machine): Window[] => {
  const levels = chainLevels(machine);
  const wide = levels[machine.units.findIndex(({ purpose }) => purpose === 'multiplier')];
  const before = (level: number): number => level + (level > wide ? MULTIPLIER_SHARE - 1 : 0);
  const whole = before(Math.max(...levels) + 1);
  return levels.map((level) => ({ from: before(level) / whole, to: before(level + 1) / whole }));
});

export function extentOf(
  machine: Machine,
  { start, end, issue, timing: { busy } }: Executed,
): Span {
  if (busy) return { from: start + busy.from, to: start + busy.to };
  if (machine.sequencer.issue !== 'chained') return { from: start, to: end };
  const { from, to } = partsOfCycle(machine)[issue.unit];
  return { from: start + from, to: start + to };
}
