import { expect, it } from 'vitest';
import { SLOW } from '../support/slow';
import { injectFaults } from './inject';

const inject = (confirm: string) =>
  injectFaults({ design: 'pipelined-prime', curve: 'secp160r1', parameters: { confirm } }, 25, 1);

it.runIf(SLOW)(
  'the result’s check refuses what a fault in the arithmetic would let out',
  async () => {
    const [without, checked] = [await inject('off'), await inject('on')];
    expect(without.tally['arithmetic units']['off the curve']).toBeGreaterThan(5);
    expect(checked.tally['arithmetic units']['off the curve']).toBe(0);
    expect(checked.tally['arithmetic units'].refused).toBeGreaterThan(5);
    // Another scalar gives another point of the curve.
    expect(checked.tally['scalar shifter']['on the curve']).toBeGreaterThan(0);
    expect(await inject('on')).toEqual(checked);
  },
);
