import { readFileSync } from 'node:fs';
import { button, expect, showPane, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { bar, brokenRules, programText, score, standing } from '../support/by-hand-page';

test('a broken rule is explained, kept through a reload, and mended into a run', async ({
  page,
}) => {
  await page.goto('#/edit?design=saqib&tab=schedule');
  await expect(standing(page)).toHaveText('Valid, and optimal');
  const before = Number(await page.getByTestId('cycles').textContent());
  await bar(page, 'N').focus();
  await page.keyboard.press('ArrowRight');
  await expect(brokenRules(page)).toContainText(
    'Xsum needs N, which is not computed until cycle 3',
  );
  await page.reload();
  await expect(brokenRules(page)).toContainText('Xsum needs N');
  await expectAccessible(page, '[role=tabpanel]');

  await button(page, 'Undo').click();
  await page.getByLabel('Move the rest too').check();
  await bar(page, 'N').focus();
  await page.keyboard.press('ArrowRight');
  await expect(standing(page)).toHaveText('Valid, 1 cycle over the paper’s');
  await expect(score(page, 'Yours')).toHaveText('4');
  // One more cycle for each of the scalar's 191 bits.
  await expect(page.getByTestId('cycles')).toHaveText(String(before + 191));
  await expect(button(page, 'Right result')).toBeVisible();
});

test('unfinished work that version 1 stored comes back', async ({ page }) => {
  const { links, localStorage: stored } = JSON.parse(
    readFileSync('tests/fixtures/unfinished-v1.json', 'utf8'),
  );
  await page.addInitScript((items) => Object.assign(localStorage, items), stored);
  await page.goto(`#/edit?${links.schedule}&tab=schedule`);
  await expect(standing(page)).toContainText('11 to place');
  await showPane(page, 'Program');
  await expect(standing(page)).toContainText('The design’s own');
  await page.goto(`#/edit?${links.program}&tab=program`);
  await expect(programText(page)).toContainText('mul(t, x');
  await expect(page.getByRole('list', { name: 'Errors' })).toContainText('Line 2.');
  await expect(page.getByTestId('refused')).toContainText('Your program is refused');
  await expectAccessible(page, '[role=tabpanel]');
});
