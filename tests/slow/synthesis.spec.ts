import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, download, expect, explore, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { inScratchFolder, ladderscopeJson } from '../support/command-line.js';
import {
  downloadBitstream,
  openSynthesis,
  total,
  UNTIL_DONE,
  untilDone,
} from '../support/synthesis';

test('pontow-4 at full size fits the HX8K and meets its clock, as on the command line', async ({
  page,
}) => {
  await explore(page, 'design=pontow-4&set.digit=4');
  await openSynthesis(page, 'hx8k');
  await expectAccessible(page, '[role=tabpanel]');
  await button(page, 'Build bitstream').click();
  await expect(page.getByRole('log')).toContainText('Executing', UNTIL_DONE);
  await expectAccessible(page, '[role=tabpanel]');
  // The run goes on behind another screen.
  await page.getByRole('link', { name: 'Explore' }).click();
  await page.goBack();
  await untilDone(page);
  await expectAccessible(page, '[role=tabpanel]');
  await expect(page.getByText(/Timing is met.* its clock is 25 MHz/)).toBeVisible();
  const file = await downloadBitstream(page);

  await inScratchFolder(async (folder: string) => {
    const path = join(folder, 'core.bin');
    const flags = ['--set', 'digit=4', '--board', 'hx8k', '--bitstream', path];
    const report = ladderscopeJson('synth', 'pontow-4', '--family', 'ice40', ...flags);
    expect(await total(page, 'LUTs')).toBe(report.luts);
    expect(await total(page, 'Fmax')).toBeCloseTo(report.fmaxMHz, 0);
    expect(file.equals(readFileSync(path))).toBe(true);
  });
});

test('a missed clock gives Fmax and no bitstream', async ({ page }) => {
  await explore(page, 'design=pontow-4&curve=toy-2m&target={"clock":150}');
  await openSynthesis(page, 'hx8k');
  await button(page, 'Build bitstream').click();
  await untilDone(page);
  await expect(page.getByRole('alert')).toContainText('Timing is missed');
  expect(await total(page, 'Fmax')).toBeLessThan(150);
  await expect(button(page, 'Download bitstream')).toHaveCount(0);
});

test('a run can be cancelled, and a tool that was used works without the host', async ({
  page,
  context,
  staticHost,
}) => {
  await page.goto(`${staticHost.url}#/explore?design=pontow-4&curve=toy-2m`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await openSynthesis(page);
  await button(page, 'Synthesise').click();
  await expect(page.getByRole('log')).toContainText('Executing', UNTIL_DONE);
  await button(page, 'Cancel').click();
  await expect(page.getByTestId('synthesis-status')).toHaveText('Cancelled.');
  await expect
    .poll(() => page.workers().some((each) => /synthesiser/.test(each.url())))
    .toBe(false);

  staticHost.stop();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await openSynthesis(page);
  await page.getByLabel('What to build').selectOption('ecp5');
  await button(page, 'Synthesise').click();
  await untilDone(page);
  expect(await total(page, 'flip-flops')).toBeGreaterThan(100);
  await button(page, 'Show log').click();
  expect(String(await download(page, 'Save log'))).toMatch(/synth_ecp5[^]*End of script/);

  // nextpnr was never used, so it was never kept.
  await openSynthesis(page, 'hx8k');
  await button(page, 'Build bitstream').click();
  await expect(page.getByRole('alert')).toContainText(/nextpnr.*needs the network/, UNTIL_DONE);
});

test('the Papers screen has our area only once it has been synthesised', async ({ page }) => {
  await page.goto('#/papers/pontow');
  const table = page.getByRole('table', { name: 'Area: Elliptic' });
  const row = table.getByRole('row', { name: /^Type II, D = 4/ });
  await expect(row).toContainText('1,085');
  await expect(row.getByTestId('synthesised-luts')).toBeEmpty();
  await row.getByRole('button').click();
  const queued = table.getByRole('row', { name: /^Type IV, D = 32/ }).getByRole('button');
  await queued.click();
  await expect(table).toContainText('Waiting for an earlier run');
  await queued.click();

  await expect(row.getByRole('button')).toHaveText('By module', UNTIL_DONE);
  const { luts } = ladderscopeJson('synth', 'pontow-2', '--set', 'digit=4', '--family', 'xcve');
  await expect(row.getByTestId('synthesised-luts')).toContainText(luts.toLocaleString('en-US'));
  await row.getByRole('button').click();
  await expect(table.getByRole('table')).toContainText('ls_apb_multipliers');
  await expectAccessible(page, 'main');
});
