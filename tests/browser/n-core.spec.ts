import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  cursorOf,
  download,
  expect,
  expectCycles,
  explore,
  resultOf,
  showPane,
  test,
} from '../support/app';
import { expectAccessible } from '../support/axe';
import { ladderscopeJson, make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { commaSeparated, integers, randomVector } from '../support/vectors';
import { ONLY_SLOW } from '../support/slow';

const ID = 'puttmann-ncore';

test(
  'from the gallery, through each extension on a static host, to a ZIP that passes make sim',
  ONLY_SLOW,
  async ({ page, staticHost }) => {
    const vector = randomVector('B-233');
    const job = ['--scalar', vector.scalar, '--point', commaSeparated(vector.point)];
    await page.goto(staticHost.url);
    await page.getByTestId(`open-${ID}`).click();
    const datapath = page.getByRole('region', { name: 'Datapath' });
    await expect(datapath).toContainText('Execute');
    const sights = new Set<string | null>();
    await expect.poll(async () => sights.add(await datapath.textContent()).size).toBeGreaterThan(2);
    await button(page, 'Pause').click();
    await expect(button(page, 'No RTL')).toBeVisible();

    await page.getByText('More settings').click();
    await page.locator('#scalar').fill(vector.scalar);
    await page.locator('#point').fill(commaSeparated(vector.point));
    for (const ise of ['1', '2', '3']) {
      await page.locator('#parameter-ise').selectOption(ise);
      await expectCycles(
        page,
        ladderscopeJson('run', ID, '--set', `ise=${ise}`, '--engine', 'lockstep', ...job).cycles,
      );
      expect(integers(await resultOf(page))).toEqual(integers(vector.result));
      await button(page, 'RTL agrees').click({ timeout: 60_000 });
      await expect(page.getByTestId('rtl-report')).toContainText(/on all [\d,]{6,} uses/);
      await button(page, 'Close').click();
    }

    await page.getByRole('link', { name: 'Export' }).click();
    await expect(page.getByRole('region', { name: 'Generated files' })).toContainText(
      'module ls_parallel_mulgf2',
    );
    await page.getByRole('checkbox', { name: 'Include the scalar' }).check();
    const zip = await download(page, 'Download ZIP');
    await withFiles(unzipSync(zip), async (folder) => {
      ladderscopeJson(
        'export',
        ID,
        '--set',
        'ise=3',
        ...job,
        '--out',
        join(folder, 'exported.zip'),
      );
      expect(zip.equals(readFileSync(join(folder, 'exported.zip')))).toBe(true);
      expect(await make(folder, 'sim')).toMatchObject({
        status: 0,
        output: expect.stringContaining('PASS: 1000 vectors'),
      });
    });
  },
);

test('the step is not called optimal', async ({ page }) => {
  await explore(page, `design=${ID}&curve=toy-2m&pane=formula`);
  await expect(page.getByTestId('pane-heading')).toContainText(/cycles, bound/);
});

test('the assembly, the pipeline and the mix keep to the cursor', ONLY_SLOW, async ({ page }) => {
  await explore(page, `design=${ID}&set.ise=2`);
  await showPane(page, 'Assembly');
  const current = page.locator('[aria-current=step]');
  await expect(current).toContainText('P = Xa · Zd');

  // Three loads of two cycles each come before the call, and two bubbles behind it.
  const start = await cursorOf(page);
  await page.getByRole('button', { name: 'call multiply' }).first().click();
  expect(await cursorOf(page)).toBe(start + 6);
  const datapath = page.getByRole('region', { name: 'Datapath' });
  await expect(datapath).toContainText('thrown away');
  await page.keyboard.press('.');
  await expect(datapath).toContainText('bubble');
  await page.getByRole('button', { name: 'mulgf2' }).first().click();
  await expect(current).toContainText('mulgf2');
  await expect(datapath).toContainText('cycle 1 of 34');
  await expectAccessible(page);

  // A step has six products, each of 27 products of words.
  await showPane(page, 'Mix');
  await page.getByLabel('Totals over').selectOption('block');
  await expect(page.getByRole('row', { name: /^mulgf2/ })).toContainText(`${6 * 27}`);
  await expectAccessible(page);
});
