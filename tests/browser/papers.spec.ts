import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { cursorOf, expect, expectCycles, openFile, overview, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { ladderscopeJson } from '../support/command-line.js';
import { ONLY_SLOW } from '../support/slow';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const rowOf = (page: Page, name: string) => page.getByRole('row').filter({ has: link(page, name) });
const filled = (page: Page) => expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');

test('rows fill in, a row opens its run at the right moment, and Back returns', async ({
  page,
}) => {
  const { cycles, phases } = ladderscopeJson('run', 'laue-huss');
  await page.goto('');
  await link(page, 'Laue and Huss').click();
  await expect(page).toHaveURL(/#\/papers\/laue-huss$/);
  await filled(page);
  for (const cell of await page.getByTestId('simulated').all()) await expect(cell).toHaveText(/\d/);
  await expect(rowOf(page, 'Without precomputation')).toContainText(/6\.282 ms.*mean.*holds/);

  await link(page, 'Inversion’s share').click();
  await expectCycles(page, cycles);
  expect(await cursorOf(page)).toBe(cycles - phases.affine);

  await page.goBack();
  const ladder = ['--set', 'algorithm=atomic-ladder', '--set', 'multipliers=5'];
  await link(page, '5 multipliers: usage').click();
  await expectCycles(page, ladderscopeJson('run', 'laue-huss', ...ladder).cycles);
  await expect(page.getByRole('tab', { selected: true })).toHaveText(/usage/i);
  await page.goBack();
  await expect(link(page, '5 multipliers: usage')).toBeInViewport();
});

test('a row that is a mean, or part of a run, says what it opens; and that run marks the part', async ({
  page,
}) => {
  const { cycles, phases } = ladderscopeJson('run', 'laue-huss');
  const ms = (count: number) => `${(count / 1e5).toPrecision(3)} ms`;
  const counted = cycles - phases.check - phases.precompute;
  await page.goto('#/papers');
  const row = rowOf(page, 'Without precomputation');
  await expect(row).toContainText('mean of 16');
  await expect(row).toContainText(
    `Opens one run: ${(counted / 1e5).toFixed(3)} ms of ${ms(cycles)}`,
  );
  await link(page, 'Without precomputation').click();
  await expectCycles(page, cycles);
  await expect(page.getByTestId('counted')).toHaveText(
    `the part that the paper counts: ${ms(counted)}`,
  );
  await expect(page.getByTestId('phases')).toContainText(`Precomputation ${ms(phases.precompute)}`);
  await page.getByTestId('phases').click();
  await expect(page.getByRole('row', { name: 'Precomputation' })).toContainText(
    'left out by the paper',
  );
});

test('a paper’s page leads to its walk-through, and fits a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('#/papers/saqib');
  await filled(page);
  const cell = await rowOf(page, 'Total').getByRole('cell', { name: 'holds' }).boundingBox();
  expect(cell!.x + cell!.width).toBeLessThan(390);
  await link(page, 'Walk through its key idea').click();
  await expect(page.getByTestId('summary')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Lesson' })).toContainText('three cycles');
});

test(
  'a link names a paper or one of its designs, on any host',
  ONLY_SLOW,
  async ({ page, staticHost }) => {
    await page.goto(`${staticHost.url}#/papers/sasdrich-single`);
    await filled(page);
    const { cycles } = ladderscopeJson('run', 'sasdrich-single');
    await expect(rowOf(page, 'Total')).toContainText(cycles.toLocaleString('en-US'));

    await page.goto(`${staticHost.url}#/papers/nobody`);
    await expect(page.getByRole('alert')).toContainText('There is no paper "nobody"');
    await expect(page.getByRole('table', { name: 'Levels of parallelism' })).toBeVisible();

    await openFile(page, 'saved.json', readFileSync('tests/fixtures/configuration-v1.json'));
    await expect(overview(page)).toBeVisible();
  },
);

test(
  'the overview shows what is not reproduced, and counts fits apart',
  ONLY_SLOW,
  async ({ page }) => {
    await page.goto('#/papers');
    await expect(rowOf(page, 'N-Core')).toContainText('not reproduced');
    await link(page, 'Puttmann et al.').click();
    await filled(page);
    await page.goBack();
    const accelerator = rowOf(page, 'Accelerator');
    await expect(accelerator).toContainText('0 of 4 independent hold 1 of 1 fitted hold');
    await expect(accelerator.getByTestId('earned')).toHaveCount(0);

    await page.goForward();
    await expect(rowOf(page, 'No extension: gap closed')).toContainText('34.9 %');
    await link(page, 'No extension, by Karatsuba').click();
    const flags = ['--set', 'multiplication=karatsuba'];
    await expectCycles(page, ladderscopeJson('run', 'puttmann-ncore', ...flags).cycles);
  },
);

test('the gallery says which designs take a constant time', async ({ page }) => {
  await page.goto('');
  const card = (name: string) => page.getByRole('article', { name });
  await expect(card('Sasdrich')).toContainText('constant time');
  await expect(card('Saqib')).toContainText('constant time');
  await expect(card('Laue')).not.toContainText('constant time');
});

test('the page of cores names each figure’s source, and one of ours opens with its cycles', async ({
  page,
}) => {
  await page.goto('');
  await link(page, 'See it beside other cores').click();
  await expect(page.getByText('No board has run ours.')).toBeVisible();
  await expectAccessible(page, 'main');
  const rows = page.getByRole('table', { name: 'X25519' }).getByRole('row');
  await expect(rows.filter({ hasText: 'OTBN' })).toContainText('114,488 published');
  const ours = rows.filter({ hasText: 'Pipelined prime' });
  await expect(ours).toContainText(/simulated.*LUTs.*synthesised/);
  const cycles = Number(
    /[\d,]+(?= simulated)/.exec((await ours.textContent())!)![0].replaceAll(',', ''),
  );
  await ours.getByRole('link').click();
  await expectCycles(page, cycles);
});
