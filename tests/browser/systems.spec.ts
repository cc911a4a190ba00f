import { button, cursorOf, expect, expectCycles, explore, resultOf, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { ladderscopeJson } from '../support/command-line.js';
import { ONLY_SLOW } from '../support/slow';

const perSecond = (...settings: string[]) =>
  Math.round(ladderscopeJson('run', ...settings).stream.jobsPerSecond).toLocaleString('en-US');

test('pontow-1 runs, and says that it has no hardware', ONLY_SLOW, async ({ page }) => {
  await page.goto('');
  await page.getByTestId('open-pontow-1').click();
  const { result, cycles } = ladderscopeJson('run', 'pontow-1');
  await expectCycles(page, cycles);
  expect(await resultOf(page)).toEqual(result);
  await expect(button(page, 'No RTL')).toBeVisible();
  await page.getByRole('link', { name: 'Export' }).click();
  await expect(page.getByRole('status')).toContainText('no hardware to check or export');
});

test('the multi-core plays its stream, fills its queue, and keeps its place in a link', async ({
  page,
}) => {
  await page.goto('');
  await page.getByTestId('open-sasdrich-multi').click();
  await expect(page.getByTestId('performance')).toContainText(
    `${perSecond('sasdrich-multi')} results a second`,
  );
  await expect(page.getByTestId('performance')).toContainText(
    'From 20 cores on, the divider is the limit',
  );
  await expect.poll(() => cursorOf(page)).toBeGreaterThan(0);
  await page.getByLabel('Cycle', { exact: true }).fill('66500');
  await page.keyboard.press('Enter');
  await expect(
    page.getByRole('list', { name: 'Jobs in the queue' }).getByRole('listitem'),
  ).toHaveCount(10);
  await expect(page.getByTestId('narration')).toContainText(/x = [0-9a-f]{4}/);
  await expect(page).toHaveURL(/time=66500/);
  await page.reload();
  await expect.poll(() => cursorOf(page)).toBe(66500);
  await expectAccessible(page);

  await page.locator('#parameter-cores').fill('28');
  await expect(page.getByTestId('performance')).toContainText(
    perSecond('sasdrich-multi', '--set', 'cores=28'),
  );
  await page.getByRole('radio', { name: 'Core' }).check();
  await expect(page.getByRole('tab', { name: 'Formula' })).toBeVisible();
});

test('coupling the accelerator brings its hosts and their queue', async ({ page }) => {
  await explore(page, 'design=puttmann-accelerator');
  await expect(page.locator('#parameter-hosts')).toBeHidden();
  await page.getByRole('radio', { name: 'Bus' }).check();
  await expect(page.getByTestId('performance')).toContainText(
    perSecond('puttmann-accelerator', '--set', 'coupling=bus'),
  );
  await expect(page.getByTestId('unit')).toContainText([
    'Host 1',
    'Host 4',
    'Wishbone bus',
    'Accelerator',
  ]);
  await page.getByRole('radio', { name: 'None' }).check();
  await expect(page.getByRole('tab', { name: 'Formula' })).toBeVisible();
});
