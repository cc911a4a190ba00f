import { button, cursorOf, expect, explore, overview, startStaticHost, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { withFiles } from '../support/files';
import { ONLY_SLOW } from '../support/slow';

const TOY = 'design=pontow-4&curve=toy-2m';

test(
  'presenting drops the header and the settings, enlarges the type, and keeps the keys',
  ONLY_SLOW,
  async ({ page }) => {
    await explore(page, TOY);
    const type = () =>
      page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
    const [usual, cursor] = [await type(), await cursorOf(page)];
    await button(page, 'Present').click();
    await expect(page.getByRole('banner')).toBeHidden();
    await expect(page.getByLabel('Design and inputs')).toBeHidden();
    expect(await type()).toBeGreaterThan(1.05 * usual);
    await page.keyboard.press('.');
    await expect.poll(() => cursorOf(page)).toBe(cursor + 1);
    await expectAccessible(page);
    await page.keyboard.press('p');
    await expect(page.getByLabel('Design and inputs')).toBeVisible();
    expect(await type()).toBe(usual);
  },
);

test('Share’s embed code shows the same moment in another site’s page', async ({ page }) => {
  await explore(page, TOY);
  await page.keyboard.press('ArrowRight');
  const cursor = await cursorOf(page);
  await button(page, 'Share').click();
  await page.getByRole('dialog').getByText('Embed in a page').click();
  const code = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await withFiles({ 'notes.html': code }, async (folder) => {
    const notes = await startStaticHost(folder);
    await page.goto(`${notes.url}notes.html`);
    notes.stop();
  });
  const frame = page.frameLocator('iframe');
  await expect(overview(frame)).toHaveAttribute('aria-valuenow', String(cursor));
  await expect(frame.getByRole('banner')).toBeHidden();
  const [opened] = await Promise.all([
    page.waitForEvent('popup'),
    frame.getByRole('link', { name: 'Open in Ladderscope' }).click(),
  ]);
  await expect(opened.getByRole('banner')).toBeVisible();
  expect(await cursorOf(opened)).toBe(cursor);
});
