// The cursor and the window, which Explore and Compare move in the same ways and keep in a link.
import type { Page } from '@playwright/test';
import { button, cursorOf, expect, explore, overview, test } from '../support/app';

const chart = (page: Page) => page.getByRole('img', { name: /^Gantt chart/ });
const fieldsOf = (page: Page) => new URLSearchParams(page.url().split('?')[1]);
const pixelsOf = (page: Page) =>
  chart(page).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('a pause early in a cycle brings all of that cycle into a narrow window', async ({ page }) => {
  await page.clock.install();
  await explore(page, 'design=saqib&curve=toy-2m');
  await page.clock.pauseAt(Date.now() + 60_000);
  const start = await cursorOf(page);
  await press(page, 'Space');
  await page.clock.runFor(4100);
  await press(page, 'Space');
  await page.clock.runFor(3000);
  expect(await cursorOf(page)).toBe(start + 4);
  const [cycles, lead] = fieldsOf(page).get('zoom')!.split('.').map(Number);
  expect(lead + 1).toBeLessThanOrEqual(cycles);
});

// After these keys each timeline has a cursor, a zoom and a range of its own.
const MOVES = 'ArrowRight m ArrowRight ArrowRight ArrowRight m ArrowRight w';

for (const [level, hash, last] of [
  ['a core', 'explore?design=laue-huss&curve=toy-p&pane=usage', /select=.*from=.*pane=usage/],
  ['a system', 'explore?design=sasdrich-multi&set.jobs=4&set.cores=2&job=1', /job=1&span=/],
  [
    'a comparison',
    'compare?a=laue-huss&a.curve=toy-p&b=saqib&b.curve=toy-2m&axis=time',
    /from=.*mark=/,
  ],
] as const) {
  test(`the address of ${level} opens the same moment in another tab`, async ({
    page,
    context,
  }) => {
    await page.goto(`#/${hash}`);
    await expect(chart(page)).toBeVisible();
    const opening = await pixelsOf(page);
    await press(page, MOVES);
    await expect(page).toHaveURL(last);
    await expect(button(page, 'Measure')).toHaveAttribute('aria-pressed', 'true');
    const position = (tab: Page) => tab.getByRole('slider', { name: /^Position/ });
    const at = (await position(page).getAttribute('aria-valuenow'))!;
    // Longer than the address waits.
    await page.waitForTimeout(600);

    const other = await context.newPage();
    await other.goto(page.url());
    await expect(position(other)).toHaveAttribute('aria-valuenow', at);
    await expect(button(other, 'Measure')).toHaveAttribute('aria-pressed', 'true');
    expect(await pixelsOf(other)).not.toBe(opening);
    // Its own address is written from what it shows.
    await press(other, '] [');
    await other.waitForTimeout(600);
    expect(other.url()).toBe(page.url());
  });
}

test('a link that names no pane of ours says so, and opens the run', async ({ page }) => {
  await explore(page, 'design=saqib&curve=toy-2m&pane=nonsense');
  await expect(page.getByRole('alert')).toContainText('a pane "nonsense"');
  await expect(overview(page)).toBeVisible();
});
