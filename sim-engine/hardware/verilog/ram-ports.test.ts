import { expect, it } from 'vitest';
import { resolve } from '../../designs/config/resolve';
import { needsTrueDualPorts } from './ram-ports';
import { rtlFiles } from './rtl-files';

it.each([
  ['pontow-4', {}, false],
  ['pontow-4', { multipliers: 2, schedule: 'best' }, false],
  ['laue-huss', { memory: 'central' }, false],
  ['pontow-2', {}, false],
  ['saqib', {}, false],
  ['laue-huss', { multipliers: 1 }, true],
  ['laue-huss', { memory: 'central', issue: 'simd' }, true],
  ['pontow-3', {}, true],
  ['sasdrich-single', {}, true],
])('says of %s %o what its Verilog bears out', (design, parameters, needs) => {
  const { machine } = resolve({ design, parameters });
  expect(needsTrueDualPorts(machine)).toBe(needs);
  expect('ls_ram.v' in rtlFiles(machine)).toBe(needs);
});
