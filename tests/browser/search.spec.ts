import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { button, download, expect, resultOf, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { storeFixture, workRows } from '../support/work';
import { COLOUR_SCHEMES, ONLY_SLOW } from '../support/slow';

const SAVED = readFileSync('tests/fixtures/search-link-v1.txt', 'utf8').trim();

const status = (page: Page) => page.getByRole('status');
const table = (page: Page) => page.getByRole('table', { name: 'Shortest schedules' });
const stepOf = async (page: Page) =>
  Number(await page.getByRole('progressbar').getAttribute('value'));

test(
  'a search stops, continues, and comes to the same after a reload',
  ONLY_SLOW,
  async ({ page }) => {
    await page.goto('#/compare/search?v=1&steps=200000');
    await expect(page.getByTestId('found')).toBeVisible();
    await button(page, 'Stop').click();
    await expect(status(page)).toHaveText('Stopped');
    const stoppedAt = await stepOf(page);
    expect(stoppedAt).toBeLessThan(200000);
    await page.getByRole('button', { name: /^Genetic, 1 multiplier:/ }).click();
    await expect(page.getByRole('heading', { name: 'Convergence on 1 multiplier' })).toBeVisible();
    expect(await stepOf(page)).toBe(stoppedAt);

    await button(page, 'Continue').click();
    await expect.poll(() => stepOf(page)).toBeGreaterThan(stoppedAt);

    await page.getByLabel('Steps', { exact: true }).fill('300');
    await expect(status(page)).toHaveText('Finished');
    const found = await table(page).textContent();
    await page.reload();
    await expect(status(page)).toHaveText('Finished');
    await expect(table(page)).toHaveText(found!);
    await expect(page.getByRole('heading', { name: 'Convergence on 1 multiplier' })).toBeVisible();
  },
);

test('a saved link’s schedule opens in Explore and is right; Back returns', async ({ page }) => {
  await page.goto(`#/compare/search?${SAVED}`);
  await expect(status(page)).toHaveText('Finished');
  await expect(page.getByRole('button', { pressed: true })).toHaveAccessibleName(
    /^Genetic, 3 multipliers/,
  );
  const found = await page.getByTestId('found').textContent();
  const open = page.getByRole('link', { name: 'Open in Explore' });
  const packed = new URLSearchParams((await open.getAttribute('href'))!).get('schedules')!;
  const { blocks } = JSON.parse(inflateRawSync(Buffer.from(packed, 'base64url')).toString());

  await open.click();
  // The page offers "Right result" only once the point agrees with its reference.
  expect(Object.keys(await resultOf(page))).toHaveLength(2);
  const running = JSON.parse((await download(page, 'Save')).toString());
  expect(running.parameters.multipliers).toBe(3);
  expect(running.schedules.blocks.step).toEqual(blocks.step);
  await page.goBack();
  await expect(page.getByTestId('found')).toHaveText(found!);
});

test(
  'edits go into the address, and what cannot be searched is explained',
  ONLY_SLOW,
  async ({ page }) => {
    await page.goto('#/compare/search?v=1&design=saqib');
    await expect(page.getByRole('alert')).toContainText('issues freely');
    await page.getByLabel('Steps', { exact: true }).fill('5');
    await expect(page.getByText('Steps must be a whole number')).toBeVisible();
    await page.getByLabel('Steps', { exact: true }).fill('200');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await page.getByLabel('Design').selectOption('sasdrich-single');
    await expect(page).toHaveURL(/#\/compare\/search\?v=1&design=sasdrich-single.*steps=200/);
    await expect(status(page)).toHaveText('Finished');
    await expect(table(page).getByRole('rowheader')).toHaveText(['1']);
    await page.goBack();
    await expect(table(page).getByRole('rowheader')).toHaveText(['1', '2', '3', '4', '5']);
  },
);

/** Fails if the search is run, and not merely reopened. */
async function expectReopened(page: Page, found: string | RegExp): Promise<void> {
  await expect(status(page)).toHaveText(/Searching|Finished/);
  expect(await status(page).textContent()).toBe('Finished');
  await expect(table(page)).toHaveText(found);
}

test('a finished search outlasts its tab, a reload and the window', async ({ page, context }) => {
  const first = await context.newPage();
  await first.goto('#/compare/search?v=1&curve=toy-p&steps=200&most=2');
  for (const seed of ['7', '8']) await first.getByLabel('Seed', { exact: true }).fill(seed);
  await expect(status(first)).toHaveText('Finished');
  const found = (await table(first).textContent())!;
  await first.getByRole('link', { name: 'Side by side' }).click();
  await first.getByRole('link', { name: 'Search' }).click();
  await expectReopened(first, found);
  await first.reload();
  await expectReopened(first, found);
  await first.close();
  await page.goto('#/compare/search');
  await expectReopened(page, found);
  await expect(page).toHaveURL(/seed=8/);
  await page.getByRole('link', { name: 'Gallery' }).click();
  await expect(workRows(page)).toHaveText([/seed 8/]);
});

test('a search that version 2 stored opens with what it found', async ({ page }) => {
  await storeFixture(page, 'search');
  await button(page, 'Lab 5').click();
  await expectReopened(page, /Genetic/);
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('7');
  await expect(page.getByTestId('found')).toBeVisible();
});

for (const colorScheme of COLOUR_SCHEMES) {
  test(`axe finds nothing in the search: ${colorScheme}`, ONLY_SLOW, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.goto('#/compare/search?v=1&steps=500');
    await expect(status(page)).toHaveText('Finished');
    await expectAccessible(page);
  });
}
