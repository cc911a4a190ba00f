import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SEED } from '../../../tests/support/jobs';
import { DEFAULTS } from '../../../tests/support/setups';
import { processorOf, record } from '../../../tests/support/simulator';
import { anchorOf, anchorOfRow, locate } from './anchor';

it.each(DEFAULTS)('%s: an anchor leads back to its cycle and to its operation', (setup) => {
  const { run, outline } = record(processorOf(setup));
  const returns = fc.property(fc.nat(run.cycles), fc.nat(run.rows - 1), (cycle, row) => {
    const start = run.startOf(row);
    expect(locate(outline, anchorOf(outline, cycle)).cycle).toBe(cycle);
    expect(locate(outline, anchorOfRow(outline, row, start))).toEqual({ cycle: start, row });
  });
  const examples: [number, number][] = [
    [0, 0],
    [run.cycles, run.rows - 1],
  ];
  fc.assert(returns, { seed: SEED, numRuns: 500, examples });
});

it('stays on its operation when the timing changes', () => {
  const [slow, fast] = ['digit=4', 'digit=32 schedule=best'].map((each) =>
    record(processorOf(`pontow-4 ${each}`)),
  );
  const { row, start, operation } = slow.run.executed(1000);
  const found = locate(fast.outline, anchorOfRow(slow.outline, row, start + 2));
  const there = fast.run.executed(found.row!);
  expect([there.operation.name, found.cycle]).toEqual([operation.name, there.start + 2]);
  expect(fast.run.value(there.row)).toBe(slow.run.value(row));
  expect(there.start).toBeLessThan(start);
});

it('stays inside a run that lacks what it names', () => {
  const { run, outline } = record(processorOf('pontow-4 curve=toy-2m'));
  const lost = { iteration: 9999, at: { block: 99, operation: 'ghost' }, offset: 1e9 };
  expect(locate(outline, lost)).toEqual({ cycle: run.cycles });
});

it('counts from the algorithm’s first iteration, as links without a check did', () => {
  const { outcome, outline } = record(processorOf('pontow-4 curve=toy-2m'));
  expect(locate(outline, { iteration: 0, offset: 0 }).cycle).toBe(outcome.phases.check);
  expect(anchorOf(outline, 0).iteration).toBe(-1);
});
