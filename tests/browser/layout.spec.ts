import type { Locator, Page } from '@playwright/test';
import { button, cursorOf, expect, explore, showPane, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { expectReadable, lanesAsSvg, openOn, SCREENS } from '../support/labels';
import { ONLY_SLOW } from '../support/slow';

const TOY = 'design=saqib&curve=toy-2m';

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const boxOf = async (locator: Locator) => (await locator.boundingBox())!;

async function drag(page: Page, locator: Locator, across: number, down: number): Promise<void> {
  const { x, y, width, height } = await boxOf(locator);
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + across, y + height / 2 + down, { steps: 2 });
  await page.mouse.up();
}

test(
  'panes are resized by mouse and by key, and a double click resets them',
  ONLY_SLOW,
  async ({ page }) => {
    await explore(page, TOY);
    const line = (name: string) => page.getByRole('separator', { name });
    const width = async () => (await boxOf(region(page, 'Inspector'))).width;
    const before = await width();
    await drag(page, line('Width of the diagram'), -100, 0);
    await expect.poll(width).toBeCloseTo(before + 100, -1);
    await line('Width of the diagram').dblclick();
    await expect.poll(width).toBeCloseTo(before, -1);

    const height = async () => (await boxOf(region(page, 'Timeline'))).height;
    const tall = await height();
    await line('Height of the timeline').press('ArrowDown');
    await expect.poll(height).toBeLessThan(tall - 10);

    await drag(page, line('Width of the settings'), -220, 0);
    await expect(page.getByLabel('Design and inputs')).toBeHidden();
    await button(page, 'Show the settings').click();
    await expect.poll(width).toBeCloseTo(before, -1);
    await expect(page.getByLabel('Design and inputs')).toBeVisible();
    await expectAccessible(page);
  },
);

test('panes fold and come back, with the focus, and one always stays open', async ({ page }) => {
  await explore(page, TOY);
  await button(page, 'Hide the inspector').press('Enter');
  await expect(button(page, 'Show the inspector')).toBeFocused();
  await expect(region(page, 'Inspector')).toBeHidden();
  expect((await boxOf(region(page, 'Datapath'))).width).toBeGreaterThan(950);
  await button(page, 'Hide the diagram').click();
  await expect
    .poll(async () => (await boxOf(region(page, 'Timeline'))).height)
    .toBeGreaterThan(520);
  await button(page, 'Hide the timeline').click();
  await expect(page.getByTestId('lanes')).toBeHidden();
  await expect(region(page, 'Inspector')).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();
});

test('each pane takes the whole screen, and a link says which', ONLY_SLOW, async ({ page }) => {
  await explore(page, TOY);
  for (const [name, field, pane] of [
    [' the settings', 'side', page.getByLabel('Design and inputs')],
    [' the timeline', 'timeline', region(page, 'Timeline')],
    ['', 'on', region(page, 'Inspector')],
    [' the diagram', 'diagram', region(page, 'Datapath')],
  ] as const) {
    await button(page, `Enlarge${name}`).click();
    await expect(page).toHaveURL(new RegExp(`large=${field}`));
    if (field === 'diagram') await page.reload();
    const { width, height } = await boxOf(pane);
    expect([width > 1240, height > 520]).toEqual([true, true]);
    await button(page, `Shrink${name}`).click();
    await expect(page).not.toHaveURL(/large=/);
  }
});

test('a presented walk-through has every pane in view, and gives its place to the settings', async ({
  page,
}) => {
  await page.goto('?present#/lessons/walk-saqib');
  await expect(button(page, 'Hide the lesson')).toBeVisible();
  for (const name of ['Datapath', 'Inspector', 'Timeline'])
    await expect(region(page, name)).toBeInViewport({ ratio: 0.99 });
  await button(page, 'Stop presenting').click();
  await button(page, 'Leave the walk-through').click();
  await expect(page.getByLabel('Design and inputs')).toBeVisible();
  await expect(region(page, 'Timeline')).toBeVisible();
});

test('the datapath zooms, pans and fits', async ({ page }) => {
  await explore(page, TOY);
  const unit = page.getByTestId('unit').first();
  const drawing = page.getByTestId('datapath');
  const fitted = await boxOf(unit);
  await button(page, 'Zoom into the datapath').click();
  await expect.poll(async () => (await boxOf(unit)).width / fitted.width).toBeCloseTo(1.5, 1);
  const { x } = await boxOf(unit);
  await drag(page, drawing, 60, 0);
  await expect.poll(async () => (await boxOf(unit)).x).toBeCloseTo(x + 60, 0);
  await page.mouse.wheel(0, -500);
  await expect.poll(async () => (await boxOf(unit)).width / fitted.width).toBeGreaterThan(2);
  await button(page, 'Fit the datapath').click();
  await expect.poll(() => boxOf(unit)).toEqual(fitted);
});

test('a clicked control leaves → to the cursor, and one reached by key keeps it', async ({
  page,
}) => {
  await explore(page, TOY);
  await page.getByLabel('Step by').selectOption('cycle');
  const steps = async () => {
    const before = await cursorOf(page);
    await page.keyboard.press('ArrowRight');
    await expect.poll(() => cursorOf(page)).toBe(before + 1);
  };
  const decimal = page.getByRole('radio', { name: 'Decimal' });
  await decimal.click();
  await steps();
  await expect(decimal).toBeChecked();
  await page.getByLabel('Step by').click();
  await page.keyboard.press('Escape');
  await steps();
  await expect(page.getByLabel('Step by')).toHaveValue('cycle');
  await showPane(page, 'Memory');
  await steps();
  await expect(page.getByRole('tabpanel', { name: 'Memory' })).toBeVisible();

  const cursor = await cursorOf(page);
  await page.getByRole('tab', { name: 'Memory' }).press('ArrowRight');
  await expect(page.getByRole('tabpanel', { name: 'Usage' })).toBeVisible();
  expect(await cursorOf(page)).toBe(cursor);
});

for (const [where, screen] of Object.entries(SCREENS)) {
  test(`Saqib’s four multipliers can be read ${where}`, async ({ page }) => {
    await openOn(page, screen, `${TOY}&set.strategy=pp`);
    await expectReadable(page);
    await expect(page.getByTestId('saved')).toContainText(/T ?= ?Xd²/);
  });
}

test('the words in the lanes follow the notation', async ({ page }) => {
  await explore(page, TOY);
  await page.getByRole('radio', { name: 'Decimal' }).click();
  // The base point's x is 03 in hex.
  await expect(await lanesAsSvg(page)).toContainText(/x 3\b/);
});

test('on a phone nothing is cut off, and narrow bars keep their names', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await explore(page, TOY);
  await expect(region(page, 'Datapath')).toContainText('Sequencer');
  const beyond = await page
    .locator('main :is(button, input, select, canvas, svg)')
    .evaluateAll((all) => all.filter((each) => each.getBoundingClientRect().right > 390).length);
  expect(beyond).toBe(0);
  await expect(page.getByRole('button', { name: /more lanes?$/ })).toBeHidden();
  await expect(await lanesAsSvg(page)).toContainText('Zsum');
});
