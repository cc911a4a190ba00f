// The manual's pictures, by file name. Each sets up what its page describes, and gives the
// part of the screen to keep, or nothing for all of it.
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });

/** Once both checks have passed, the summary no longer changes. */
async function openRun(page, hash) {
  await page.goto(hash);
  await button(page, 'RTL agrees').waitFor({ timeout: 120_000 });
}

async function step(page, count) {
  for (let i = 0; i < count; i++) await page.keyboard.press('ArrowRight');
}

export const SCENES = {
  async gallery(page) {
    await page.goto('');
    await page
      .getByRole('img', { name: /^One iteration/ })
      .nth(4)
      .waitFor();
  },

  async workbench(page) {
    await openRun(page, '#/explore?design=laue-huss');
    await step(page, 5);
  },

  async values(page) {
    await page.goto(
      '#/explore?design=laue-huss&curve=toy-p&set.algorithm=binary&scalar=d&decimal=on',
    );
    await button(page, 'Right result').waitFor();
    await page.getByRole('tab', { name: 'Values' }).click();
    await step(page, 2);
    return region(page, 'Inspector');
  },

  async advice(page) {
    await openRun(page, '#/explore?design=pontow-4');
    await button(page, 'What limits this run').click();
    await button(page, 'Schedule: Best found').waitFor({ timeout: 120_000 });
    return page.getByRole('dialog', { name: 'Advice' });
  },

  async unit(page) {
    await page.goto('#/edit?design=laue-huss&curve=P-192&tab=unit');
    const text = readFileSync('tests/support/hdl/redc.v', 'utf8').replace(
      'acc >= n ? acc - n : acc',
      'acc',
    );
    await page.getByLabel('Verilog text').fill(text);
    await page.getByTestId('counterexample').waitFor();
  },

  async sweep(page) {
    await page.goto(
      '#/compare/sweep?design=pontow-4&vary.digit=1,2,4,8,16,32,64&vary.multipliers=1,2',
    );
    await expect(region(page, 'Pareto plot')).toHaveAttribute('aria-busy', 'false', {
      timeout: 60_000,
    });
  },

  async 'my-work'(page) {
    // The list shows when a piece was changed, and the picture should not change with it.
    await page.clock.setFixedTime(new Date(2027, 0, 15, 10));
    await page.goto('#/explore?design=pontow-4');
    await page.getByRole('textbox', { name: 'Digit size' }).fill('32');
    await expect(page).toHaveURL(/digit=32/);
    await page.getByRole('link', { name: 'Gallery' }).click();
    return region(page, 'My work');
  },

  async 'walk-through'(page) {
    await page.goto('#/lessons/walk-saqib');
    await button(page, 'Next').click();
    await button(page, 'RTL agrees').waitFor({ timeout: 120_000 });
  },

  async compare(page) {
    await page.goto('#/compare');
    await page.getByRole('img', { name: /^Gantt charts/ }).waitFor();
  },

  async power(page) {
    await page.goto('#/explore?design=saqib&set.algorithm=binary&pane=power&large=on');
    await button(page, 'Read it for me').click();
    await page
      .getByText(/that is the whole key/)
      .first()
      .waitFor();
  },

  async export(page) {
    await page.goto('#/export?design=pontow-4&curve=B-163&set.digit=4');
    await page.getByLabel('Board', { exact: true }).selectOption('hx8k');
    await expect(region(page, 'Generated files')).toContainText('module ');
    await button(page, 'Right result').waitFor();
  },

  async papers(page) {
    await page.goto('#/papers');
    await page.getByText('not reproduced').first().waitFor();
    await expect(page.getByText(/\d+ of \d+ simulated/)).toHaveCount(0, { timeout: 120_000 });
    return page.getByRole('table').first();
  },
};
