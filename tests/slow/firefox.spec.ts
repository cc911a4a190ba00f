// The app in the system's Firefox. Its driver cannot fill a React field or report a download, so
// these tests type key by key and look in the download folder.
import type { Locator, Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { button, cursorOf, expect, expectCycles, explore, resultOf, test } from '../support/app';
import { FIREFOX } from '../support/browser.js';
import { ladderscopeJson, make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { editor, output, run } from '../support/python-screen';
import { openSynthesis, total, untilDone } from '../support/synthesis';
import { commaSeparated, integers, randomVector } from '../support/vectors';
import { VIEWS, visit } from '../support/views';

const DOWNLOADS = resolve(`test-results/firefox-downloads-${process.pid}`);

test.use({ ...FIREFOX, launchOptions: { ...FIREFOX.launchOptions, downloadsPath: DOWNLOADS } });

async function type(field: Locator, text: string): Promise<void> {
  await field.press('ControlOrMeta+a');
  await field.pressSequentially(text);
}

async function download(page: Page, label: string): Promise<Buffer> {
  rmSync(DOWNLOADS, { recursive: true, force: true });
  mkdirSync(DOWNLOADS, { recursive: true });
  await button(page, label).click();
  // While Firefox writes, there is an empty file and a partial one.
  const files = () => readdirSync(DOWNLOADS).map((name) => readFileSync(join(DOWNLOADS, name)));
  await expect.poll(() => files().map(({ length }) => length > 0)).toEqual([true]);
  return files()[0];
}

for (const [name, view] of Object.entries(VIEWS)) {
  test(`${name} opens, and is no wider than the window`, async ({ page }) => {
    await visit(page, view);
    await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      1280,
    );
  });
}

test('a design plays, takes a vector, agrees with its RTL, and its ZIP passes make sim', async ({
  page,
}) => {
  const { scalar, point, result } = randomVector('pontow-167');
  const job = [
    'pontow-4',
    '--set',
    'digit=8',
    '--scalar',
    scalar,
    '--point',
    commaSeparated(point),
  ];
  await page.goto('');
  await page.getByTestId('open-pontow-4').click();
  const start = await cursorOf(page);
  await expect.poll(() => cursorOf(page)).toBeGreaterThan(start);
  await button(page, 'Pause').click();
  await page.getByText('More settings').click();
  await type(page.locator('#parameter-digit'), '8');
  await type(page.locator('#scalar'), scalar);
  await type(page.locator('#point'), commaSeparated(point));
  await expectCycles(page, ladderscopeJson('run', ...job).cycles);
  expect(integers(await resultOf(page))).toEqual(integers(result));
  await button(page, 'Check RTL').click();
  await expect(button(page, 'RTL agrees')).toBeVisible({ timeout: 200_000 });

  await page.getByRole('link', { name: 'Export' }).click();
  await page.getByRole('checkbox', { name: 'Include the scalar' }).check();
  const zip = await download(page, 'Download ZIP');
  await withFiles(unzipSync(zip), async (folder) => {
    ladderscopeJson('export', ...job, '--out', join(folder, 'exported.zip'));
    expect(zip.equals(readFileSync(join(folder, 'exported.zip')))).toBe(true);
    expect((await make(folder, 'sim')).status).toBe(0);
  });
});

test('the wheel zooms, the keys step, and the timeline saves as SVG and PNG', async ({ page }) => {
  await explore(page, 'design=laue-huss');
  const start = await cursorOf(page);
  await page.keyboard.press('Shift+ArrowRight');
  await expect.poll(() => cursorOf(page)).toBeGreaterThan(start);
  await expect(page).toHaveURL(/zoom=/);
  const width = () => Number(page.url().match(/zoom=(\d+)/)![1]);
  const before = width();
  await page.locator('[data-testid=lanes] canvas').first().hover();
  await page.mouse.wheel(0, -400);
  await expect.poll(width).toBeLessThan(before);

  await button(page, 'Save the timeline or its trace').click();
  expect(String(await download(page, 'SVG'))).toContain('Multiplier 2');
  expect((await download(page, 'PNG')).toString('latin1', 1, 4)).toBe('PNG');
});

test('Python runs in its sandbox', async ({ page }) => {
  await page.goto('#/python');
  await type(editor(page), 'import ladderscope; print(6 * 7)');
  await run(page);
  await expect(output(page)).toContainText('42');
});

test('a bitstream is built in the page', async ({ page }) => {
  await explore(page, 'design=pontow-4&curve=toy-2m');
  await openSynthesis(page, 'hx8k');
  await button(page, 'Build bitstream').click();
  await untilDone(page);
  expect(await total(page, 'Fmax')).toBeGreaterThan(25);
});

test('after one visit it works without the host', async ({ page, staticHost }) => {
  await page.goto(staticHost.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  staticHost.stop();
  await page.reload();
  await page.getByTestId('open-saqib').click();
  await expect(button(page, 'RTL agrees')).toBeVisible();
});
