import type { Page } from '@playwright/test';
import {
  button,
  cursorOf,
  download,
  expect,
  expectCycles,
  explore,
  openFile,
  overview,
  resultOf,
  showPane,
  test,
} from '../support/app';
import { ladderscopeJson } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { editor } from '../support/python-screen';
import { ONLY_SLOW } from '../support/slow';

const cyclesWith = (...flags: string[]): number =>
  ladderscopeJson('run', 'pontow-4', ...flags).cycles;
const digit = (page: Page) => page.locator('#parameter-digit');

test.beforeEach(({ page }) => explore(page, 'design=pontow-4'));

test('a bad value gets a message beside its field, and the last run stays', async ({ page }) => {
  await page.getByText('More settings').click();
  for (const [id, typed, cause] of [
    ['parameter-digit', '999', /from 1 to 167/],
    ['scalar', '12xyz', /not hexadecimal/],
    ['point', '1,2', /not on the curve/],
  ] as const) {
    await page.locator(`#${id}`).fill(typed);
    await expect(page.locator(`#${id}`)).toHaveAccessibleDescription(cause);
  }
  await expectCycles(page, cyclesWith());
  await digit(page).fill('4');
  await expectCycles(page, cyclesWith('--set', 'digit=4'));
  await expect(digit(page)).toHaveAccessibleDescription('');
});

test('Back undoes an edit at a time, and Forward does it again', async ({ page }) => {
  await digit(page).fill('4');
  await expect(page).toHaveURL(/set\.digit=4&/);
  await page.locator('#curve').selectOption('B-163');
  await expect(page).toHaveURL(/curve=B-163/);
  await page.goBack();
  await expectCycles(page, cyclesWith('--set', 'digit=4'));
  await page.goBack();
  await expectCycles(page, cyclesWith());
  await expect(digit(page)).toHaveValue('16');
  await page.goForward();
  await expect(digit(page)).toHaveValue('4');
});

test(
  'a reload keeps the cursor, the pane and a scalar that the address does not show',
  ONLY_SLOW,
  async ({ page }) => {
    await page.locator('#scalar').fill('c0ffee');
    await expectCycles(page, cyclesWith('--scalar', 'c0ffee'));
    await page.getByRole('textbox', { name: 'Cycle' }).fill('3,210');
    await page.keyboard.press('Enter');
    await showPane(page, 'Memory');
    await expect(page).toHaveURL(/pane=memory/);
    expect(page.url()).not.toContain('c0ffee');
    await page.reload();
    await expect(overview(page)).toHaveAttribute('aria-valuenow', '3210');
    await expect(page.getByRole('tabpanel', { name: 'Memory' })).toBeVisible();
    await expect(page.locator('#scalar')).toHaveValue(/^0*c0ffee$/);
  },
);

test('a saved file gives the same run on the command line, and the same moment when opened', async ({
  page,
}) => {
  await digit(page).fill('5');
  await page.locator('#scalar').fill('c0ffee');
  const result = await resultOf(page);
  await button(page, 'Step forward').click({ clickCount: 3 });
  await showPane(page, 'Memory');
  const cursor = await cursorOf(page);
  const saved = await download(page, 'Save');
  const report = await withFiles({ 'a.json': saved }, (folder) =>
    ladderscopeJson('run', `${folder}/a.json`),
  );
  expect(report.result).toEqual(result);

  await page.goto('');
  await page.reload();
  await openFile(page, 'mine.json', saved);
  await expectCycles(page, report.cycles);
  await expect(digit(page)).toHaveValue('5');
  expect(await cursorOf(page)).toBe(cursor);
  await expect(page.getByRole('tabpanel', { name: 'Memory' })).toBeVisible();
  expect(await resultOf(page)).toEqual(result);
});

test('a damaged file or link is explained, and the last run stays', async ({ page }) => {
  await openFile(page, 'cut.json', Buffer.from('{"format": "ladder'));
  await expect(page.getByRole('alert')).toContainText('cut.json could not be opened');
  await page.goto('#/explore?v=2&design=pontow-4');
  await expect(page.getByRole('alert')).toContainText('The link is of version "2"');
  await expectCycles(page, cyclesWith());
});

