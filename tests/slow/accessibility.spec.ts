import type { Page } from '@playwright/test';
import { expect, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { VIEWS, visit } from '../support/views';

const REACHED_OTHERWISE = [
  // By arrow keys, from the chosen one of the group.
  '[type=radio]:not(:checked)',
  '[role=radio][aria-checked=false]',
  '[role=tab][aria-selected=false]',
  // By choosing its parent in Karatsuba's tree, and by scrolling the listing to it.
  '[data-testid=split][tabindex="-1"]',
  '[data-testid=assembly] button[tabindex="-1"]',
];
const CONTROLS = `:is(a[href], button, input, select, textarea, summary, [role=button], [role=slider]):not(:disabled, ${REACHED_OTHERWISE})`;

/** Presses Tab until the focus has been round. Returns the controls that it missed, or did not mark. */
async function tabRound(page: Page): Promise<string[]> {
  const tour = await page.evaluateHandle(() => ({ seen: new Set(), unmarked: [] as Element[] }));
  for (let again = 0; again < 3;) {
    // This is the way out of the script editor, where Tab indents.
    if (await page.evaluate(() => document.activeElement!.matches('.cm-content')))
      await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    const isNew = await tour.evaluate(({ seen, unmarked }) => {
      const element = document.activeElement!;
      if (seen.has(element) || element === document.body) return false;
      const marks = [element, element.parentElement!, element.closest('.cm-editor') ?? element];
      if (marks.every((each) => getComputedStyle(each).outlineStyle === 'none'))
        unmarked.push(element);
      return seen.add(element) && true;
    });
    again = isNew ? 0 : again + 1;
  }
  return tour.evaluate(({ seen, unmarked }, controls) => {
    const all = [...(document.querySelector('dialog') ?? document).querySelectorAll(controls)];
    const missed = all.filter((each) => each.checkVisibility() && !seen.has(each));
    const name = (element: Element) => element.outerHTML.slice(0, 120);
    return [
      ...missed.map((each) => `not reached: ${name(each)}`),
      ...unmarked.map((each) => `no focus mark: ${name(each)}`),
    ];
  }, CONTROLS);
}

for (const [name, view] of Object.entries(VIEWS)) {
  test(`${name} passes axe in both themes, and Tab reaches its controls`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await visit(page, view);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      await expectAccessible(page);
    }
    expect(await tabRound(page)).toEqual([]);
  });
}

test('? lists the keys of the screen in view first, even while presenting', async ({ page }) => {
  const open = page.locator('dialog details[open]');
  for (const [view, topic] of [
    ['formula', 'Mark each end'],
    ['compare', 'Align the designs'],
    ['edit-schedule', 'another unit'],
    ['python', 'Run the script'],
    ['papers', 'Show this list'],
  ]) {
    await visit(page, VIEWS[view]);
    await page.keyboard.press('?');
    await expect(open).toContainText(topic);
    await page.keyboard.press('Escape');
    await expect(open).toHaveCount(0);
  }
  await page.goto('?present#/explore?design=saqib');
  await expect(page.locator('[data-testid=lanes]')).toBeVisible();
  await page.keyboard.press('?');
  await expect(open).toContainText('Play or pause');
});
