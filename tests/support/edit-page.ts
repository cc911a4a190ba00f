// The formula, curve and machine editors, and the drafts that they keep, in the browser.
import type { Page } from '@playwright/test';
import { button } from './app';

export const status = (page: Page) => page.getByTestId('own-status');
export const formulaText = (page: Page) => page.getByRole('textbox', { name: 'Formula text' });
export const otherDrafts = (page: Page) => page.getByRole('group', { name: 'Other drafts' });
export const notice = (page: Page) => page.getByTestId('notice');
export const undo = (page: Page) => notice(page).getByRole('button', { name: 'Undo' }).click();

export async function choose(page: Page, menu: string, item: string): Promise<void> {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

export const storedPieces = (page: Page, kind: string) =>
  page.evaluate(
    (wanted) =>
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith('ladderscope.v2.work.'))
        .map(([, text]) => JSON.parse(text))
        .filter((piece) => piece.kind === wanted),
    kind,
  );
