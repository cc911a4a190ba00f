import fc from 'fast-check';
import { expect, it } from 'vitest';
import { paretoFront, passes } from './pareto';
import type { SweepRow } from './rows';

it('keeps exactly the points that no other beats', () => {
  const point = fc.record({ area: fc.nat(6), throughput: fc.nat(6) }) as fc.Arbitrary<
    Required<SweepRow>
  >;
  fc.assert(
    fc.property(fc.array(point), (rows) => {
      const unbeaten = rows.filter(
        (a) =>
          !rows.some(
            (b) =>
              b.area <= a.area &&
              b.throughput >= a.throughput &&
              (b.area < a.area || b.throughput > a.throughput),
          ),
      );
      expect(paretoFront(rows, 'area', 'throughput')).toEqual(
        unbeaten.sort((a, b) => a.area - b.area),
      );
    }),
  );
});

it('filters by curve, DSP blocks and time, and drops what it cannot judge', () => {
  const row = { candidate: { curve: 'P-256' }, resources: { dsps: 4 }, time: 10 } as SweepRow;
  expect(passes(row, { curve: 'P-256', dsps: 4, latency: 10 })).toBe(true);
  for (const filters of [{ curve: 'B-163' }, { dsps: 0 }, { latency: 9 }])
    expect(passes(row, filters)).toBe(false);
  expect(passes({ ...row, resources: undefined }, { dsps: 100 })).toBe(false);
});
