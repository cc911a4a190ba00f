import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { button, cursorOf, download, expect, explore, showPane, test } from '../support/app';
import { ONLY_SLOW } from '../support/slow';

const LAUE = 'design=laue-huss&curve=toy-p';

const own = (work: object) => `own=${deflateRawSync(JSON.stringify(work)).toString('base64url')}`;

async function press(page: Page, key: string, times = 1): Promise<void> {
  for (let i = 0; i < times; i++) await page.keyboard.press(key);
}

test('a version 1 link holds the panes’ settings, and a damaged one says which', async ({
  page,
}) => {
  await page.goto(readFileSync('tests/fixtures/panes-link-v1.txt', 'utf8').trim());
  await expect(page.getByRole('checkbox', { name: 'Randomised', exact: true })).toBeChecked();
  for (const name of ['Distance', 'Correlate many'])
    await expect(page.getByRole('radio', { name, exact: true })).toBeChecked();
  for (const [name, value] of Object.entries({ noise: '0.5', seed: '7', traces: '40', bits: '2' }))
    await expect(page.locator(`#power-${name}`)).toHaveValue(value);
  await expect(page.getByLabel('Addresses leak too')).toBeChecked();
  await page.locator('#power-noise').fill('2,5');
  await expect(page).toHaveURL(/noise=2\.5/);
  await button(page, 'Shrink').click();
  await showPane(page, 'Formula');
  await expect(page.getByRole('img', { name: /Power trace.*distance/ })).toBeVisible();

  await page.goto('#/explore?design=saqib&noise=loud');
  await expect(page.getByText(/link's noise must be a number from 0 to 1000/)).toBeVisible();
});

test('a multiplication opens, steps both ways, and ends in its traced result', async ({ page }) => {
  await explore(page, 'design=puttmann-accelerator&curve=toy-2m');
  const outside = await page
    .getByRole('tab')
    .evaluateAll((tabs) =>
      tabs.filter(
        (tab) =>
          tab.scrollWidth > tab.clientWidth || tab.getBoundingClientRect().right > innerWidth,
      ),
    );
  expect(outside).toEqual([]);
  await showPane(page, 'Inside');
  await button(page, 'Next multiplication').click();
  await button(page, 'Enlarge').click();
  const text = page.getByTestId('inside-text');
  await expect(text).toContainText('Cut the 7-bit operands at bit 4');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(text).toContainText('The highs’ turn');
  await page.keyboard.press('ArrowLeft');
  await expect(text).toContainText('The lows’ turn');
  await page.keyboard.press('End');
  await expect(page).toHaveURL(/step=5/);
  await page.reload();
  await expect(page.getByTestId('inside-result')).toContainText('is the traced result');
  const drawn = await page.getByTestId('inside-result').locator('code').textContent();
  await showPane(page, 'Values');
  await expect(page.getByTestId('result-value')).toContainText(drawn!.split(' ')[0]);
});

test('a link opens each pane as it was left, and holds no default', async ({ page }) => {
  await explore(page, `${LAUE}&pane=memory`);
  const memory = page.getByRole('combobox', { name: 'Memory' });
  const form = page.getByRole('checkbox', { name: 'Montgomery form' });
  await memory.selectOption('RAM 2');
  await form.check();
  await showPane(page, 'Usage');
  await page.getByLabel('Totals over').selectOption('This iteration');
  await page.getByTestId('pane-body').getByText('Adder').click();
  await expect(page).toHaveURL(/memory=ram2&montgomery=on&scope=iteration&units=mul1\.add/);

  await page.reload();
  await expect(page.getByLabel('Totals over')).toHaveValue('iteration');
  await expect(page.getByTestId('pane-body').locator('details[open]')).toHaveCount(2);
  await page.getByLabel('Totals over').selectOption('Whole run');
  await page.getByTestId('pane-body').getByText('Adder').click();
  await showPane(page, 'Memory');
  await expect(memory).toHaveValue('ram2');
  await expect(form).toBeChecked();
  await memory.selectOption('RAM 1');
  await form.uncheck();
  await expect(page).not.toHaveURL(/memory=|montgomery|scope|units/);

  await explore(page, 'design=saqib&pane=inside&large=on&step=1');
  const node = page.getByRole('button', { name: 'sums, 128 bits', exact: true });
  await node.click();
  await expect(page).toHaveURL(/branch=2/);
  await page.reload();
  await expect(node).toHaveAttribute('aria-pressed', 'true');
});

test('Values and Inside go on with the cursor, and leave the selection behind', async ({
  page,
}) => {
  await explore(page, `${LAUE}&pane=values`);
  await press(page, 'ArrowRight');
  const start = await cursorOf(page);
  await expect(page.getByTestId('timing')).toContainText(
    `from cycle ${start.toLocaleString('en-US')};`,
  );
  const field = page.getByRole('textbox', { name: 'Cycle', exact: true });
  await field.fill('3900');
  await field.press('Enter');
  await expect(page.getByTestId('timing')).toContainText(/from cycle 3,(8[789]\d|900)/);
  await showPane(page, 'Inside');
  await expect(page.getByTestId('pane-body')).toContainText(/cycle 3,[89]\d\d/);
});

test('Memory marks a slot only in the RAM that is used', async ({ page }) => {
  await explore(page, `${LAUE}&pane=formula`);
  await button(page, 'xx = X · X').click();
  await showPane(page, 'Memory');
  await expect(page.getByTestId('memory-legend')).toContainText('xx reads RAM 2');
  const read = page.getByTestId('pane-body').getByText('read', { exact: true });
  await expect(read).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Memory' }).selectOption('RAM 2');
  await expect(page.getByRole('row').filter({ hasText: 'read' })).toContainText('X');
  await page.getByRole('textbox', { name: 'Cycle', exact: true }).fill('3900');
  await press(page, 'Enter');
  await expect(read).toHaveCount(0);
});

test('a conversion into Montgomery form is explained, and can be checked by hand', async ({
  page,
}) => {
  await explore(page, `${LAUE}&pane=values`);
  await press(page, 'Home');
  await press(page, 'ArrowRight', 9);
  await expect(page.getByTestId('equation')).toHaveText('6 · 51 · 139 ≡ 123 (mod 211)');
  await expect(page.getByTestId('remark')).toContainText('puts a number into Montgomery form');
  await expect(page.getByTestId('result-value')).toHaveText('0x06 = 6, stored as 123');
});

test('Inside says that it is in hex, and gives its result as the page does', async ({ page }) => {
  await explore(page, 'design=saqib&pane=inside&step=10&decimal=on');
  await expect(page.getByTestId('pane-heading').getByText('hex')).toBeVisible();
  await expect(page.getByTestId('inside-result').locator('code')).toHaveText(/^\d+…\d+$/);
});

test(
  'the verdict on a randomised ladder follows from the bits beside it',
  ONLY_SLOW,
  async ({ page }) => {
    const curve = { field: 'prime', modulus: '17', a: '2', b: '2', x: '5', y: '1' };
    const ladder = 'design=laue-huss&set.algorithm=atomic-ladder&set.randomise=on';
    await explore(page, `${ladder}&curve=own&${own({ curve })}&pane=power&attack=correlate`);
    const verdict = page.getByTestId('attack-verdict');
    await button(page, 'Run the attack').click();
    await expect(verdict).toContainText(/5 are right\..*once in 32 tries.*λ has only 16 values/);

    await page.getByLabel('Traces', { exact: true }).fill('many');
    await expect(verdict).toHaveText('Put Traces right to see the result.');
    await expect(button(page, 'Run the attack')).toBeDisabled();
    await page.getByLabel('Traces', { exact: true }).fill('10');
    await expect(verdict).toContainText('0 of 5 bits stand out');
    const said = await verdict.textContent();
    await expect(page).toHaveURL(/traces=10&attacked=on/);
    await page.reload();
    await expect(verdict).toHaveText(said!);
  },
);

test('a bit that the core sets itself breaks no ladder', ONLY_SLOW, async ({ page }) => {
  await explore(
    page,
    'design=sasdrich-single&pane=power&attack=correlate&bits=1&traces=10&attacked=on',
  );
  await expect(page.getByTestId('attack-verdict')).toContainText('Nothing was attacked');
});

test(
  'an own doubling’s key is read at its own length, and a guess stays in the link',
  ONLY_SLOW,
  async ({ page }) => {
    const text = `A=X1*Z1 Z3=A^2 B=X1^4 C=Z1^4 D=a6*C X3=B+D E=Y1^2 F=a2*Z3 G=E+F H=G+D I=X3*H J=D*Z3 Y3=I+J`;
    const double = { coordinates: 'lopez-dahab', text: text.replaceAll(' ', '\n') };
    await explore(page, `design=pontow-4&curve=toy-2m&${own({ formulas: { double } })}&pane=power`);
    const key = page.getByLabel('The key’s bits, from the top');
    await key.fill('10 0');
    await button(page, 'Read it for me').click();
    await expect(key).toHaveValue('1000100');
    await expect(page).toHaveURL(/guess=100&check=machine/);
    await page.reload();
    await button(page, 'Back to mine').click();
    await expect(page.getByTestId('attack-verdict')).toContainText('3 of 3 bits are right so far');
  },
);

test('the saved usage chart has only the unfolded units, and says what it totals', async ({
  page,
}) => {
  await explore(page, `${LAUE}&pane=usage`);
  await button(page, 'Save the usage chart').click();
  const figure = String(await download(page, 'SVG'));
  expect(figure.match(/between blocks/g)).toHaveLength(1);
  expect(figure).toMatch(/cycles 0 to [\d,]+, simulated/);
});
