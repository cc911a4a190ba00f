import type { Page } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { button, cursorOf, download, expect, explore, showPane, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { readVcd } from '../support/vcd';

async function goTo(page: Page, cycle: number): Promise<void> {
  const field = page.getByRole('textbox', { name: 'Cycle', exact: true });
  await field.fill(String(cycle));
  await field.press('Enter');
}

test('the waves follow the cursor both ways, and agree with the files', async ({ page }) => {
  await explore(page, 'design=puttmann-accelerator');
  await button(page, 'Save the timeline or its trace').click();
  await page.getByLabel('up to').fill('soon');
  await expect(page.getByRole('alert')).toContainText('not "soon"');
  await expect(button(page, 'CSV')).toBeDisabled();
  await button(page, 'Whole run').click();
  await expectAccessible(page, 'dialog');
  const rows = csvParse(String(await download(page, 'CSV')));
  const { traceEvents } = JSON.parse(String(await download(page, 'Perfetto JSON')));
  expect(traceEvents.filter(({ args }: { args: object }) => 'result' in args).length).toBe(
    rows.length,
  );
  const { signals, at } = readVcd(await download(page, 'VCD'));
  await button(page, 'Close').click();

  await showPane(page, 'Waves');
  const wide = Object.keys(signals).find((name) => name.endsWith('_wdata'))!;
  await page.getByTestId(`wave-${wide}`).click();
  for (const index of [-20, 30, 300]) {
    const { time, value } = signals[wide].at(index)!;
    await goTo(page, Number(at('cycle', time)));
    await expect(page.getByTestId('wave-value')).toHaveText(value.toString(16).padStart(59, '0'));
    await expect(page.getByTestId('wave-pc_q')).toHaveText(String(at('pc_q', time)));
  }
  await button(page, 'Go to its last change').click();
  await expect.poll(() => cursorOf(page)).toBe(Number(at('cycle', signals[wide][299].time)));
  // After a short jump, a change that does not move the cursor must find nothing to redraw.
  await goTo(page, (await cursorOf(page)) + 50);
  const drawing = () =>
    page.getByRole('img', { name: /^Waves of/ }).evaluate((e: HTMLCanvasElement) => e.toDataURL());
  const drawn = await drawing();
  await button(page, 'Measure').click();
  expect(await drawing()).toBe(drawn);
  await expectAccessible(page, '[aria-label=Inspector]');
  await page.keyboard.press('End');
  await expect(page.getByTestId('wave-done_o')).toHaveText('1');

  await button(page, 'Show more cycles').click();
  await page.getByLabel('Signals to show').selectOption({ index: 1 });
  await page.getByTestId('wave-pc_q').click();
  await expect(page).toHaveURL(/signals=\w+&signal=pc_q&pitch=16/);
  await page.reload();
  await expect(page.getByTestId('wave-value')).toHaveText(/^\d+$/);
  await expect(page.getByTestId(`wave-${wide}`)).toHaveCount(0);
});
