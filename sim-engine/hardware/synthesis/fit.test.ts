import { expect, it } from 'vitest';
import { findBoard } from '../board/boards';
import { findPart } from '../board/parts';
import type { Configuration } from '../../designs/config/configuration';
import { buildProcessor } from '../../designs/config/processor';
import { checkCounts } from './capacity';
import { checkFit } from './fit';

const fit = (configuration: Configuration, part: string) =>
  checkFit(buildProcessor(configuration), findPart(part));
const HX8K = 'iCE40HX8K-CT256';

it('lets the smallest digit of pontow-4 onto the HX8K, and not onto the HX1K', () => {
  const small = { design: 'pontow-4', parameters: { digit: 4 } };
  expect(fit(small, HX8K)).toMatchObject({ verdict: 'fits', shortfalls: [] });
  expect(fit(small, HX8K).summary).toMatch(/of 7,680 LUTs and \d+ of 32 block RAMs \(estimated\)/);
  expect(fit(small, 'iCE40HX1K-TQ144').verdict).not.toBe('fits');
});

it('says what is short, and by how much', () => {
  const wide = fit(
    { design: 'pontow-4', curve: 'B-283', parameters: { digit: 32 } },
    'iCE40HX1K-TQ144',
  );
  expect(wide.verdict).toBe('short');
  // 283 bits in blocks that are 16 bits wide.
  expect(wide.summary).toMatch(/needs 2\d block RAMs \(estimated\) and the chip has 16: \d+ short/);
  expect(wide.summary).toMatch(/LUTs \(estimated\) and the chip has 1,280: about [\d,]+ short/);

  const cores = fit({ design: 'sasdrich-multi' }, 'xc7a35tcpg236-1');
  expect(cores.shortfalls).toContainEqual(expect.stringMatching(/DSPs .* has 90:/));
  expect(fit({ design: 'sasdrich-single' }, 'xc7a35tcpg236-1').verdict).toBe('fits');
});

it('counts two of an ECP5’s DSP blocks for a digit of 24 bits, as nextpnr does', () => {
  const small = 'LFE5U-25F-6BG381C';
  expect(fit({ design: 'pipelined-prime' }, small).shortfalls).toEqual([
    'It needs 30 DSPs (estimated) and the chip has 28: 2 short.',
  ]);
  expect(fit({ design: 'pipelined-prime', parameters: { digit: 17 } }, small).verdict).not.toBe(
    'short',
  );
});

it('knows that an iCE40 has neither dual-port RAM nor LUT RAM', () => {
  expect(fit({ design: 'sasdrich-single' }, HX8K).shortfalls).toEqual([
    expect.stringContaining('no true dual-port RAM'),
  ]);
  expect(fit({ design: 'saqib' }, HX8K).summary).toMatch(/flip-flops .* has 7,680:/);
  expect(fit({ design: 'saqib', curve: 'toy-2m' }, HX8K).verdict).toBe('fits');
});

it('counts the ports against the pins where there is a part and no board', () => {
  const part = 'iCE40UP5K-SG48';
  const toy = { design: 'pontow-4', curve: 'toy-2m' };
  expect(fit({ ...toy, target: { part, bus: 'apb' } }, part)).toMatchObject({
    verdict: 'doubtful',
    shortfalls: [expect.stringMatching(/apb interface has \d+ signals .* only 48 pins/)],
  });
  expect(fit({ ...toy, target: { part, bus: 'uart' } }, part).verdict).toBe('fits');
});

it('does not guess at a chip whose size it does not know', () => {
  expect(fit({ design: 'sasdrich-single' }, 'xc7vx485tffg1761-2').verdict).toBe('doubtful');
});

it('holds synthesised counts to the chip exactly', () => {
  const { part } = findBoard('hx8k');
  const full = { luts: 7680, flipFlops: 7680, dsps: 0, brams: 32 };
  expect(checkCounts(full, part)).toBeUndefined();
  expect(checkCounts({ ...full, brams: 33 }, part)?.shortfalls).toEqual([
    'It needs 33 block RAMs (synthesised) and the chip has 32: 1 short.',
  ]);
});
