import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, download, expect, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { ladderscopeJson } from '../support/command-line.js';
import { notice, undo } from '../support/edit-page';
import { withFiles } from '../support/files';
import { ONLY_SLOW } from '../support/slow';

const TOY = '#/export?design=pontow-4&curve=toy-2m';
const UNFOLD = 'Part, pins, clock and prefix';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

function expectSameAsCommand(zip: Buffer, flags: string): Promise<void> {
  return withFiles({}, (folder) => {
    const out = join(folder, 'exported.zip');
    ladderscopeJson('export', 'pontow-4', '--curve', 'toy-2m', ...flags.split(' '), '--out', out);
    expect(zip.equals(readFileSync(out))).toBe(true);
  });
}

test('a board and an interface are in the files, the download and the link', async ({ page }) => {
  await page.goto(TOY);
  await field(page, 'Board').selectOption('pynq-z2');
  await expect(page.getByRole('radio', { name: 'AXI4-Lite' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'APB' })).toBeDisabled();
  await expect(button(page, 'block_design.tcl')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Fit and clock' })).toContainText(
    'It should fit the xc7z020',
  );
  await page.getByRole('radio', { name: 'UART' }).check();
  await expect(page).toHaveURL(/uart/);
  await page.reload();
  await button(page, 'pynq-z2.xdc').click();
  await expect(page.getByRole('region', { name: 'Generated files' })).toContainText('Y14');
  await expectSameAsCommand(await download(page, 'Download ZIP'), '--board pynq-z2 --bus uart');
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'AXI4-Lite' })).toBeChecked();
});

test(
  'a board of one’s own is asked for field by field, and loses nothing',
  ONLY_SLOW,
  async ({ page }) => {
    await page.goto(TOY);
    await button(page, UNFOLD).click();
    await field(page, 'Part').pressSequentially('ice40up5k-sg48');
    await field(page, 'Clock pin').fill('20');
    await expect(page.getByRole('alert')).toContainText('frequency of its oscillator');
    await expect(field(page, 'Input MHz')).toHaveAttribute('aria-invalid', 'true');
    await expect(button(page, 'Download ZIP')).toBeDisabled();
    await expectAccessible(page);
    await field(page, 'Input MHz').fill('48 MHz');
    await field(page, 'RX pin').fill('3');
    await field(page, 'TX pin').fill('4');
    await field(page, 'Module prefix').fill('<b>');
    await expect(page.getByRole('alert')).toContainText('The prefix "<b>" must be a letter');
    await field(page, 'Module prefix').fill('acme');
    await expect(button(page, 'acme_board.v')).toBeVisible();
    await expect(field(page, 'Part')).toHaveValue('ice40up5k-sg48');
    const flags = '--part iCE40UP5K-SG48 --oscillator 48 --pin clock=20,rx=3,tx=4 --prefix acme';
    await expectSameAsCommand(await download(page, 'Download ZIP'), flags);
  },
);

test('a link’s unknown board can be put right, and a misfit is told at once', async ({ page }) => {
  await page.goto(
    `#/export?design=sasdrich-single&target=${encodeURIComponent('{"board":"de0"}')}`,
  );
  await expect(page.getByRole('alert')).toContainText('There is no board "de0"');
  await field(page, 'Board').selectOption('hx8k');
  await expect(page.getByRole('region', { name: 'Fit and clock' })).toContainText('does not fit');
  await page.getByRole('tab', { name: 'Files' }).press('ArrowRight');
  await expect(page.getByRole('tabpanel', { name: 'Synthesis' })).toBeVisible();
});

