import type { Locator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, editAsStep, expect, overview, showPane, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import {
  bar,
  brokenRules,
  listed,
  programText,
  score,
  standing,
  typeProgram,
} from '../support/by-hand-page';

const LADDER = readFileSync('tests/fixtures/program-v1.asm', 'utf8');
const goTo = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

/** Leaves the button down, `dx` pixels from the left end of `to`. */
async function carry(page: Page, from: Locator, to: Locator, dx: number): Promise<void> {
  await from.hover({ position: { x: 2, y: 8 } });
  await page.mouse.down();
  const { x, y, height } = (await to.boundingBox())!;
  await page.mouse.move(x + dx, y + height / 2, { steps: 3 });
}

test('dragging snaps, explains as it goes, and asks for a copy', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#/edit?design=laue-huss&tab=schedule');
  const lane = (name: string) => page.locator(`[data-lane="${name}"]`);
  await button(page, 'Empty').click();
  await carry(page, listed(page, 'zz'), lane('Multiplier 1'), 8);
  await page.mouse.up();
  await expect(bar(page, 'zz')).toHaveAccessibleName(/on Multiplier 1 in cycle 0$/);

  await carry(page, listed(page, 'z4'), lane('Multiplier 1'), 60);
  await expect(brokenRules(page)).toContainText('z4 needs zz, which is not ready until cycle 598');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(bar(page, 'z4')).toHaveCount(0);

  await carry(
    page,
    listed(page, 'z4'),
    lane('Multiplier 2'),
    (await bar(page, 'zz').boundingBox())!.width + 5,
  );
  await page.mouse.up();
  await expect(bar(page, 'z4')).toHaveAccessibleName(/on Multiplier 2 in cycle 598/);
  await expect(brokenRules(page)).toContainText('zz, which is only in RAM 1');
  await expectAccessible(page, '[role=tabpanel]');
  await listed(page, 'copy zz').click();
  await bar(page, 'z4').click();
  await page.keyboard.press('e');
  await expect(bar(page, 'z4')).toHaveAccessibleName(/in cycle 639$/);

  await showPane(page, 'Formula');
  await showPane(page, 'Schedule');
  await page.keyboard.press('Control+z');
  await expect(bar(page, 'z4')).toHaveAccessibleName(/in cycle 598/);
  await carry(page, bar(page, 'z4'), listed(page, 'zz'), 0);
  await page.mouse.up();
  await expect(bar(page, 'z4')).toHaveCount(0);
});

test('a schedule made from empty by keyboard runs, travels in the link, and agrees with the RTL', async ({
  page,
  browser,
}) => {
  await page.goto('#/edit?design=sasdrich-single&tab=schedule');
  await expect(score(page, 'Best found')).toHaveText('253');
  await editAsStep(page, () => button(page, 'Best').click());
  await expect(standing(page)).toHaveText('Valid, as short as the best');
  await expect(page.getByTestId('cycles')).toHaveText('79,283');
  await page.goBack();
  await expect(score(page, 'Yours')).toHaveText('257');

  await page.goto('#/edit?design=pontow-4&set.schedule=best&tab=schedule');
  await expect(bar(page, 'Z3')).toBeVisible();
  const [first, address] = [await page.getByTestId('cycles').textContent(), page.url()];
  await button(page, 'Empty').click();
  const lines = page.getByLabel('Operations', { exact: true }).getByRole('button');
  await lines.first().focus();
  for (let left = await lines.count(); left > 0; left--) {
    await page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
  }
  await expect(standing(page)).toContainText('Valid');
  await expect(page.getByTestId('cycles')).not.toHaveText(first!);
  await expect(button(page, 'RTL agrees')).toBeVisible();
  expect(page.url()).not.toBe(address);
  const other = await browser.newPage();
  await other.goto(page.url());
  await expect(score(other, 'Yours')).toHaveText((await score(page, 'Yours').textContent())!);
  await other.close();
});

test('the best schedule brings its issue rule along', async ({ page }) => {
  await page.goto('#/edit?design=pontow-4&curve=toy-2m&tab=schedule');
  await button(page, 'Best').click();
  await expect(page.locator('#parameter-schedule')).toHaveValue('best');
  await expect(score(page, 'Yours')).toHaveText((await score(page, 'Best found').textContent())!);
});

test('a program is written, stopped, found wrong, mended and watched', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#/edit?design=pontow-4&curve=toy-2m&tab=program');
  await expect(programText(page)).toContainText('JmpKbitSet');
  await typeProgram(page, LADDER.replace('decCounter', ''));
  await expect(page.getByRole('list', { name: 'Errors' })).toContainText('This loop seems endless');
  await expectAccessible(page, '[role=tabpanel]');
  await page.reload();
  await expect(page.getByRole('list', { name: 'Errors' })).toContainText('This loop seems endless');

  await typeProgram(page, LADDER.replace('mul(Q, Q, b)', ''));
  await expect(button(page, 'Wrong result')).toBeVisible();
  await typeProgram(page, LADDER);
  await expect(standing(page)).toHaveText('Your program runs');
  await expect(button(page, 'Right result')).toBeVisible();
  await expect(page.getByTestId('cycles')).toHaveText(
    (await score(page, 'This text').textContent())!,
  );

  await button(page, 'Start again').click();
  await expect(standing(page)).toContainText('The design’s own');
  await programText(page).press('Control+z');
  await expect(standing(page)).toHaveText('Your program runs');
  await goTo(page, 'Explore');
  await expect(page.getByRole('heading', { name: 'Ladder step' })).toBeVisible();
});

test('every pane shows a program without a loop, and the written-out one agrees with the RTL', async ({
  page,
}) => {
  await page.goto('#/edit?design=pontow-4&tab=program');
  await button(page, 'Run this text').click();
  await expect(standing(page)).toHaveText('Your program runs');
  await expect(page.getByTestId('cycles')).toHaveText(
    (await score(page, 'This text').textContent())!,
  );
  await expect(button(page, 'RTL agrees')).toBeVisible();
  await typeProgram(page, 'shift\nmoveReg(kx, x)\nmoveReg(ky, y)\nEnd');
  await expect(button(page, 'Wrong result')).toBeVisible();
  await goTo(page, 'Explore');
  for (const key of ['Home', 'End']) {
    await overview(page).press(key);
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await expect(page.getByRole('tabpanel')).not.toBeEmpty();
    }
  }
});
