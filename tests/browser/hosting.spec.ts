import { button, download, expect, explore, test } from '../support/app';
import { ONLY_SLOW } from '../support/slow';

test.use({ serviceWorkers: 'allow' });

test('a static host serves it from a sub-path, and names the command for other RTL', async ({
  page,
  staticHost,
}) => {
  const missing: string[] = [];
  page
    .context()
    .on('response', (response) => response.status() >= 400 && missing.push(response.url()));
  await page.goto(staticHost.url);
  await page.getByTestId('open-pontow-4').click();
  await expect(button(page, 'RTL agrees')).toBeVisible();
  await page.locator('#parameter-digit').fill('9');
  await expect(button(page, 'Check RTL')).toBeVisible();
  await page.getByTestId('phases').click();
  await expect(page.getByTestId('rtl-report')).toContainText('can make one with Yosys');
  expect(missing).toEqual([]);
});

test('after one visit to the gallery, everything works without the host', async ({
  page,
  context,
  staticHost,
}) => {
  await page.goto(staticHost.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  staticHost.stop();
  // Otherwise the browser's own cache could pass this test.

  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await page.getByTestId('open-pontow-4').click();
  await expect(button(page, 'RTL agrees')).toBeVisible();
  await page.getByRole('link', { name: 'Export' }).click();
  expect((await download(page, 'Download ZIP')).toString('latin1', 0, 2)).toBe('PK');
});

test('the local server compiles another datapath on demand', ONLY_SLOW, async ({ page }) => {
  await explore(page, 'design=pontow-4&curve=toy-2m&set.digit=2');
  await button(page, 'Check RTL').click();
  await button(page, 'RTL agrees').click();
  await button(page, 'Check with Verilator too').click();
  await expect(page.getByTestId('rtl-report')).toContainText('The Verilator model', {
    timeout: 200_000,
  });
});