test('the ZIP is constant-time unless the paper’s algorithm is chosen, which Explore keeps', async ({
  page,
}) => {
  await page.goto(TOY);
  const safety = page.getByRole('region', { name: 'Keeping the key' });
  await expect(safety.getByRole('radio').first()).toBeChecked();
  await expect(safety).toContainText('Constant time');
  await expectSameAsCommand(await download(page, 'Download ZIP'), '--set algorithm=atomic-ladder');
  await safety.getByRole('radio', { name: 'Double-and-add' }).check();
  await expect(safety).toContainText('For public scalars only');
  await expectSameAsCommand(await download(page, 'Download ZIP'), '--set algorithm=binary');
  await page.reload();
  await expect(safety).toContainText('Constant time');
  const exported = await page.getByTestId('cycles').innerText();
  await expect(safety).toContainText(`${exported} cycles for every scalar`);
  await expect(page.getByTestId('summary')).toContainText('exported:');
  await page.getByRole('link', { name: 'Explore' }).click();
  await expect(page.getByTestId('cycles')).not.toHaveText(exported);
  await expect(page.getByTestId('summary')).not.toContainText('constant time');
});

test('a typed scalar enters the ZIP only if it is ticked', async ({ page }) => {
  const secret = '5ec4e75ec4e75ec4e7';
  const holdsSecret = async () => {
    const files = unzipSync(await download(page, 'Download ZIP'));
    return Object.values(files).some((bytes) => Buffer.from(bytes).includes(secret));
  };
  await page.goto(`#/export?design=pontow-4&scalar=${secret}`);
  const tick = page.getByRole('checkbox', { name: 'Include the scalar' });
  expect(await holdsSecret()).toBe(false);
  await tick.check();
  expect(await holdsSecret()).toBe(true);
  await page.getByLabel('Scalar k').fill(`1${secret}`);
  await expect(tick).not.toBeChecked();
  expect(await holdsSecret()).toBe(false);
});

test('the target outlasts another design, a refusal and another board', async ({ page }) => {
  await page.goto(TOY);
  await field(page, 'Board').selectOption('hx8k');
  await button(page, UNFOLD).click();
  await field(page, 'LED pin').fill('B4');
  await field(page, 'Module prefix').fill('9lives');
  await page.locator('select#design').selectOption('pontow-3');
  await expect(page).toHaveURL(/pontow-3/);
  await expect(field(page, 'Module prefix')).toHaveValue('9lives');
  await page.reload();
  await expect(field(page, 'Module prefix')).toHaveValue('9lives');
  await field(page, 'Module prefix').fill('acme');
  await expect(page).toHaveURL(/hx8k.*B4.*acme/);

  await field(page, 'Board').selectOption('ulx3s-85');
  await expect(notice(page)).toContainText('brings its own part and pins');
  await undo(page);
  await expect(field(page, 'LED pin')).toHaveValue('B4');

  await page.locator('select#design').selectOption('puttmann-ncore');
  await expect(page.getByText('there is no hardware of ours')).toBeVisible();
  await expect(page).toHaveURL(/ncore.*acme/);
  await page.goto(page.url().replace('ncore', 'ncore&set.ise=1'));
  await expect(page.getByRole('alert')).toContainText('This design cannot take these entries');
  await expect(field(page, 'Module prefix')).toHaveValue('acme');
});

test('a refused clock builds nothing, and leaves no prefix of itself', async ({ page }) => {
  await page.goto(`${TOY}&tab=synthesis`);
  await field(page, 'Board').selectOption('hx8k');
  await button(page, UNFOLD).click();
  await field(page, 'Core MHz').pressSequentially('300');
  await expect(page.getByRole('tabpanel')).toContainText('The target is refused');
  await expect(button(page, 'Download ZIP')).toBeDisabled();
  await button(page, 'Discard').click();
  await expect(field(page, 'Core MHz')).toHaveValue('');
  await expect(button(page, 'Build bitstream')).toBeEnabled();

  await page.getByLabel('Scalar k').fill('xyz');
  await expect(button(page, 'Build bitstream')).toHaveCount(0);
  await expect(button(page, 'Download ZIP')).toBeDisabled();
});

test('the link has the open file, and what to build', ONLY_SLOW, async ({ page }) => {
  await page.goto(TOY);
  await button(page, 'Makefile').click();
  await page.reload();
  await expect(button(page, 'Makefile')).toHaveAttribute('aria-current', 'true');
  await page.getByRole('tab', { name: 'Synthesis' }).click();
  await page.getByLabel('What to build').selectOption('ecp5');
  await page.reload();
  await expect(page.getByLabel('What to build')).toHaveValue('ecp5');
});
