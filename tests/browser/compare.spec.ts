import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import {
  button,
  cursorOf,
  download,
  expect,
  expectCycles,
  explore,
  openFile,
  overview,
  test,
} from '../support/app';
import { expectAccessible } from '../support/axe';
import { ladderscopeJson } from '../support/command-line.js';
import { storeFixture, workRows } from '../support/work';
import { COLOUR_SCHEMES, ONLY_SLOW } from '../support/slow';

const TOYS = 'a=laue-huss&a.curve=toy-p&a.set.multipliers=1&b=laue-huss&b.curve=toy-p';

const axis = (page: Page) => page.getByRole('slider', { name: 'Position on the shared axis' });
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const row = (page: Page, name: string) =>
  page
    .getByTestId('differences')
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name, exact: true }) });
const cells = (page: Page, name: string) => row(page, name).locator('td:not(:last-child) > span');

async function settled(page: Page): Promise<void> {
  await expect(axis(page)).toBeVisible();
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
}

async function compare(page: Page, query: string): Promise<void> {
  await page.goto(`#/compare?${query}`);
  await settled(page);
}

async function cyclesOf(page: Page): Promise<number[]> {
  await settled(page);
  const texts = await cells(page, 'Cycles').allTextContents();
  return texts.map((text) => Number(text.replaceAll(',', '')));
}

test('opens on one multiplier beside two, and every ready-made comparison runs', async ({
  page,
}) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Compare' }).click();
  const [one, two] = await cyclesOf(page);
  await expect(page).toHaveURL(/a=laue-huss/);
  expect(page.url().length).toBeLessThan(200);
  expect(two).toBeLessThan(one);
  expect(two).toBeGreaterThan(one / 2);
  const menu = page.getByLabel('Comparison', { exact: true });
  for (const title of (await menu.getByRole('option').allTextContents()).slice(1)) {
    await menu.selectOption(title);
    const cycles = await cyclesOf(page);
    expect(new Set(cycles).size, title).toBe(cycles.length);
    await expect(menu).toHaveValue(title);
  }
});

