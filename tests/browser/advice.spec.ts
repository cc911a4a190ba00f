import type { Page } from '@playwright/test';
import { button, expect, explore, test } from '../support/app';

const advice = (page: Page) => page.getByRole('region', { name: 'What limits this run' });
const settled = (page: Page) => expect(advice(page)).toHaveAttribute('aria-busy', 'false');

test('an offer is one click away, gives what it promised, and can be undone', async ({ page }) => {
  await explore(page, 'design=pontow-4&curve=toy-2m&scalar=5b');
  const cycles = page.getByTestId('cycles');
  const before = await cycles.innerText();
  await button(page, 'What limits this run').click();
  await settled(page);
  await expect(advice(page)).toContainText('nothing starts until the instruction before it');
  const offer = page.getByTestId('offer').first();
  await expect(offer).toContainText(/simulated.*estimated/);
  const promised = await offer.getByTestId('promised').innerText();
  const label = await offer.getByRole('button').innerText();

  await offer.getByRole('button').click();
  await expect(cycles).toHaveText(promised.replace(' cycles', ''));
  await expect(page.locator('#scalar')).toHaveValue('5b');
  await settled(page);
  await expect(button(page, label)).toBeHidden();

  await button(page, 'Undo').click();
  await expect(cycles).toHaveText(before);
});

test('it says so when nothing gains', async ({ page }) => {
  await explore(page, 'design=pontow-1&curve=toy-2m&set.algorithm=atomic-ladder');
  await button(page, 'What limits this run').click();
  await expect(advice(page)).toContainText('None of the changes that were tried');
});
