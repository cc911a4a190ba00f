import { describe, expect, it } from 'vitest';
import { MEASURES } from '../../sim-engine/studies/leakage/settings';
import { tryDefences } from '../../sim-engine/studies/leakage/trial';
import { attack, bench, read } from '../support/attacks';
import { core } from '../support/simulator';

const LADDER = 'algorithm=atomic-ladder';
const TOYS = [
  `laue-huss curve=toy-p ${LADDER}`,
  `pontow-4 curve=toy-2m ${LADDER}`,
  'saqib curve=toy-2m',
];

describe('reading a trace', () => {
  it.each(['pontow-1', 'pontow-4', 'laue-huss', 'puttmann-accelerator'])(
    'gives the whole key of double-and-add on %s',
    (design) => {
      expect(read(`${design} algorithm=binary`).share).toBe(1);
    },
  );

  it('gets most of the key of a randomised ladder from its addresses, and only from those', () => {
    expect(read('saqib randomise=on', { addresses: true }, 50).share).toBeGreaterThan(0.8);
    expect(read('saqib randomise=on', {}, 50).share).toBeLessThan(0.61);
  });
});

describe('the correlation attack', () => {
  describe.each(MEASURES)('by %s', (measure) => {
    it.each(TOYS)('breaks %s', (setup) => {
      const { key, guesses, verdicts } = attack(setup, 80, 8, { measure });
      expect(guesses).toEqual(key);
      expect(new Set(verdicts)).toEqual(new Set(['clear']));
    });
  });

  it.each([0n, 1n, 0x15n, 0x7fn])('finds the key %i', (scalar) => {
    const { guesses } = attack('saqib curve=toy-2m', 60, 8, {}, scalar);
    expect(BigInt(`0b${guesses.join('')}`)).toBe(scalar);
  });

  it('breaks X25519 at full size, and knows the bit that clamping sets', () => {
    const { key, guesses, verdicts } = attack('sasdrich-single', 30, 4);
    expect([guesses, verdicts]).toEqual([key, ['fixed', 'clear', 'clear', 'clear']]);
  });

  it.each(TOYS)('finds nothing in %s once it is randomised, even without noise', (setup) => {
    const { verdicts } = attack(`${setup} randomise=on`, 200, 8, { noise: 0 });
    expect(new Set(verdicts)).toEqual(new Set(['unclear']));
  });

  it('recovers all 191 bits of a key', () => {
    const { key, guesses } = attack('saqib', 24, 191);
    expect([guesses.length, guesses]).toEqual([191, key]);
  });
});

it('each defence of our own core stops its own attack, and no other', () => {
  const { processor, model } = bench('pipelined-prime');
  const trials = [...tryDefences(core, processor.configuration, model)].at(-1)!;
  const through = trials.map(({ label, correlate, read, faults }) => [
    label,
    ...[correlate, read, faults].map((attempt) => (attempt as { succeeds: boolean }).succeeds),
  ]);
  expect(through).toEqual([
    ['No defence', true, true, true],
    ['Randomised', false, true, true],
    ['Blinded', false, false, true],
    ['Result check', true, true, false],
    ['All together', false, false, true],
  ]);
});