test('a shared link opens on the same moment, with the scalar only if asked', async ({
  page,
  context,
}) => {
  await page.locator('#scalar').fill('c0ffee');
  await expectCycles(page, cyclesWith('--scalar', 'c0ffee'));
  await button(page, 'Step forward').click({ clickCount: 3 });
  const [cursor, narration] = [
    await cursorOf(page),
    await page.getByTestId('narration').textContent(),
  ];
  await button(page, 'Share').click();
  const without = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(without).not.toContain('c0ffee');
  await page.getByLabel('Include the scalar').check();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = await context.newPage();
  await other.goto(without);
  await expect(other.getByTestId('notice')).toContainText('scalar, which was left out');
  await other.goto(link);
  await expect(other.locator('#scalar')).toHaveValue(/c0ffee$/);
  expect(await cursorOf(other)).toBe(cursor);
  await expect(other.getByTestId('narration')).toHaveText(narration!);
});

test('Copy works without the clipboard API, as on plain http', async ({ page }) => {
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(page, 'Share').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await page.goto('#/python');
  await editor(page).press('ControlOrMeta+a');
  await editor(page).press('ControlOrMeta+v');
  await expect(editor(page)).toContainText(link.slice(0, 80));
});

test(
  'the address of a stock design is short, and Share pins its schedule',
  ONLY_SLOW,
  async ({ page }) => {
    for (const { id } of ladderscopeJson('list').designs) {
      await page.goto(`#/explore?design=${id}`);
      await expect(page).toHaveURL(/zoom=/);
      await button(page, 'Step forward').click();
      await expect(page).toHaveURL(/select=|time=[1-9]/);
      expect(page.url().length).toBeLessThan(200);
    }
    await button(page, 'Share').click();
    await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/&schedules=/);
  },
);

test('another design keeps the scalar and the point, or offers Undo', async ({ page }) => {
  await explore(page, 'design=sasdrich-single&scalar=c0ffee&point=1234');
  await page.locator('#design').selectOption('sasdrich-multi');
  await expect(page).toHaveURL(/design=sasdrich-multi/);
  await expect(page.locator('#scalar')).toHaveValue(/^eeffc0/);
  await expect(page.locator('#point')).toHaveValue(/^3412/);
  await page.locator('#design').selectOption('saqib');
  await expect(page.getByTestId('notice')).toContainText('your scalar and point stayed behind');
  await button(page, 'Undo').click();
  await expect(page.locator('#design')).toHaveValue('sasdrich-multi');
  await expect(page.locator('#scalar')).toHaveValue(/^eeffc0/);
});

test('an address that names no screen says so', async ({ page }) => {
  await page.goto('#/explor?design=saqib');
  await expect(page.getByRole('heading', { name: 'no such page' })).toBeVisible();
});

test('the address keeps the datapath’s zoom and how far a step goes', async ({ page }) => {
  const stride = page.getByTestId('transport').getByRole('combobox');
  const box = () => page.getByTestId('datapath').locator('> g').getAttribute('style');
  const whole = await box();
  await button(page, 'Zoom into the datapath').click();
  await stride.selectOption('cycle');
  await expect(page).toHaveURL(/stride=cycle.*magnify=/);
  const zoomed = await box();
  expect(zoomed).not.toBe(whole);
  await page.reload();
  await expect(stride).toHaveValue('cycle');
  await expect.poll(box).toBe(zoomed);
});

test('Export gives the time at the board’s clock, and a refused clock leaves the bus', async ({
  page,
}) => {
  await page.goto(`#/export?design=saqib&curve=toy-2m&target={"board":"arty-a7-35","clock":20}`);
  await expect(page.getByTestId('summary')).toContainText('at 20 MHz');
  await page.getByLabel('Core MHz').fill('3000');
  await expect(button(page, 'Download ZIP')).toBeDisabled();
  await expect(page.getByRole('radio', { name: 'UART' })).toBeChecked();
  await page.getByRole('link', { name: 'Explore' }).click();
  await expect(page.getByTestId('summary')).toContainText('at 9.99 MHz');
});
