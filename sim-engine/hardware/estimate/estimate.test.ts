import { describe, expect, it } from 'vitest';
import type { Choice } from '../../designs/config/configuration';
import { resolve } from '../../designs/config/resolve';
import { RESOURCES } from '../../model/fpga';
import { estimateOf, type Estimate } from './estimate';
import { fitted, heldOut } from './synthesised.json';

const estimate = (choice: Choice) => estimateOf(resolve(choice)) as Estimate;
const megahertz = (design: string, parameters = {}, curve?: string) =>
  estimate({ design, curve, parameters }).MHz;

describe('against synthesis', () => {
  it('is judged on configurations that it was not fitted on', () => {
    const seen = fitted.map(({ choice }) => choice);
    for (const { choice } of heldOut) expect(seen).not.toContainEqual(choice);
    expect(heldOut.length).toBeGreaterThan(10);
  });

  it.each(heldOut)('is within 15 % for $choice', (run) => {
    const { resources, MHz } = estimate(run.choice);
    for (const name of RESOURCES)
      expect(Math.abs(resources[name] - run[name]), name).toBeLessThanOrEqual(0.15 * run[name]);
    expect(Math.abs(1000 / MHz - run.ns), 'period').toBeLessThanOrEqual(0.15 * run.ns);
  });
});

it('slows the clock for a wider digit, a wider word and a longer chain', () => {
  expect(megahertz('pontow-2', { digit: 64 })).toBeLessThan(megahertz('pontow-2', { digit: 4 }));
  expect(megahertz('laue-huss', { word: 32 })).toBeLessThan(megahertz('laue-huss', { word: 16 }));
  expect(megahertz('saqib', {}, 'B-233')).toBeLessThan(megahertz('puttmann-accelerator'));
  const { machine } = resolve({ design: 'saqib' });
  const before = (estimateOf({ machine }) as Estimate).MHz;
  const deeper = structuredClone(machine);
  deeper.units.find(({ id }) => id === 'cascade')!.rtl.parameters.DEPTHS = [20, 5, 2, 1];
  expect((estimateOf({ machine: deeper }) as Estimate).MHz).toBeLessThan(before);
});

it('gives no estimate for software', () => {
  expect(estimate({ design: 'pontow-1' })).toMatch(/^No estimate/);
});

it('gives no estimate for a module that it does not know', () => {
  const machine = structuredClone(resolve({ design: 'pontow-4' }).machine);
  machine.units[0].rtl.module = 'ls_novelty';
  expect(estimateOf({ machine })).toBe('No estimate: ls_novelty has not been calibrated.');
});
