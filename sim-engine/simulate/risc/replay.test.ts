import { expect, it } from 'vitest';
import { replayOf } from '../../../tests/support/risc';
import { instructionMix } from './mix';

const replay = replayOf('B-233', 'parallel');
const { checkpoints, cycles, profile } = replay.execution;

it('leaves no gap or overlap in a window that spans checkpoints', () => {
  const [from, to] = [checkpoints[3].cycle - 7, checkpoints[5].cycle + 7];
  const rows = replay.between(from, to).rows();
  expect(rows[0]).toEqual(replay.at(from));
  expect(rows.at(-1)).toEqual(replay.at(to - 1));
  const broken = rows
    .slice(1)
    .filter(({ start, pc }, i) => start !== rows[i].start + rows[i].cycles || pc !== rows[i].next);
  expect(broken).toEqual([]);
});

it('finds the same registers by following the log as by running from a checkpoint', () => {
  let count = 0;
  for (const [row, registers] of replay.all()) {
    if (count++ % 9973 === 0) expect(replay.before(row).registers).toEqual(registers);
  }
  expect(count).toBe(instructionMix(replay.firmware, profile).instructions);
});

it('ends with the halt', () => {
  expect(replay.decoded[replay.at(cycles).pc].mnemonic).toBe('halt');
});

it('counts what the algorithm predicts', () => {
  const { byRoutine, byMnemonic } = instructionMix(replay.firmware, profile);
  // 2 to check the point, 6 for each bit, 7 to recover y, 10 along the chain to 232, and 3 to divide.
  const products = 2 + 6 * 233 + 7 + 10 + 3;
  expect(byRoutine[0]).toMatchObject({ name: 'multiply', calls: products });
  const squares = byRoutine.find(({ name }) => name === 'square')!.calls;
  expect(squares).toBe(2 + 5 * 233 + 1 + 232);
  expect(byMnemonic.find(({ name }) => name === 'mulgf2')!.instructions).toBe(
    27 * products + 8 * squares,
  );
  expect(byMnemonic.reduce((sum, share) => sum + share.cycles, 0)).toBe(cycles);
});

it('tallies a window as its own instructions add up', () => {
  const [from, to] = [replay.at(40_000).start, replay.at(70_000).start];
  const mix = instructionMix(replay.firmware, replay.profile(from, to));
  expect(mix.instructions).toBe(replay.between(from, to).length);
  expect(mix.byRoutine.reduce((sum, share) => sum + share.cycles, 0)).toBe(to - from);
});

it('finds the nearest execution of a line, on either side and however far', () => {
  const { multiply } = replay.firmware.codeLabels;
  const [first, second] = replay
    .between(90_000, 99_000)
    .rows()
    .filter(({ pc }) => pc === multiply);
  expect(replay.nearest(multiply, first.start + 9)).toEqual(first);
  expect(replay.nearest(multiply, second.start - 9)).toEqual(second);
  expect(replay.nearest(0, cycles)!.start).toBe(0);
});