test('every design can be compared, in both layouts', ONLY_SLOW, async ({ page }) => {
  await compare(page, `${TOYS}&align=iteration.3&ports=1`);
  await button(page, 'Edit A').click();
  const menu = page.getByLabel('Design', { exact: true });
  for (const [i, label] of (await menu.getByRole('option').allTextContents()).entries()) {
    await menu.selectOption({ label });
    await settled(page);
    await radio(page, i % 2 ? 'Stacked' : 'Overlaid').check();
    await expect(page.getByRole('img', { name: `of ${label}` })).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('an edit applies at once, a bad value gets a message, and Back undoes', async ({ page }) => {
  await compare(page, TOYS);
  const before = await cyclesOf(page);
  await button(page, 'Edit A').click();
  const field = page.getByRole('textbox', { name: 'Multipliers' });
  await field.fill('99');
  await expect(field).toHaveAccessibleDescription(/from 1 to 8/);
  await field.fill('2');
  expect(await cyclesOf(page)).toEqual([before[1], before[1]]);
  await radio(page, 'Time').check();
  await page.goBack();
  await expect(radio(page, 'Cycles')).toBeChecked();
  await page.goBack();
  await expect(field).toHaveValue('1');
  expect(await cyclesOf(page)).toEqual(before);
});

test(
  'one cursor moves by key and by playing, survives a reload, and goes to Explore',
  ONLY_SLOW,
  async ({ page }) => {
    await compare(page, `${TOYS}&align=start`);
    const [, cycles] = await cyclesOf(page);
    for (const key of ['.', '.', '.', ',']) await page.keyboard.press(key);
    await expect(axis(page)).toHaveAttribute('aria-valuenow', '2');
    await page.keyboard.press('Space');
    await expect(axis(page)).not.toHaveAttribute('aria-valuenow', '2');
    await page.keyboard.press('Space');
    await page.keyboard.press('Home');
    for (let i = 0; i < 2; i++) await page.keyboard.press('Shift+ArrowRight');
    const at = (await axis(page).getAttribute('aria-valuenow'))!;
    expect(Number(at)).toBeGreaterThan(0);
    await expect(page).toHaveURL(new RegExp(`&at=${at}(&|$)`));
    await page.reload();
    await expect(axis(page)).toHaveAttribute('aria-valuenow', at);
    await button(page, 'Explore B').click();
    await expectCycles(page, cycles);
    expect(await cursorOf(page)).toBe(Number(at));
    await page.goBack();
    await expect(axis(page)).toHaveAttribute('aria-valuenow', at);
  },
);

test('a double click aligns on an operation, and Shift with an arrow on the next bit', async ({
  page,
}) => {
  await compare(page, 'a=laue-huss&a.set.algorithm=binary&b=laue-huss&align=iteration.100');
  const chart = page.getByRole('img', { name: 'Gantt charts' });
  const position = { x: 200, y: 95 };
  await chart.hover({ position });
  await expect(page.getByRole('tooltip')).toContainText(/^A: \w+ = /);
  await chart.dblclick({ position });
  await expect(page).toHaveURL(/align=operation\.100\.double\./);
  await page.keyboard.press('Shift+ArrowRight');
  await expect(page).toHaveURL(/align=operation\.99\.double\./);
});

test('takes the design that is open in Explore', async ({ page }) => {
  await explore(page, 'design=pontow-4&curve=toy-2m&set.digit=2');
  const cycles = Number(await overview(page).getAttribute('aria-valuemax'));
  await page.getByRole('link', { name: 'Compare' }).click();
  await button(page, 'Add the one in Explore').click();
  expect((await cyclesOf(page))[2]).toBe(cycles);
  await button(page, 'Remove A').click();
  expect((await cyclesOf(page))[1]).toBe(cycles);
});

test('like for like holds the curve and the algorithm, or says that it cannot', async ({
  page,
}) => {
  await compare(page, 'a=laue-huss&a.curve=toy-p&b=laue-huss&b.set.algorithm=binary');
  await expect(page.getByRole('note')).toContainText('Security levels differ');
  await page.getByRole('switch', { name: 'Like for like' }).check();
  await expect(page.getByRole('note')).toHaveCount(0);
  await page.getByLabel('Algorithm for all').selectOption('atomic-ladder');
  await expect(cells(page, 'Constant time')).toHaveText(['yes', 'yes']);
  await page.getByLabel('Add a design').selectOption('saqib');
  await expect(page.getByText('no curve in common')).toBeVisible();
  await expect(page.getByRole('note').last()).toContainText('Technologies differ');
});

test('a damaged link gets a message, and a comparison all the same', async ({ page }) => {
  await compare(page, 'v=1&a=saqib&b=nobody');
  await expect(page.getByRole('alert')).toContainText('Design B: There is no design "nobody"');
  await page.goto('#/compare/nowhere');
  await expect(page.getByRole('heading', { name: 'no such page' })).toBeVisible();
});

test('a design in a system has the cycles that it has everywhere else', async ({ page }) => {
  await compare(page, 'a=sasdrich-multi&b=sasdrich-single');
  const { cycles } = ladderscopeJson('run', 'sasdrich-multi');
  expect((await cyclesOf(page))[0]).toBe(cycles);
  await expect(page.getByTestId('differences')).toContainText('in the system around it');
  const time = (await cells(page, 'Time').first().textContent())!;
  await button(page, 'Explore A').click();
  await expectCycles(page, cycles);
  await expect(page.getByTestId('summary')).toContainText(time);
});

test(
  'a searched schedule goes into a comparison, its link, and back to Explore',
  ONLY_SLOW,
  async ({ page }) => {
    // So few steps find a schedule that is longer than the compiler's.
    await page.goto('#/compare/search?v=1&curve=toy-p&steps=100&most=2&on=2&method=annealing');
    await expect(page.getByRole('status')).toHaveText('Finished');
    await page.getByRole('link', { name: 'Open in Explore' }).click();
    const searched = Number(await overview(page).getAttribute('aria-valuemax'));
    await page.getByRole('link', { name: 'Compare' }).click();
    await button(page, 'Add the one in Explore').click();
    expect((await cyclesOf(page))[2]).toBe(searched);
    await page.reload();
    expect((await cyclesOf(page))[2]).toBe(searched);
    await button(page, 'Explore C').click();
    await expectCycles(page, searched);

    await page.goBack();
    await button(page, 'Edit C').click();
    for (const count of ['1', '2'])
      await page.getByRole('textbox', { name: 'Multipliers' }).fill(count);
    expect((await cyclesOf(page))[2]).toBe(searched);
    await expect(page).toHaveURL(/c\.schedules=/);
    await page.goto(page.url().replace(/&c\.schedules=[^&]*/, ''));
    await expect.poll(async () => (await cyclesOf(page))[2]).not.toBe(searched);
  },
);

test(
  'a written program goes into a comparison, and back to Explore',
  ONLY_SLOW,
  async ({ page }) => {
    const file = readFileSync('tests/fixtures/configuration-program-v1.json');
    await page.goto('');
    await openFile(page, 'program.json', file);
    const cycles = Number(await overview(page).getAttribute('aria-valuemax'));
    await page.getByRole('link', { name: 'Compare' }).click();
    await button(page, 'Add the one in Explore').click();
    await page.reload();
    expect((await cyclesOf(page))[2]).toBe(cycles);
    await expect(cells(page, 'Your own').last()).toContainText('program');
    await button(page, 'Explore C').click();
    await expectCycles(page, cycles);
    expect(JSON.parse(String(await download(page, 'Save'))).program).toBe(
      JSON.parse(String(file)).program,
    );
  },
);

test('a double click removes one design, and Undo brings back what was removed or replaced', async ({
  page,
}) => {
  const more = ['c', 'd'].map(
    (key, i) => `&${key}=laue-huss&${key}.curve=toy-p&${key}.set.multipliers=${i + 3}`,
  );
  await compare(page, TOYS + more.join(''));
  const four = await cyclesOf(page);
  await button(page, 'Remove B').dblclick();
  expect(await cyclesOf(page)).toEqual(four.toSpliced(1, 1));
  await expect(page.getByRole('status')).toContainText('(Multipliers: 2) is removed');
  await button(page, 'Undo').click();
  expect(await cyclesOf(page)).toEqual(four);
  await page.getByLabel('Comparison', { exact: true }).selectOption('A key that leaks, or not');
  await expect(page.getByRole('status')).toContainText('has replaced your comparison');
  await button(page, 'Undo').click();
  expect(await cyclesOf(page)).toEqual(four);
});

test('edits are one piece of My work, which outlasts the tab and is safe in two', async ({
  page,
  context,
}) => {
  const setMultipliers = async (tab: Page, count: string) => {
    await button(tab, 'Edit A').click();
    await tab.getByRole('textbox', { name: 'Multipliers' }).fill(count);
    await expect(cells(tab, 'Multipliers').first()).toHaveText(count);
    await settled(tab);
  };
  const first = await context.newPage();
  await compare(first, TOYS);
  await setMultipliers(first, '3');
  // Some reloads lose the history's state. Here all do.
  await first.addInitScript(() => history.replaceState(null, ''));
  await first.reload();
  await setMultipliers(first, '4');
  await page.goto('');
  await expect(workRows(page)).toHaveText([/Multipliers: 4/]);
  await workRows(page)
    .getByRole('button', { name: /2 ways$/ })
    .first()
    .click();
  await setMultipliers(page, '5');
  await first.getByRole('textbox', { name: 'Multipliers' }).fill('6');
  await expect(first.getByRole('status')).toContainText('My work has both');
  await first.close();
  await page.getByRole('link', { name: 'Gallery' }).click();
  await expect(workRows(page)).toHaveText([/Multipliers: 6/, /Multipliers: 5/]);
});

test('a comparison that version 2 stored opens whole', async ({ page }) => {
  await storeFixture(page, 'comparison');
  await button(page, 'Lab 3').click();
  await expect(cells(page, 'Multipliers')).toHaveText(['3', '2']);
  await expect(radio(page, 'Overlaid')).toBeChecked();
});

for (const colorScheme of COLOUR_SCHEMES) {
  test(`a link of version 1 opens, and axe finds nothing: ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(readFileSync('tests/fixtures/comparison-link-v1.txt', 'utf8').trim());
    await expect(axis(page)).toHaveAttribute('aria-valuenow', '120');
    await expect(radio(page, 'Overlaid')).toBeChecked();
    await expect(page.getByLabel('Operation to align on')).toHaveValue('double.yy');
    await expect(cells(page, 'Clock')).toHaveText(['100 MHz', '100 MHz', '50 MHz']);
    await page.getByLabel('Add a design').selectOption('pontow-2');
    await settled(page);
    await button(page, 'Edit A').click();
    await page.getByRole('textbox', { name: 'Multipliers' }).fill('many');
    await expectAccessible(page);
    await button(page, 'Keys and gestures').click();
    await expect(page.getByRole('dialog')).toContainText('Align the designs');
    await expectAccessible(page);
  });
}

test('says when tasks differ, holds one for all, and gives a table’s memory', async ({ page }) => {
  await compare(page, `${TOYS}&a.set.algorithm=binary&b.set.algorithm=window&b.set.window=3`);
  await expect(cells(page, 'Table memory')).toHaveText(['0 B', '24 B']);
  await button(page, 'Edit A').click();
  await page.getByLabel('Task', { exact: true }).selectOption('ecdsa-verify');
  await expect(page.getByRole('note')).toContainText('not like for like');
  await expect(cells(page, 'Constant time')).toHaveText(['no secret', 'yes']);
  await page.getByRole('switch', { name: 'Like for like' }).check();
  await expect(page.getByRole('note')).toHaveCount(0);
  for (const task of ['ecdh', 'ecdsa-sign']) {
    await page.getByLabel('Task for all').selectOption(task);
    await expect(cells(page, 'Constant time')).toHaveText(['yes', 'yes']);
  }
  await page.goto('#/papers');
  await page.getByRole('link', { name: 'two multiplications, side by side' }).click();
  await expect(page.getByLabel('Comparison', { exact: true })).toHaveValue('Three ways to verify');
});
