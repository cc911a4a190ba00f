// Whatever is typed into an editor is kept, valid or not.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, expect, showPane, test } from '../support/app';
import { listed, programText, standing, typeProgram } from '../support/by-hand-page';
import {
  choose,
  formulaText,
  notice,
  otherDrafts,
  status,
  storedPieces,
  undo,
} from '../support/edit-page';
import { ONLY_SLOW } from '../support/slow';

const PRIME = '#/edit?design=laue-huss&curve=toy-p';
const BINARY = '#/edit?design=pontow-4&curve=toy-2m';

const entry = (page: Page, name: string) => page.getByRole('textbox', { name });

async function reopen(page: Page, name: string): Promise<void> {
  await page.goto('#/gallery');
  await page.getByRole('button', { name: /^Show all/ }).click();
  await button(page, name).click();
}

test('a half-typed formula and curve outlast the tab, without the scalar', async ({
  page,
  context,
}) => {
  await page.goto(`${PRIME}&scalar=5b`);
  await page.getByRole('radio', { name: 'Add', exact: true }).click();
  await formulaText(page).fill('X3 = X1*');
  await showPane(page, 'Curve');
  await entry(page, 'The prime p').fill('2^12');
  await page.close();

  const next = await context.newPage();
  await next.goto(PRIME);
  await expect(formulaText(next)).toHaveText('X3 = X1*');
  await expect(next.getByTestId('refused')).toContainText('Your formula is refused');
  await showPane(next, 'Curve');
  await expect(entry(next, 'The prime p')).toHaveValue('2^12');
  const pieces = await storedPieces(next, 'draft');
  expect(pieces).toHaveLength(2);
  expect(JSON.stringify(pieces)).not.toContain('"scalar"');

  await button(next, 'Discard').click();
  await expect(entry(next, 'The prime p')).not.toHaveValue('2^12');
  await undo(next);
  await expect(entry(next, 'The prime p')).toHaveValue('2^12');
  await next.getByLabel('Curve', { exact: true }).and(next.locator('select')).selectOption('P-192');
  await otherDrafts(next).getByRole('button', { name: 'Open it' }).click();
  await expect(entry(next, 'The prime p')).toHaveValue('2^12');
});

test(
  'two tabs that type over one draft each keep their own',
  ONLY_SLOW,
  async ({ page, context }) => {
    await page.goto(PRIME);
    await formulaText(page).fill('first');
    const other = await context.newPage();
    await other.goto(PRIME);
    await expect(formulaText(other)).toHaveText('first');
    await formulaText(other).fill('second');
    await expect(notice(page)).toContainText('changed in another tab too');
    await formulaText(page).fill('first, and more');
    for (const [tab, text] of [
      [page, 'first, and more'],
      [other, 'second'],
    ] as const) {
      await tab.reload();
      await expect(formulaText(tab)).toHaveText(text);
    }
    expect(await storedPieces(page, 'draft')).toHaveLength(2);
  },
);

test('a typed curve outlasts a look at the other field, and an example', async ({ page }) => {
  await page.goto(`${PRIME}&tab=curve`);
  await choose(page, 'Start from…', 'One to work by hand');
  await entry(page, 'Base point y').fill('16');
  await expect(status(page)).toContainText('A valid curve, and in use');
  await entry(page, 'Coefficient b').fill('2 +');
  await page.getByRole('radio', { name: 'Binary field' }).click();
  await expect(entry(page, 'The irreducible polynomial')).toHaveValue('x^4 + x + 1');
  await page.getByRole('radio', { name: 'Prime field' }).click();
  await expect(entry(page, 'Coefficient b')).toHaveValue('2 +');

  await choose(page, 'Start from…', 'toy-p');
  await expect(status(page)).toContainText('A valid curve, and in use');
  await expect(notice(page)).toContainText('The form now holds toy-p');
  await undo(page);
  await expect(entry(page, 'Coefficient b')).toHaveValue('2 +');
  await expect(otherDrafts(page)).toHaveCount(0);
  await button(page, 'Discard').click();
  await expect(entry(page, 'Base point y')).toHaveValue('16');
});

test('a file that is opened over a typed formula offers Undo', async ({ page }) => {
  await page.goto(PRIME);
  await formulaText(page).fill('mine');
  const file = { name: 'theirs.op3', mimeType: 'text/plain', buffer: Buffer.from('theirs') };
  await page.getByTestId('formula-file').setInputFiles(file);
  await expect(formulaText(page)).toHaveText('theirs');
  await expect(otherDrafts(page)).toBeVisible();
  await undo(page);
  await expect(formulaText(page)).toHaveText('mine');
  expect(await storedPieces(page, 'draft')).toHaveLength(1);
});

test('a half-written program outlasts a change of the curve', async ({ page }) => {
  await page.goto(`${BINARY}&tab=program`);
  await typeProgram(page, 'mul(t, x');
  await page.locator('select#curve').selectOption('B-163');
  await expect(page).toHaveURL(/B-163/);
  await expect(programText(page)).toHaveText('mul(t, x');
  await expect(standing(page)).toContainText('1 error');
});

test('My work reopens each draft that version 2 stored, at its editor', async ({ page }) => {
  const stored = JSON.parse(readFileSync('tests/fixtures/work-draft-v2.json', 'utf8'));
  await page.addInitScript((items) => Object.assign(localStorage, items), stored);
  await reopen(page, 'My addition');
  await expect(formulaText(page)).toHaveText('X3 = X1*');
  await reopen(page, 'My curve');
  await expect(entry(page, 'The irreducible polynomial')).toHaveValue('x^5 +');
  await reopen(page, 'My machine');
  await expect(status(page)).toContainText('This machine is impossible');
  await reopen(page, 'My schedule');
  await expect(standing(page)).toContainText('2 broken rules');
  await reopen(page, 'My program');
  await expect(programText(page)).toHaveText('mul(t, x');
  await reopen(page, 'My board');
  await expect(entry(page, 'Clock pin')).toHaveValue('20');
});

test('starting a schedule afresh over a half-made one offers Undo', async ({ page }) => {
  await page.goto(`${BINARY}&tab=schedule`);
  await button(page, 'Empty').click();
  await expect(notice(page)).toHaveCount(0);
  await listed(page, 'xx').click();
  await expect(standing(page)).toContainText('13 to place');
  await button(page, 'Paper’s').click();
  await expect(standing(page)).toContainText('Valid');
  await undo(page);
  await expect(standing(page)).toContainText('13 to place');
  expect(await storedPieces(page, 'draft')).toHaveLength(1);
});

test('a draft that is left before its check is said not to be in use', async ({ page }) => {
  await page.goto(`${PRIME}&tab=curve`);
  await expect(status(page)).toBeVisible();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await entry(page, 'Base point y').fill('186');
  await page.getByRole('link', { name: 'Gallery' }).click();
  await page.clock.resume();
  await expect(notice(page)).toContainText('Your curve was still being checked');
  await page.goBack();
  await button(page, 'Use it').click();
  await expect(status(page)).toContainText('A valid curve, and in use');
});
