import type { Page } from '@playwright/test';
import { csvParse } from 'd3-dsv';
import { readFileSync } from 'node:fs';
import { button, download, expect, expectCycles, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { ladderscope, ladderscopeJson } from '../support/command-line.js';
import { storeFixture, workRows } from '../support/work';
import { COLOUR_SCHEMES, ONLY_SLOW } from '../support/slow';

const TOY = 'v=1&design=pontow-4&curve=toy-2m&vary.digit=1..4';

const field = (page: Page, label: string) =>
  page.getByRole('textbox', { name: label, exact: true });
const plot = (page: Page) => page.getByRole('region', { name: 'Pareto plot' });
const expectDone = (page: Page, count: number) =>
  expect(plot(page).getByRole('status')).toHaveText(`${count} points simulated and checked`);

test('an edit sweeps again, Back undoes it, and the CSV is the command line’s', async ({
  page,
}) => {
  await page.goto(`#/compare/sweep?${TOY}`);
  await expectDone(page, 4);
  await field(page, 'Multipliers').fill('all');
  await expectDone(page, 8);
  await page.reload();
  await expectDone(page, 8);
  const { stdout } = ladderscope(
    ...'sweep pontow-4 --curve toy-2m --vary digit=1..4 --vary multipliers=all'.split(' '),
  );
  expect(String(await download(page, 'Download CSV'))).toBe(stdout);
  await page.goBack();
  await expectDone(page, 4);
  await expect(field(page, 'Multipliers')).toHaveValue('');
});

test('a click on a point opens it, and Back returns to the sweep', async ({ page }) => {
  await page.goto(`#/compare/sweep?${TOY}`);
  await expectDone(page, 4);
  const smallest = page.getByTestId('best-point').first();
  await smallest.hover();
  await expect(page.getByRole('tooltip')).toContainText('digit 1');
  await smallest.click();
  await expectCycles(
    page,
    ladderscopeJson(...'run pontow-4 --curve toy-2m --set digit=1'.split(' ')).cycles,
  );
  await page.goBack();
  await expectDone(page, 4);
});

test('a link of version 1 opens with its axes and filters', async ({ page }) => {
  await page.goto(`#/compare/sweep?${readFileSync('tests/fixtures/sweep-v1.txt', 'utf8').trim()}`);
  await expectDone(page, 8);
  await expect(
    plot(page).getByRole('img', { name: /^Area × time against Cycles: 6 points/ }),
  ).toBeVisible();
  await page.getByLabel('Only curve').selectOption('');
  await expect(plot(page).getByRole('img', { name: /8 points/ })).toBeVisible();
  await field(page, 'Most DSP blocks').fill('1');
  await expect(plot(page).getByRole('img', { name: /7 points/ })).toBeVisible();
});

test('a sweep can be cancelled and resumed, and one too large is refused', async ({ page }) => {
  // Without the core no point can finish, so the test does not race the workers.
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page
    .context()
    .route('**/core-*.wasm', (route) => held.then(() => route.continue()).catch(() => {}));
  await page.goto(`#/compare/sweep?${TOY}`);
  await button(page, 'Cancel').click();
  await expect(plot(page)).toContainText('Stopped at 0 of 4');
  release();
  await button(page, 'Resume').click();
  await expectDone(page, 4);
  await field(page, 'Clock').fill('1..1000');
  await expect(page.getByRole('alert')).toHaveText(
    'This sweep has 4,000 points; the most is 2,000.',
  );
});

test('bad input is explained', async ({ page }) => {
  await page.goto('#/compare/sweep?v=9');
  await expect(page.getByRole('alert')).toContainText('version "9"');
  await page.goto(`#/compare/sweep?${TOY}`);
  await field(page, 'A LUT').fill('<b>');
  await expect(page.getByRole('alert')).toHaveText(
    'A weight must be a number of at least 0, not "<b>". The results are for 1.',
  );
});

test('a pause in the middle of a number does not change what was typed', async ({ page }) => {
  await page.goto(`#/compare/sweep?${TOY}`);
  await field(page, 'A flip-flop').fill('0.');
  await expect(page).toHaveURL(/weights=1,0,/);
  await page.keyboard.type('25');
  await expect(page).toHaveURL(/weights=1,0\.25,/);
  await page.goBack();
  await expect(field(page, 'A flip-flop')).toHaveValue('0');
});

test('resource efficiency names its winners, and follows the user’s exponents', async ({
  page,
}) => {
  await page.goto(`#/compare/sweep?${TOY}`);
  const section = page.getByRole('region', { name: 'Resource efficiency' });
  await expect(section.getByRole('row', { name: /^ISE2/ })).toContainText(
    /5\.76 \(best\).*41\.60 \(best\)/,
  );
  await expect(section.getByRole('row', { name: /^ISE3/ })).toContainText('98.69 (best)');
  await field(page, 'Time, α').fill('0');
  await expect(section.getByRole('row', { name: /^N-Core/ })).toContainText('1.00 (best)');
});

test('a design that takes none of the values, or only some, is named', async ({ page }) => {
  const both = 'v=1&design=laue-huss,pontow-4&curve=toy-p,toy-2m';
  await page.goto(`#/compare/sweep?${both}&vary.multipliers=3,4`);
  await expect(page.getByRole('alert')).toHaveText(
    /^Pontow.* has no point in this sweep: multipliers must be/,
  );
  await field(page, 'Multipliers').fill('2,3');
  await expectDone(page, 3);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.getByRole('list', { name: 'Notes' })).toContainText(
    'on toy-2m leaves out multipliers 3',
  );
});

