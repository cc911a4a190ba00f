// One fault of each kind. tests/slow/recovery.spec.ts has every worker, screen and store.
import { button, expect, expectCycles, showPane, test } from '../support/app';
import { ladderscopeJson } from '../support/command-line.js';
import { CORE, crash, cut, fillStorage } from '../support/faults';
import { editor } from '../support/python-screen';
import { ONLY_SLOW } from '../support/slow';

// It would answer before the faults do.
test('a failed download, a crash and a lost chunk each cost a click, and no edit', async ({
  page,
}) => {
  const alert = page.getByRole('alert');
  let mend = await cut(page, CORE);
  await page.goto('#/explore?design=pontow-4&curve=toy-2m');
  await expect(alert).toContainText('core could not be fetched');
  await mend();
  await button(page, 'Try again').click();
  await expect(button(page, 'Right result')).toBeVisible();

  mend = await crash(page, 'simulator');
  const simulator = page.workers().find((each) => each.url().includes('simulator'))!;
  await Promise.all([
    simulator.waitForEvent('close'),
    simulator.evaluate('setTimeout(() => { throw "boom" })').catch(() => {}),
  ]);
  await page.locator('#parameter-digit').fill('3');
  await expect(alert).toContainText('The simulator crashed');
  await expect(page).toHaveURL(/set\.digit=3/);
  await mend();
  await button(page, 'Try again').click();
  const { cycles } = ladderscopeJson('run', 'pontow-4', '--curve', 'toy-2m', '--set', 'digit=3');
  await expectCycles(page, cycles);

  mend = await cut(page, '**/GraphPane-*.js');
  await showPane(page, 'Graph');
  await expect(page.getByRole('tabpanel')).toContainText('could not be fetched');
  await expect(page.locator('[data-testid=lanes]')).toBeVisible();
  await mend();
  await button(page, 'Reload').click();
  await expect(page.getByRole('tabpanel', { name: 'Graph' }).locator('svg').last()).toBeVisible();
  await expectCycles(page, cycles);
});

test(
  'a script that full storage refused outlasts another tab’s write',
  ONLY_SLOW,
  async ({ page, context }) => {
    await page.goto('#/python');
    const mend = await fillStorage(page);
    await editor(page).fill('first = 1');
    await expect(page.getByRole('alert')).toContainText('storage is full');
    await mend();

    const other = await context.newPage();
    await other.goto('#/python');
    await editor(other).fill('second = 2');
    await expect(button(page, 'my-first-run.py')).toHaveCount(2);
    await expect(editor(page)).toHaveText('first = 1');
    await editor(page).fill('first = 11');
    await expect(button(other, 'my-first-run.py')).toHaveCount(2);
    const stored = await page.evaluate(() => JSON.stringify(localStorage));
    expect(stored).toMatch(/first = 11/);
    expect(stored).toMatch(/second = 2/);
  },
);
