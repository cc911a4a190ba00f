// What the ready-made comparisons tell a reader to look for is there.
import { expect, it } from 'vitest';
import { core, processorOf } from '../../../tests/support/simulator';
import { READY_MADE, VERIFICATIONS } from '../../designs/across-papers/comparisons';
import { buildProcessor } from '../../designs/config/processor';
import type { Choice } from '../../designs/config/configuration';
import { tableMemoryOf } from './table-memory';

function measure(choice: Choice) {
  const processor = buildProcessor(choice);
  return { ...core.run(processor, processor.job), ...tableMemoryOf(processor)! };
}

it.each([
  ['algorithm=binary', 0],
  ['algorithm=co-z-ladder', 0],
  ['algorithm=lim-lee table=kept', 8 * 3],
  ['algorithm=wnaf window=2', 3],
  ['algorithm=wnaf window=4', 4 * 3],
  ['algorithm=window window=4', 8 * 3],
  ['algorithm=window window=3 task=ecdsa-sign', 4 * 3],
])('the table of %s has %i slots', (settings, slots) => {
  expect(tableMemoryOf(processorOf(`laue-huss curve=toy-p ${settings}`))!.slots).toBe(slots);
});

it('the NAF is the fastest, and the window buys constant time with the larger table', () => {
  const { designs } = READY_MADE.find(({ title }) => title === 'Four algorithms')!.comparison;
  const [plain, naf, window, ladder] = designs.map(measure);
  expect(naf.cycles).toBeLessThan(Math.min(plain.cycles, window.cycles));
  expect(window.cycles).toBeLessThan(ladder.cycles);
  // A point has three coordinates, of 160 bits each.
  expect([plain, naf, window, ladder].map(({ slots }) => slots)).toEqual([0, 12, 24, 0]);
  expect(window.bytes).toBe(24 * 20);
});

it('two multiplications side by side gain from four multipliers, and hardly from two', () => {
  const [two, four] = [2, 4].map((multipliers) =>
    VERIFICATIONS.comparison.designs.map((each) =>
      measure({ ...each, parameters: { ...each.parameters, multipliers } }),
    ),
  );
  for (const [inTurn, , shamir] of [two, four])
    expect(shamir.cycles).toBeLessThan(0.7 * inTurn.cycles);
  expect(four[1].cycles).toBeLessThan(0.75 * four[0].cycles);
  expect(two[1].cycles).toBeGreaterThan(0.95 * two[0].cycles);
  for (const { result } of four) expect(result).toEqual({ valid: 1n });
});