test('a swept clock is never overridden', async ({ page }) => {
  await page.goto(`#/compare/sweep?${TOY}&vary.clock=10,20&clock=estimate`);
  await expect(page.getByRole('alert')).toContainText('clock has no effect');
  await button(page, 'Use the swept clock').click();
  await expectDone(page, 8);
  const rows = csvParse(String(await download(page, 'Download CSV')));
  expect(new Set(rows.map(({ clockMHz }) => clockMHz))).toEqual(new Set(['10', '20']));
});

test('the CSV and the figure of a cancelled sweep say that it is incomplete', async ({ page }) => {
  await page.goto(`#/compare/sweep?${TOY}`);
  await expectDone(page, 4);
  // Without the core the new points never finish.
  await page.context().route('**/core-*.wasm', () => {});
  await field(page, 'Digit size').fill('1..6');
  await button(page, 'Cancel').click();
  const rows = csvParse(String(await download(page, 'Download CSV')));
  expect(rows.map(({ digit, status, pareto }) => `${digit} ${status}${pareto}`).slice(3)).toEqual([
    '4 ok',
    '5 cancelled',
    '6 cancelled',
  ]);
  await button(page, 'Save the Pareto plot').click();
  const [figure] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'SVG' }).click(),
  ]);
  expect(readFileSync(await figure.path(), 'utf8')).toContain('Incomplete.');
});

test('edits are one piece of My work, and what replaces them offers Undo', async ({ page }) => {
  await page.goto(`#/compare/sweep?${TOY}`);
  for (const [values, count] of [
    ['1,2', 2],
    ['1..3', 3],
  ] as const) {
    await field(page, 'Digit size').fill(values);
    await expectDone(page, count);
  }
  await page.getByRole('checkbox', { checked: true }).first().uncheck();
  await expect(page.getByText('no longer has toy-2m or digit 1..3')).toBeVisible();
  await button(page, 'Undo').click();
  await expectDone(page, 3);
  await page.getByLabel('Examples').selectOption({ index: 1 });
  await expect(page.getByText('has replaced your sweep')).toBeVisible();
  await button(page, 'Undo').click();
  await expectDone(page, 3);
  await page.getByRole('link', { name: 'Gallery' }).click();
  await expect(workRows(page)).toHaveText([/digit 1\.\.3/]);
});

test('a sweep that version 2 stored opens whole', async ({ page }) => {
  await storeFixture(page, 'sweep');
  await button(page, 'Lab 4').click();
  await expectDone(page, 3);
  await expect(field(page, 'A DSP block')).toHaveValue('50');
});

for (const colorScheme of COLOUR_SCHEMES) {
  test(
    `it marks published points and warns, and axe finds nothing: ${colorScheme}`,
    ONLY_SLOW,
    async ({ page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await page.goto('#/compare/sweep?v=1&design=pontow-4,sasdrich-single');
      await expectDone(page, 2);
      await expect(page.getByTestId('published-point')).toHaveCount(5);
      await expect(page.getByRole('list', { name: 'Notes' })).toContainText(
        /Security levels differ.*different technologies/,
      );
      await page.getByText('Curves').click();
      await page.getByRole('button', { name: /^Show more/ }).click();
      await expectAccessible(page);
    },
  );
}
