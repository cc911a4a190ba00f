// The parts of the manual that commands write: that they are current, and how they are written.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from 'prettier';
import { describe, expect, it, vi } from 'vitest';
import { benchmarkSection } from '../../.scripts/docs/benchmarks.js';
import { QUICK_SECTIONS, SLOW_SECTIONS } from '../../.scripts/docs/computed';
import { readSection, table, tidy, writeSection } from '../../.scripts/docs/sections.js';
import { areaSection, clockSection, fmaxIn } from '../../.scripts/docs/synthesis.js';
import { withFiles } from '../support/files';
import { ifSlow } from '../support/slow';

it.each([...Object.entries(QUICK_SECTIONS), ...ifSlow(...Object.entries(SLOW_SECTIONS))])(
  'the manual’s section "%s" is current',
  async (name, compute) => {
    expect(readSection(name), `Run: npm run docs -- ${name}`).toBe(await tidy(compute()));
  },
);

describe('writing a section', () => {
  const marked = (name: string) =>
    `<!-- begin ${name}: written by make -->\n\nOld.\n\n<!-- end ${name} -->\n`;
  const PAGE = `# Title\n\n${marked('a')}\nBetween.\n\n${marked('a-b')}`;

  it('replaces that section alone, and leaves the page as Prettier wants it', () =>
    withFiles({ 'page.md': PAGE }, async (folder) => {
      vi.spyOn(console, 'log').mockImplementation(() => {});
      const pages = [join(folder, 'page.md')];
      await writeSection('a', table(['what', 'cost:'], [['x|y', '$& 12']]), pages);
      const written = '| what |  cost |\n| ---- | ----: |\n| x\\|y | $& 12 |';
      const text = readFileSync(pages[0], 'utf8');
      expect(text).toBe(PAGE.replace('Old.', () => written));
      expect(await check(text, { parser: 'markdown' })).toBe(true);
    }));

  it('fails where no page has it, or two have', () =>
    withFiles({ 'one.md': PAGE, 'two.md': PAGE }, async (folder) => {
      const pages = ['one.md', 'two.md'].map((name) => join(folder, name));
      await expect(writeSection('c', '', pages)).rejects.toThrow('is in 0');
      await expect(writeSection('a', '', pages)).rejects.toThrow('is in 2');
    }));
});

describe('a benchmark’s section', () => {
  it('names the machine, and has what missed its budget in bold', () => {
    const lines = [{ measure: 'a sweep', value: '12 s', budget: '10 s', holds: false }];
    expect(benchmarkSection(lines, ['saqib'], 'an abacus')).toContain(
      '| a sweep | **12 s** | 10 s |\n\nMeasured on an abacus.',
    );
  });

  it('has a row for each design, and says which of them a budget is for', () => {
    const lines = [
      { measure: 'saqib: 20 times', value: '1', budget: '2', holds: true },
      { measure: 'saqib: 7 changes', value: '3', budget: '4', holds: true },
      { measure: 'pontow-4: 20 times', value: '5', budget: '2', holds: false },
      { measure: 'pontow-4: 31 changes', value: '6' },
    ];
    expect(benchmarkSection(lines, ['pontow-4', 'saqib'], '').split('\n').slice(0, 5)).toEqual([
      '| design | 20 times | N changes |',
      '| --- | --- | --- |',
      '| `saqib` | 1 | 3 |',
      '| `pontow-4` | **5** | 6 |',
      '| budget | 2 | 4, on `saqib` |',
    ]);
  });
});

it('sets a synthesised area beside its paper’s', () => {
  const paper = { luts: 200, flipFlops: 30, brams: 1 };
  const area = { luts: 150, flipFlops: 20, dsps: 2, brams: 3, family: 'xc7', tool: 'Yosys 9' };
  expect(areaSection([{ name: 'saqib', area, paper }])).toContain(
    '| `saqib` | `xc7` | 150 / 200 | 0.75 | 20 / 30 | 2 / – | 3 / 1 |\n\nSynthesised by Yosys 9.',
  );
});

it('takes the slowest clock’s Fmax after routing, and names the tools', () => {
  const log = [
    "Info: Max frequency for clock 'clk_$glb_clk': 70.11 MHz (PASS at 25.00 MHz)",
    "Info: Max frequency for clock 'clk_$glb_clk': 80.64 MHz (PASS at 25.00 MHz)",
    "Info: Max frequency for clock          'osc': 300.00 MHz (PASS at 12.00 MHz)",
  ].join('\n');
  const requirements = readFileSync('tests/slow/requirements.txt', 'utf8');
  expect(clockSection([{ name: 'saqib', board: 'hx8k', MHz: fmaxIn(log) }], requirements)).toMatch(
    /\| 80\.6 MHz \|\n\n.* Yosys \d+\.\d+ and nextpnr \d+\.\d+\.$/,
  );
  expect(() => fmaxIn('')).toThrow('no frequency');
});
