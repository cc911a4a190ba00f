import fc from 'fast-check';
import { expect, it } from 'vitest';
import { planClocking } from './clocking';
import type { PartFamily } from './parts';

it.each<[PartFamily, number, number, object]>([
  ['ecp5', 25, 25, { sourceMHz: 25, divide: 1 }],
  ['ice40', 12, 4, { sourceMHz: 12, divide: 3 }],
  // icepll gives DIVR 0, DIVF 63 and DIVQ 4 for this one.
  ['ice40', 12, 48, { pll: { inputDivide: 1, multiply: 64, outputDivide: 16 }, divide: 1 }],
  ['ice40', 12, 25, { pll: { inputDivide: 1, multiply: 50, outputDivide: 8 }, divide: 3 }],
  // gowin_pll gives IDIV_SEL 0 and FBDIV_SEL 1 for this one.
  ['gowin', 27, 54, { pll: { inputDivide: 1, multiply: 32, outputDivide: 16 }, divide: 1 }],
  ['xc7', 100, 200, { pll: { inputDivide: 1, multiply: 12, outputDivide: 6 }, divide: 1 }],
])('%s makes, from %d MHz, exactly %d', (family, from, MHz, circuit) => {
  const clocking = planClocking(family, from, MHz);
  expect(clocking).toMatchObject({ ...circuit, MHz });
  expect('pll' in clocking).toBe('pll' in circuit);
});

it.each<[PartFamily, number, number]>([
  ['xc7', 600, 1200],
  ['ecp5', 400, 800],
  ['ice40', 533, 1066],
])(
  'an %s clock is within 4 per cent below the wanted one, from a VCO of %d to %d MHz',
  (family, least, most) => {
    const oscillator = fc.constantFrom(12, 16, 25, 27, 48, 50, 100, 125);
    const wanted = fc.integer({ min: 300, max: 25_000 }).map((n) => n / 100);
    const property = fc.property(oscillator, wanted, (from, MHz) => {
      const { pll, divide, MHz: made } = planClocking(family, from, MHz);
      const vco = pll ? (from * pll.multiply) / pll.inputDivide : from;
      expect(vco / (pll?.outputDivide ?? 1) / divide).toBeCloseTo(made, 9);
      expect(made / MHz).toBeLessThan(1 + 1e-9);
      expect(made / MHz).toBeGreaterThan(0.96);
      if (pll)
        expect([vco >= least, vco <= most, from / pll.inputDivide >= 10]).not.toContain(false);
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
  },
);
