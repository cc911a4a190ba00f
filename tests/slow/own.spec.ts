import { button, expect, test } from '../support/app';
import { choose } from '../support/edit-page';

test('the local server checks a fork on a curve of one’s own against its RTL', async ({ page }) => {
  await page.goto('#/edit?design=puttmann-accelerator&curve=toy-2m&tab=curve');
  await choose(page, 'Start from…', 'One to work by hand');
  await expect(page.getByTestId('own-status')).toContainText('A valid curve, and in use');
  await page.getByRole('tab', { name: 'Machine' }).click();
  await choose(page, 'Add a unit…', 'One-cycle multiplier');
  await expect(page.getByTestId('own-status')).toContainText('Your fork is in use');
  await expect(page.getByTestId('summary')).toHaveAttribute('aria-busy', 'false');
  await button(page, 'Check RTL').click();
  await expect(button(page, 'RTL agrees')).toBeVisible({ timeout: 600_000 });
});
