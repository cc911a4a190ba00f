// Runs that take Yosys long are in tests/slow/synth.test.ts.
import { expect, it } from 'vitest';
import { ladderscope } from '../support/command-line.js';

it.each([
  ['sasdrich-single --board hx8k', /does not fit the iCE40HX8K.*no true dual-port RAM/],
  ['pontow-4 --board hx8k --family ecp5', /family ice40, not ecp5/],
  ['pontow-4 --clock 50', /--clock changes nothing/],
  ['pontow-4 --board ulx3s-85 --pin led=C2', /--pin changes nothing/],
  ['pontow-4 --bitstream core.bin', /--bitstream needs --board/],
  ['pontow-4 --board ulx3s-85 --bitstream core.bit', /"make bitstream".*nextpnr-ecp5/],
  ['pontow-4 --board hx8k --bitstream tests', /tests is a folder/],
])('synth %s is refused before any tool is loaded', (words, message) => {
  const { status, stdout, stderr } = ladderscope('synth', ...words.split(' '), '--verbose');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});
