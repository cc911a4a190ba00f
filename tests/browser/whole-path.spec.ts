import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, cursorOf, download, expect, expectCycles, resultOf, test } from '../support/app';
import { ladderscopeJson, make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { SLOW, ONLY_SLOW } from '../support/slow';
import { commaSeparated, integers, randomVector } from '../support/vectors';

const PATHS = [
  ...ladderscopeJson('list')
    .designs.filter(({ hardware }) => hardware)
    .map(({ id, defaultCurve }) => ({
      id,
      curve: defaultCurve,
      other: false,
    })),
  { id: 'pontow-4', curve: 'pontow-hec81', other: true },
];

for (const { id, curve, other } of PATHS) {
  // Icarus takes minutes over them all. tests/rtl/bundle.test.ts runs smaller bundles.
  const end = SLOW ? 'a ZIP that passes make sim' : 'the command line’s ZIP';
  const details = id === 'pipelined-prime' ? {} : ONLY_SLOW;
  test(`${id} on ${curve}: from the gallery to ${end}`, details, async ({ page }) => {
    const vector = randomVector(curve);
    const job = [
      '--curve',
      curve,
      '--scalar',
      vector.scalar,
      '--point',
      commaSeparated(vector.point),
    ];
    const { cycles, stream } = ladderscopeJson('run', id, ...job);

    await test.step('it opens playing, and the cursor and the datapath move', async () => {
      await page.goto('');
      await page.getByTestId(`open-${id}`).click();
      if (id === 'sasdrich-multi') {
        await page.getByRole('radio', { name: 'Core' }).check();
        await button(page, 'Play').click();
      }
      const start = await cursorOf(page);
      await expect.poll(() => cursorOf(page)).toBeGreaterThan(start);
      const [words, units] = [new Set<string>(), new Set<string>()];
      const sights = async () => {
        words.add(await page.getByTestId('words').innerHTML()).delete('');
        units.add((await page.getByTestId('unit').allTextContents()).join());
        return Math.min(words.size, units.size);
      };
      await expect.poll(sights, { intervals: [50] }).toBeGreaterThanOrEqual(3);
      await button(page, 'Pause').click();
    });

    await test.step('a full-size vector gives its result, and the RTL agrees', async () => {
      await page.getByText('More settings').click();
      if (other) await page.locator('#curve').selectOption(curve);
      if (curve === 'curve25519') await page.getByRole('radio', { name: 'Integer' }).check();
      await page.locator('#scalar').fill(vector.scalar);
      await page.locator('#point').fill(commaSeparated(vector.point));
      expect(integers(await resultOf(page))).toEqual(integers(vector.result));
      await expectCycles(page, cycles);
      if (other) await button(page, 'Check RTL').click();
      await button(page, 'RTL agrees').click({ timeout: 120_000 });
      await expect(page.getByTestId('rtl-report')).toContainText(
        `in all ${(stream?.cycles ?? cycles).toLocaleString('en-US')} cycles`,
      );
      await button(page, 'Close').click();
    });

    await page.getByRole('link', { name: 'Export' }).click();
    await expect(page.getByRole('region', { name: 'Generated files' })).toContainText(
      'module ladderscope_',
    );
    await page.getByRole('checkbox', { name: 'Include the scalar' }).check();
    const zip = await download(page, 'Download ZIP');
    await page.close();

    await withFiles(unzipSync(zip), async (folder) => {
      ladderscopeJson('export', id, ...job, '--out', join(folder, 'exported.zip'));
      const exported = ladderscopeJson('run', join(folder, 'ladderscope.json'));
      expect(zip.equals(readFileSync(join(folder, 'exported.zip')))).toBe(true);
      if (!SLOW) return;
      const { status, output } = await make(folder, 'sim');
      expect(output).toContain(`vector 0: right point, ${exported.cycles} cycles`);
      expect(status, output).toBe(0);
    });
  });
}
