// What version 1 wrote must open whole in every release. The fixtures are never written again, and
// their cycle counts are those of the day that they were saved.
import { readFileSync } from 'node:fs';
import { cursorOf, download, expect, expectCycles, openFile, resultOf, test } from '../support/app';
import { integers, vectorsOf } from '../support/vectors';

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`);
const savedResult = (curve: string) =>
  integers(vectorsOf(curve).cases.find(({ name }) => name === 'random-3')!.result);

test('a version 1 configuration', async ({ page }) => {
  const file = fixture('configuration-v1.json');
  await page.goto('');
  await openFile(page, 'old.json', file);
  // Version 1 had no check of the input, which is the second term here and below.
  await expectCycles(page, 1_461_508 + 3063);
  expect(integers(await resultOf(page))).toEqual(savedResult('P-192'));
  const [before, after] = [file, await download(page, 'Save')].map((each) =>
    JSON.parse(String(each)),
  );
  expect(after).toMatchObject({ ...before, version: expect.any(Number) });
});

test('a version 1 link', async ({ page }) => {
  await page.goto(String(fixture('link-v1.txt')).trim());
  await expectCycles(page, 37_247 + 66);
  expect(await cursorOf(page)).toBe(789 + 66);
  await expect(page.locator('[data-testid=summary]')).toContainText('at 40 MHz');
  await expect(page.locator('[data-testid=unit][data-selected]')).toContainText('yy = Y²');
  await expect(page.getByRole('tabpanel', { name: 'Usage' })).toContainText(
    'Measured range301 cycles',
  );
  expect(integers(await resultOf(page))).toEqual(savedResult('B-163'));
});

test('version 1 browser storage', async ({ page }) => {
  const stored = JSON.parse(String(fixture('storage-v1.json')));
  await page.goto('');
  await page.evaluate((saved) => {
    Object.assign(localStorage, saved.localStorage);
    history.replaceState(saved.historyState, '', '#/explore?design=pontow-4&curve=B-163');
  }, stored);
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('#scalar')).toHaveValue(stored.historyState.scalar);
});

test('a version 1 open lesson', async ({ page }) => {
  const stored = JSON.parse(String(fixture('open-lesson-v1.json')));
  await page.addInitScript((entries) => Object.assign(sessionStorage, entries), stored);
  await page.goto('#/explore?design=pontow-4&curve=toy-2m');
  await expect(page.getByRole('img', { name: 'Step 1 of 6' })).toBeVisible();
});
