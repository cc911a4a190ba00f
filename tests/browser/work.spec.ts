import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, download, expect, expectCycles, explore, openFile, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { ladderscopeJson } from '../support/command-line.js';
import { ONLY_SLOW } from '../support/slow';

const TOY = 'design=pontow-4&curve=toy-2m';
const FORMULA = 'edit?design=laue-huss&curve=toy-p&set.algorithm=binary';

const digit = (page: Page) => page.locator('#parameter-digit');
const rows = (page: Page) => page.getByRole('region', { name: 'My work' }).getByRole('listitem');
const press = (row: ReturnType<typeof rows>, name: string) =>
  row.getByRole('button', { name, exact: true }).click();
const goTo = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const formula = (page: Page) => page.getByLabel('Formula text');

async function setDigit(page: Page, value: string): Promise<void> {
  await digit(page).fill(value);
  await expect(page).toHaveURL(new RegExp(`digit=${value}`));
}

async function writeFormula(page: Page): Promise<void> {
  await page.goto(`#/${FORMULA}`);
  await formula(page).press('ControlOrMeta+Home');
  await page.keyboard.insertText('# mine\n');
  await expect(page).toHaveURL(/own=/);
}

test('a changed design outlasts its tab, and can be named, copied, deleted and brought back', async ({
  page,
  context,
}) => {
  const first = await context.newPage();
  await explore(first, TOY);
  await first.locator('#scalar').fill('5b');
  await setDigit(first, '2');
  await setDigit(first, '3');
  await first.close();

  await page.goto('');
  await expect(rows(page)).toHaveText([/digit 3/]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/scalar\\":\\"/);
  await press(rows(page), 'Rename');
  await page.getByLabel('Name', { exact: true }).fill('<b>Lab 2</b>');
  await page.keyboard.press('Enter');
  await rows(page).getByRole('button', { name: 'Duplicate' }).dblclick();
  await expect(rows(page)).toHaveText([/<b>Lab 2<\/b> \(copy\)/, /<b>Lab 2/]);
  await expectAccessible(page);
  await rows(page).first().getByRole('button', { name: 'Delete' }).dblclick();
  await expect(rows(page)).toHaveCount(1);
  await button(page, 'Undo').click();

  await button(page, '<b>Lab 2</b>').click();
  await expect(digit(page)).toHaveValue('3');
  await expect(page.getByTestId('notice')).toContainText('scalar, which was left out');
  await page.reload();
  await setDigit(page, '4');
  await goTo(page, 'Gallery');
  await expect(rows(page)).toHaveText([/Lab 2<\/b>digit 4/, /\(copy\)digit 3/]);
});

test('two tabs that change one piece keep both changes', async ({ page, context }) => {
  await explore(page, TOY);
  await setDigit(page, '2');
  const other = await context.newPage();
  await other.goto('');
  await rows(other).getByTitle('Open').click();
  await setDigit(other, '3');
  await setDigit(page, '4');
  await expect(page.getByTestId('notice')).toContainText('changed in another tab');
  await goTo(other, 'Gallery');
  await expect(rows(other)).toHaveText([/digit 4/, /digit 3/]);
});

test('a formula outlasts a reload on another screen, and a lesson', async ({ page }) => {
  await writeFormula(page);
  await goTo(page, 'Python');
  await page.reload();
  await goTo(page, 'Edit');
  await expect(formula(page)).toContainText('# mine');

  await page.goto('#/lessons/by-hand');
  await expect(page.getByTestId('notice')).toContainText('kept in My work');
  await button(page, 'Undo').click();
  await expect(page).toHaveURL(/own=/);
});

test('an edit after Back leaves the later formula in My work', ONLY_SLOW, async ({ page }) => {
  await writeFormula(page);
  await page.goBack();
  await expect(page).not.toHaveURL(/own=/);
  await page.locator('#parameter-multipliers').fill('3');
  await goTo(page, 'Gallery');
  await expect(rows(page)).toHaveText([/multipliers 3/, /own doubling/]);
});

test('a design that version 2 stored opens whole', async ({ page }) => {
  const stored = JSON.parse(readFileSync('tests/fixtures/work-design-v2.json', 'utf8'));
  await page.addInitScript((entries) => Object.assign(localStorage, entries), stored);
  await page.goto('');
  await button(page, 'Lab 2').click();
  await expect(digit(page)).toHaveValue('3');
  await expect(page.locator('#point')).toHaveValue(/7b,\s*4f/);
});

test(
  'Back takes a piece along, and skips what was typed on the way to a refusal',
  ONLY_SLOW,
  async ({ page }) => {
    await explore(page, 'design=pontow-4');
    await setDigit(page, '3');
    await page.locator('#curve').focus();
    await page.locator('#parameter-multipliers').fill('2');
    await expect(page).toHaveURL(/multipliers=2/);
    await digit(page).selectText();
    await digit(page).pressSequentially('999', { delay: 900 });
    await expect(page).toHaveURL(/digit=3/);
    await page.goBack();
    await expect(page).toHaveURL(/digit=3.*multipliers=2/);
    await page.goBack();
    await expect(page).not.toHaveURL(/multipliers=2/);
    await goTo(page, 'Gallery');
    await expect(rows(page)).toHaveText([/digit 3(?!,)/]);
  },
);

test('a schedule from a file is marked as yours, and leaves only with Undo', async ({ page }) => {
  const { cycles } = ladderscopeJson('run', 'laue-huss', '--curve', 'toy-p');
  const schedule = page.locator('#parameter-schedule');
  await explore(page, 'design=laue-huss&curve=toy-p');
  const stock = await download(page, 'Save');
  const later = JSON.parse(String(stock));
  for (const row of later.schedules.blocks.double) row[2] += 1;
  await openFile(page, 'mine.json', Buffer.from(JSON.stringify(later)));
  await expect(schedule).toHaveValue('own');
  await schedule.selectOption('paper');
  await expectCycles(page, cycles);
  await expect(page.getByTestId('notice')).toContainText('your schedule stayed behind');
  await button(page, 'Undo').click();
  await expect(schedule).toHaveValue('own');

  await openFile(page, 'stock.json', stock);
  await expect(schedule).toHaveValue('paper');
  await goTo(page, 'Gallery');
  await expect(rows(page)).toHaveText([/toy-p/, /schedule/]);
});

test('a half-typed point outlasts hiding the settings', async ({ page }) => {
  await explore(page, TOY);
  await page.locator('#point').fill('03, 5');
  await button(page, 'Hide the settings').click();
  await expect(page.locator('#point')).toBeHidden();
  await button(page, 'Show the settings').click();
  await expect(page.locator('#point')).toHaveValue('03, 5');
});
