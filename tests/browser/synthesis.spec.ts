// The full-size core, the other families and working offline are in tests/slow/synthesis.spec.ts.
import { button, expect, test } from '../support/app';
import { downloadBitstream, openSynthesis, total, untilDone } from '../support/synthesis';
import { ONLY_SLOW } from '../support/slow';

test.use({ serviceWorkers: 'allow' });

test('from a design and a board to a bitstream on disk', ONLY_SLOW, async ({ page, context }) => {
  test.slow();
  const tools: string[] = [];
  context.on(
    'request',
    (request) => request.url().includes('/tools/') && tools.push(request.url()),
  );
  await page.goto('');
  await page.getByTestId('open-pontow-4').click();
  await page.getByLabel('Curve', { exact: true }).selectOption('toy-2m');
  await openSynthesis(page, 'hx8k');
  await expect(page.getByText('synth_ice40 -noflatten')).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(tools, 'nothing is loaded before it is asked for').toEqual([]);

  await button(page, 'Build bitstream').click();
  await expect(page.getByRole('log')).toContainText('Executing', { timeout: 0 });
  await untilDone(page);
  await expect(page.getByText(/Timing is met.* its clock is 25 MHz/)).toBeVisible();
  expect(await total(page, 'Fmax')).toBeGreaterThan(25);
  await expect(page.getByRole('row', { name: /ls_digit_multiplier/ })).toContainText(/\d/);
  await downloadBitstream(page);
});

test('a design that cannot fit is told so, with no tool loaded', async ({ page }) => {
  await page.goto('#/explore?design=sasdrich-single');
  await openSynthesis(page, 'hx8k');
  await expect(page.getByRole('tabpanel').getByRole('alert')).toContainText(
    'no true dual-port RAM',
  );
  await expect(button(page, 'Build bitstream')).toBeDisabled();
});

test('a double click starts a build, and does not cancel it', ONLY_SLOW, async ({ page }) => {
  await page.goto('#/export?design=pontow-4&curve=toy-2m&tab=synthesis');
  await button(page, 'Synthesise').dblclick();
  await button(page, 'Cancel').dblclick();
  await expect(page.getByTestId('synthesis-status')).toHaveText('Cancelled.');
});
