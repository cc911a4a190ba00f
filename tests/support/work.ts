// "My work" in the gallery.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

export const workRows = (page: Page) =>
  page.getByRole('region', { name: 'My work' }).getByRole('listitem');

/** Opens the gallery on the storage that version 2 wrote for one kind of work. */
export async function storeFixture(page: Page, kind: string): Promise<void> {
  const stored = JSON.parse(readFileSync(`tests/fixtures/work-${kind}-v2.json`, 'utf8'));
  await page.addInitScript((entries) => Object.assign(localStorage, entries), stored);
  await page.goto('');
}
