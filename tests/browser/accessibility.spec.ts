import { button, expect, showPane, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { COLOUR_SCHEMES, ONLY_SLOW } from '../support/slow';

for (const colorScheme of COLOUR_SCHEMES) {
  test(`axe finds nothing on the main screens, panes and dialogs: ${colorScheme}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.goto('');
    await expect(page.locator('[data-testid=thumbnail]').first()).not.toBeEmpty();
    await expectAccessible(page);

    await page.getByTestId('open-laue-huss').click();
    await expect(button(page, 'RTL agrees')).toBeVisible();
    await expect(button(page, 'Play'), 'reduced motion opens it still').toBeVisible();
    await button(page, 'Step forward').click();
    await page.locator('#scalar').fill('wrong');
    await expectAccessible(page);
    for (const name of await page.getByRole('tab').allTextContents()) {
      await showPane(page, name);
      await expect(page.getByRole('tabpanel', { name })).not.toBeEmpty();
      await expectAccessible(page, '[aria-label=Inspector]');
    }
    await page.locator('#scalar').fill('5');
    for (const name of ['Right result', 'Share', 'Keys and gestures']) {
      await button(page, name).click();
      await expectAccessible(page, 'dialog');
      await button(page, 'Close').click();
    }

    await page.getByRole('link', { name: 'Export' }).click();
    await expect(button(page, 'Download ZIP')).toBeEnabled();
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Compare' }).click();
    await expect(page.getByRole('heading', { name: 'Differences' })).toBeVisible();
    await expectAccessible(page);
  });

  test(`axe finds nothing in the papers: ${colorScheme}`, ONLY_SLOW, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.goto('#/papers');
    await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
    await expectAccessible(page);
    await page.goto('#/papers/pontow');
    await expect(page.getByRole('heading', { name: 'Misprints' })).toBeVisible();
    await expectAccessible(page);
  });
}
