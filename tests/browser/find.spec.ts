import { button, expect, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { ONLY_SLOW } from '../support/slow';

const WISH = '#/find?curve=toy-p&task=ecdh&set.memory=distributed';

test('a budget leads to a core, and that to Explore and Export', async ({ page }) => {
  await page.goto(`${WISH}&luts=100`);
  await expect(page.getByRole('heading', { name: 'Nothing fits' })).toBeVisible();
  await page.getByLabel('DSPs').fill('few');
  await expect(page.getByRole('alert')).toContainText('most DSPs must be a whole number');
  await page.getByLabel('DSPs').fill('');
  await page.getByRole('button', { name: /^Allow \d+ LUTs$/ }).click();
  const first = page.getByTestId('match').first();
  const [cycles, luts] = await Promise.all(
    ['Cycles', 'LUTs'].map((name) => first.getByTestId(name).innerText()),
  );
  expect(Number(luts)).toBeLessThanOrEqual(Number(await page.getByLabel('LUTs').inputValue()));
  await expectAccessible(page);

  await first.getByRole('link', { name: 'Explore' }).click();
  await expect(page.getByTestId('cycles')).toContainText(cycles);
  await page.goBack();
  await first.getByRole('link', { name: 'Export' }).click();
  await expect(button(page, 'Download ZIP')).toBeEnabled();
  await expect(page).toHaveURL(/set\.task=ecdh/);
});

test('synthesis confirms the chosen core', ONLY_SLOW, async ({ page }) => {
  await page.goto('#/find?curve=toy-2m&board=hx8k&set.digit=2');
  const first = page.getByTestId('match').first();
  await first.getByRole('button', { name: 'Confirm by synthesis' }).click();
  await expect(first.getByTestId('confirmation')).toHaveText('Synthesis confirms that it fits.', {
    timeout: 180_000,
  });
  await expect(first).not.toContainText(/LUTs[\d,\s]+estimated/);
});
