import { button, cursorOf, expect, explore, overview, showPane, test } from '../support/app';

test.beforeEach(({ page }) => explore(page, 'design=pontow-4&curve=toy-2m'));

test('an operation selected in the formula is selected in every pane', async ({ page }) => {
  const pane = page.getByRole('tabpanel');
  await pane.getByRole('button', { name: /^bz = / }).click();
  await expect(page.getByTestId('narration')).toContainText(/^bz = /);
  await expect(page.locator('[data-testid=unit][data-selected]')).toContainText('bz = ');
  for (const name of ['Graph', 'Microcode']) {
    await showPane(page, name);
    await expect(
      page.getByRole('tabpanel', { name }).locator('[data-state~=selected]'),
    ).toContainText('bz');
  }
  await showPane(page, 'Values');
  const value = await page.getByTestId('result-value').textContent();
  // Memory holds the product only once it is written, which is by the end of the operation.
  await showPane(page, 'Memory');
  for (let cycle = 0; cycle < 7; cycle++) await page.keyboard.press('.');
  await expect(pane.getByRole('row').filter({ has: button(page, 'bz') })).toContainText(value!);
});

test('time runs both ways, by key and by scrubbing', async ({ page }) => {
  const start = await cursorOf(page);
  const after = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    return cursorOf(page);
  };
  expect(await after('.', '.', ',')).toBe(start + 1);
  const next = await after('Shift+ArrowRight');
  expect(next).toBeGreaterThan(start + 1);
  expect(await after('Shift+ArrowLeft')).toBe(start);
  const end = await after('End');
  await expect(overview(page)).toHaveAttribute('aria-valuemax', String(end));
  expect(await after('Home')).toBe(0);
  await overview(page).click();
  expect(Math.abs((await cursorOf(page)) / end - 0.5)).toBeLessThan(0.2);
});

test('a range is measured by key and by dragging', async ({ page }) => {
  const pane = page.getByRole('tabpanel');
  await showPane(page, 'Usage');
  for (const key of 'm.....m') await page.keyboard.press(key);
  await expect(pane).toContainText('Measured range5 cycles');
  await page.keyboard.press('Escape');
  await expect(pane).not.toContainText('Measured range');

  await button(page, 'Run').click();
  await button(page, 'Measure').click();
  const lanes = page.getByRole('img', { name: /^Gantt chart/ });
  const { x, y, width } = (await lanes.boundingBox())!;
  await page.mouse.move(x + width / 2, y + 80);
  await page.mouse.down();
  await page.mouse.move(x + width - 1, y + 80);
  await page.mouse.up();
  const [, measured] = /Measured range([\d,]+) cycles/.exec((await pane.textContent())!)!;
  const whole = Number(await overview(page).getAttribute('aria-valuemax'));
  expect(Math.abs(Number(measured.replace(',', '')) / whole - 0.5)).toBeLessThan(0.15);
});

test('a narrow window shows the timeline and the datapath together', async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 700 });
  for (const name of ['Timeline', 'Datapath']) {
    await expect(page.getByRole('region', { name })).toBeInViewport({ ratio: 0.99 });
  }
});

test('the wheel zooms from where the view is, after an edit too', async ({ page }) => {
  const cyclesInView = () => Number(/zoom=(\d+)/.exec(page.url())?.[1]);
  const zoomIn = async () => {
    await expect(page).toHaveURL(/zoom=/);
    const before = cyclesInView();
    await page.getByRole('img', { name: /^Gantt chart/ }).hover();
    await page.mouse.wheel(0, -500);
    await expect.poll(cyclesInView).toBeLessThan(before);
    return before / cyclesInView();
  };
  const first = await zoomIn();
  await page.locator('#parameter-digit').fill('1');
  await expect(page).toHaveURL(/set\.digit=1&/);
  expect(await zoomIn()).toBeCloseTo(first, 0);
});
