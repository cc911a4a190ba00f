import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { button, download, editAsStep, expect, expectCycles, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { make } from '../support/command-line.js';
import { choose, notice, status, undo } from '../support/edit-page';
import { withFiles } from '../support/files';
import { ONLY_SLOW } from '../support/slow';

const fixture = (name: string) =>
  JSON.parse(readFileSync(`tests/fixtures/${name}-v1.json`, 'utf8'));

const DOUBLING = `c = Z1^4\r\nd = X1^2\r\nc = d-c\r\nc = 3*c\r\nY1 = 2*Y1\r\nZ3 = Y1*Z1\r\nd = Y1^2\r\nX1 = X1*d\r\nX3 = c^2\r\nt = 2*X1\r\nX3 = X3-t\r\nt = X1-X3\r\nY3 = c*t\r\nd = d^2\r\nd = half*d\r\nY3 = Y3-d`;

async function paste(page: Page, text: string): Promise<void> {
  const editor = page.getByRole('textbox', { name: 'Formula text' });
  await editor.press('ControlOrMeta+a');
  await editor.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test('a pasted formula is checked, run, and exported to a bundle that passes make sim', async ({
  page,
}) => {
  await page.goto('#/edit?design=laue-huss&curve=toy-p&set.algorithm=binary');
  await paste(page, DOUBLING.replace('X1^2', 'X1*X1*X1'));
  await expect(status(page)).toContainText('Line 2 "X1*X1*X1" is not one operation');
  await paste(page, DOUBLING.replace('Y3-d', 'Y3+d'));
  await expect(status(page)).toContainText('Line 16 Y3 comes out wrong');
  await expect(page.getByRole('region', { name: 'Counterexample' })).toContainText('should be');
  await expectAccessible(page, '[role=tabpanel]');
  await paste(page, DOUBLING);
  await expect(status(page)).toContainText('random points, and in use');
  await expect(page.getByTestId('summary')).toHaveAttribute('aria-busy', 'false');
  await expect(page.getByRole('heading', { name: /^9M \+ 9A in/ })).toBeVisible();
  await expect(button(page, 'Right result')).toBeVisible();
  const cycles = (await page.getByTestId('cycles').innerText()).replaceAll(',', '');

  await page.getByRole('link', { name: 'Export' }).click();
  const files = unzipSync(await download(page, 'Download ZIP'));
  await page.close();
  expect(JSON.parse(String(Buffer.from(files['ladderscope.json']))).own.formulas.double.text).toBe(
    DOUBLING.replaceAll('\r', ''),
  );
  const { status: code, output } = await withFiles(files, (folder) => make(folder, 'sim'));
  expect(output).toContain(`vector 0: right point, ${cycles} cycles`);
  expect(code, output).toBe(0);
});

test(
  'a stored draft of a curve, and a fork that is mended, undone and compared',
  ONLY_SLOW,
  async ({ page }) => {
    const { link, cycles: withoutCheck } = fixture('own-links');
    const cycles = withoutCheck + 61;
    await page.addInitScript((stored) => Object.assign(sessionStorage, stored), fixture('drafts'));
    await page.goto(`#/edit?${link}`);
    await expectCycles(page, cycles);
    await expect(status(page)).toContainText('Your fork is in use');

    await page.getByRole('tab', { name: 'Curve' }).click();
    await expect(page.getByRole('alert')).toContainText('not irreducible');
    await expectAccessible(page, '[role=tabpanel]');
    await button(page, 'Discard').click();
    await expect(status(page)).toContainText('A valid curve, and in use');

    await page.getByRole('tab', { name: 'Machine' }).click();
    await page.getByRole('combobox', { name: 'Issue' }).selectOption('Products in pairs');
    await expect(status(page)).toContainText('This machine is impossible');
    await expectAccessible(page, '[role=tabpanel]');
    await editAsStep(page, () =>
      page.getByRole('combobox', { name: 'Issue' }).selectOption('One at a time'),
    );
    await expect(status(page)).toContainText('Your fork is in use');
    await expect(page.getByTestId('cycles')).not.toHaveText(cycles.toLocaleString('en-US'));
    await page.goBack();
    await expectCycles(page, cycles);

    await page.getByRole('link', { name: 'Compare' }).click();
    await page
      .getByRole('button', { name: /Explore$/ })
      .filter({ hasText: /^(Add|Replace)/ })
      .click();
    await expect(page.getByText('own doubling · own machine').first()).toBeVisible();
  },
);

test(
  'a unit takes another type, and the fork runs, opens and agrees with its RTL',
  ONLY_SLOW,
  async ({ page }) => {
    await page.goto('#/edit?design=laue-huss&curve=toy-p');
    await page.getByRole('tab', { name: 'Machine' }).click();
    const choose = (unit: string) =>
      page.getByRole('combobox', { name: `${unit} type` }).selectOption('Bit-serial multiplier');
    await choose('Multiplier 1');
    await expect(status(page)).toContainText('Multiplier 1 gives a · b.');
    await choose('Multiplier 2');
    await expect(status(page)).toContainText('Your fork is in use');
    await expectAccessible(page, '[role=tabpanel]');

    await page.getByRole('link', { name: 'Explore' }).click();
    await button(page, 'Check RTL').click();
    await expect(button(page, 'RTL agrees')).toBeVisible({ timeout: 120_000 });
    await page.getByRole('tab', { name: 'Inside' }).click();
    const inside = page.getByRole('tabpanel', { name: 'Inside' });
    await expect(inside).toContainText('bit-serial, radix 2');
    await expect(inside).toContainText(/Bring a below p|Bit \d of b/);
  },
);

test('a multiplier that gains nothing gets no tick, but a reason; and the way back has Undo', async ({
  page,
}) => {
  await page.goto('#/edit?design=pontow-4&curve=toy-2m&tab=machine');
  const cycles = await page.getByTestId('cycles').innerText();
  await choose(page, 'Add a unit…', 'Digit-serial multiplier');
  await expect(status(page)).toContainText('this change saves no cycles');
  await expect(page.getByTestId('gain')).toContainText(`${cycles} cycles, as before`);
  await expect(page.getByTestId('advice')).toContainText('Multiplier 2 gains nothing');
  await expect(status(page)).not.toHaveAttribute('data-tone');

  await button(page, 'Back to the paper’s').click();
  await expect(notice(page)).toContainText('own machine');
  await undo(page);
  await expect(button(page, 'Remove Multiplier 2').first()).toBeVisible();
});

test('a multiplier that gains gets a tick, with the cycles before and after', async ({ page }) => {
  await page.goto('#/edit?design=laue-huss&curve=toy-p&tab=machine');
  const before = await page.getByTestId('cycles').innerText();
  await choose(page, 'Add a unit…', 'Montgomery multiplier');
  await expect(status(page)).toHaveAttribute('data-tone', 'good');
  const after = await page.getByTestId('cycles').innerText();
  await expect(page.getByTestId('gain')).toContainText(`${before} → ${after} cycles`);
});

test('a refused setting of a unit leaves neither its prefix nor a tick', async ({ page }) => {
  await page.goto('#/edit?design=laue-huss&curve=toy-p&tab=machine');
  const cycles = await page.getByTestId('cycles').innerText();
  const fetch = page.getByRole('textbox', { name: 'Cycles to fetch' });
  await fetch.selectText();
  await fetch.press('3');
  await expect(page.getByTestId('cycles')).not.toHaveText(cycles);
  await fetch.pressSequentially('00');
  await expect(page.getByTestId('refused')).toContainText('Cycles to fetch is refused');
  await expect(page.getByTestId('cycles')).toHaveText(cycles);
  await expect(fetch).toHaveValue('300');
});
