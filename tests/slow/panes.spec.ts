import type { Page } from '@playwright/test';
import { button, expect, explore, showPane, test } from '../support/app';
import { expectAccessible } from '../support/axe';

const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).click();

test('reading breaks double-and-add, correlation the ladder, and randomising stops that', async ({
  page,
}) => {
  const verdict = page.getByTestId('attack-verdict');
  await explore(page, 'design=saqib&curve=toy-2m&set.algorithm=binary&scalar=5a&traces=60');
  await showPane(page, 'Power');
  await expect(page.getByTestId('power-lane')).toHaveAttribute('aria-busy', 'false');
  await expect(page.getByText('a model, not a measurement')).toBeVisible();
  await button(page, 'Enlarge').click();

  const key = page.getByLabel('The key’s bits, from the top');
  await key.fill('10 2');
  await expect(page.getByRole('alert')).toContainText('"2" is not a bit');
  await key.fill('1001');
  await key.press('Enter');
  await expect(verdict).toHaveText(
    '3 of 4 bits are right. The first wrong one is number 3. Tossing a coin does as well once in 3 tries.',
  );
  await button(page, 'Read it for me').click();
  await expect(key).toHaveValue('1011010');
  await expect(verdict).toContainText('that is the whole key');
  await expectAccessible(page, 'main');

  await page.getByLabel('Algorithm under attack').selectOption('atomic-ladder');
  await expect(key).toHaveValue('1001');
  await button(page, 'Read it for me').click();
  await expect(verdict).toContainText(/tossing a coin.*correlate many traces/i);

  await choose(page, 'Correlate many');
  await button(page, 'Run the attack').click();
  await expect(verdict).toContainText('7 of 7 bits stand out, and 7 are right');
  await button(page, 'Bit 6: 1, clear, right').click();
  await expect(page.getByRole('img', { name: /Bit 6: the guess 1 stands out/ })).toBeVisible();
  await expectAccessible(page, 'main');

  await page.getByRole('checkbox', { name: 'Randomised', exact: true }).check();
  await expect(verdict).toContainText(/^0 of 7 bits stand out.*does not make the ladder safe/);
  expect(page.url()).not.toContain('guess');
});

test('a window, a NAF and each task are attacked, or the pane says why not', async ({ page }) => {
  const [verdict, reason] = ['attack-verdict', 'no-attack'].map((id) => page.getByTestId(id));
  const toy = 'design=laue-huss&curve=toy-p&pane=power&large=on&traces=60';
  await page.goto(`#/explore?${toy}&set.algorithm=co-z-ladder&set.randomise=on`);
  await page.getByLabel('Algorithm under attack').selectOption('wnaf');
  await expect(page.getByRole('checkbox', { name: 'Randomised', exact: true })).not.toBeChecked();
  await button(page, 'Read it for me').click();
  await expect(verdict).toContainText('8 of 8 passes are right');
  await choose(page, 'Correlate many');
  await expect(reason).toContainText('the same cycles for every key');
  await page.getByLabel('Algorithm under attack').selectOption('window');
  await button(page, 'Run the attack').click();
  await expect(verdict).toContainText('The attack has found the whole key');
  await expectAccessible(page, 'main');

  await page.goto(`#/explore?${toy}&task=ecdsa-sign&set.algorithm=binary&input.nonce=9d`);
  await page.getByLabel('The nonce’s bits').fill('10011101');
  await button(page, 'Check').click();
  await expect(verdict).toContainText('the whole nonce');
  await expect(page).toHaveURL(/check=guess/);
  expect(page.url()).not.toContain('10011101');

  await page.goto(`#/explore?${toy}&task=ecdsa-verify`);
  await expect(reason).toContainText('no secret');
});

test('the defences are tried one by one, and what still leaks follows the ticks', async ({
  page,
}) => {
  await page.goto('#/explore?design=pipelined-prime&curve=toy-p&pane=power&large=on');
  const leaks = page.getByRole('region', { name: 'What this core still leaks' });
  await expect(leaks).toContainText('bits pick the slots');
  await page.getByRole('checkbox', { name: 'Blinded' }).check();
  await expect(leaks).toContainText('both r and k/r');
  await choose(page, 'Defences');
  await button(page, 'Try each defence').click();
  await expect(page.getByTestId('attack-verdict')).toContainText('All simulated', {
    timeout: 100_000,
  });
  const row = (name: string) =>
    page.getByRole('row', { name: new RegExp(`^${name}`) }).locator('td');
  await expect(row('No defence').nth(1)).toContainText('gets through');
  await expect(row('Randomised').nth(1)).toContainText('nothing found');
  await expectAccessible(page, 'main');
  await page.getByLabel('Algorithm under attack').selectOption('window');
  await expect(row('No defence').nth(1)).toBeEmpty();
});

test('a long attack shows its progress and can be cancelled', async ({ page }) => {
  await explore(page, 'design=saqib&curve=toy-2m&pane=power&attack=correlate&traces=5000');
  await button(page, 'Run the attack').click();
  await expect(page.getByRole('progressbar', { name: 'Progress of the attack' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByTestId('attack-verdict')).toContainText('Cancelled');
  await expect(button(page, 'Run the attack')).toBeEnabled();
});

test('a product in software leads to its assembly', async ({ page }) => {
  await explore(page, 'design=puttmann-ncore&curve=toy-2m&pane=inside');
  await button(page, 'Step through its assembly').click();
  await expect(page.getByRole('tabpanel', { name: 'Assembly' })).toBeVisible();
});

test('both panes are accessible at their usual size', async ({ page }) => {
  await explore(page, 'design=saqib&pane=power');
  await expect(page.getByRole('img', { name: /power trace of the main loop/ })).toBeAttached();
  await expectAccessible(page, 'main');
  await showPane(page, 'Inside');
  await expect(page.getByTestId('inside-text')).toBeAttached();
  await expectAccessible(page, 'main');
});

for (const design of ['saqib', 'pontow-4', 'laue-huss', 'sasdrich-single']) {
  test(`the steps inside ${design} can be enlarged, and saved as a figure`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await explore(page, `design=${design}&pane=inside`);
    await button(page, 'Enlarge').click();
    await button(page, 'Next step inside').click();
    await expectAccessible(page, 'main');
    await button(page, 'Save the step inside the unit').click();
    await expect(page.getByRole('dialog').getByRole('img').first()).toBeVisible();
  });
}
