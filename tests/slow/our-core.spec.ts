// Our own design in the page, where it differs from the papers'.
import { readFileSync } from 'node:fs';
import { button, cursorOf, expect, explore, showPane, test } from '../support/app';
import { choose, formulaText, notice, status } from '../support/edit-page';
import { output, run } from '../support/python-screen';

const TOY = 'design=pipelined-prime&curve=toy-p';

test('the table of defences leaves other panes’ tables alone', async ({ page }) => {
  await explore(page, `${TOY}&pane=power&attack=defences`);
  await expect(page.getByRole('table', { name: 'What each defence buys' })).toHaveCSS(
    'display',
    'block',
  );
  await showPane(page, 'Microcode');
  await expect(page.getByTestId('pane-body').locator('tr').first()).toHaveCSS(
    'display',
    'table-row',
  );
});

test('a blinded run opens in its main loop, and a curve without blinding says so', async ({
  page,
}) => {
  await explore(page, `${TOY}&set.blind=on`);
  await button(page, 'Right result').click();
  const blinding = await page.getByRole('row', { name: /^Blinding/ }).innerText();
  await button(page, 'Close').click();
  expect(await cursorOf(page)).toBeGreaterThan(
    Number(/[\d,]+/.exec(blinding)![0].replace(',', '')),
  );
  await page.locator('#curve').selectOption('toy-edwards');
  await expect(notice(page)).toContainText('you lose the scalar blinding');
});

test('every unit that the menu offers can join, and a yes or no is a tick', async ({ page }) => {
  await page.goto(`#/edit?${TOY}&tab=machine`);
  await button(page, 'Add a unit…').click();
  const offered = await page.getByRole('menuitem').allInnerTexts();
  await page.keyboard.press('Escape');
  expect(offered).toContain('Row multiplier');
  for (const label of offered) {
    const rows = await page.getByRole('row').count();
    await choose(page, 'Add a unit…', label);
    await expect(page.getByRole('row')).toHaveCount(rows + 1);
    await expect(status(page)).toContainText('Your fork is in use, ');
  }

  await page.goto('#/edit?design=pipelined-prime&curve=P-192&tab=machine');
  await page.getByRole('checkbox', { name: 'Multiplier sparse' }).uncheck();
  await expect(status(page)).toContainText(/adds 1\d\d\.\d % to the cycles/);
});

test('a formula is shown with its own schedule, or with none', async ({ page }) => {
  const faults: string[] = [];
  page.on('console', (said) => said.type() === 'error' && faults.push(said.text()));
  await page.goto(`#/edit?${TOY}&tab=formula`);
  const side = page.getByRole('region', { name: 'What the check found' });
  await expect(button(page, 'Right result')).toBeVisible();
  await expect(side).toContainText('has no place for your ladder step');
  await expect(side.getByTestId('thumbnail')).toBeHidden();
  await formulaText(page).press('Control+End');
  await page.keyboard.insertText('\n# mine');
  await expect(side.getByTestId('thumbnail').getByRole('img')).toBeVisible();
  await expect(side).toContainText(/what follows begins \d+ cycles? before its end/);
  expect(faults).toEqual([]);
});

test('Export names the defences, and leads from a board that is too small to Find', async ({
  page,
}) => {
  await page.goto(`#/export?${TOY}&task=ecdsa-sign`);
  await page.getByLabel('All tasks in one bitstream').check();
  await expect(page.getByTestId('summary')).toContainText('exported: all tasks');
  await expect(page.getByTestId('summary')).toContainText('constant time');
  await expect(page.getByRole('region', { name: 'Keeping the key' })).toContainText(
    'Randomised coordinates: on. Scalar blinding: off. Result check: on.',
  );

  await page.goto('#/export?design=pipelined-prime&task=ecdh');
  await page.getByLabel('Board').selectOption('tang-nano-9k');
  await page.getByRole('link', { name: 'Find a core that fits this board' }).click();
  await expect(page.locator('#find-curve')).toHaveValue('P-256');
  await expect(page.locator('#find-task')).toHaveValue('ecdh');
  await expect(page.locator('#find-board')).toHaveValue('tang-nano-9k');
});

test('a script tests a module, runs on it, and opens a signature without showing its key', async ({
  page,
}) => {
  await page.goto('#/python');
  await run(
    page,
    `import ladderscope as ls
mine = await ls.unit("""${readFileSync('tests/support/hdl/redc.v', 'utf8')}""", "toy-p")
ran = ls.run(ls.configure("pipelined-prime", "toy-p", units={"multiplier": mine}))
print("unit", mine.right, mine.shift, ran.correct)
signer = ls.configure("pipelined-prime", "P-192", task="ecdsa-sign")
ls.explore(ls.run(signer, inputs={"key": 0xC0FFEE, "digest": "2a"}))`,
  );
  await expect(output(page)).toContainText('unit True 8 True');
  await button(page, 'Open in Explore').click();
  await expect(page.locator('#scalar')).toHaveValue(/c0ffee$/);
  expect(page.url()).not.toContain('c0ffee');
});
