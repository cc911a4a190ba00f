// The boxes of a task's inputs, and the editor of algorithms, in the browser.
import type { Locator, Page } from '@playwright/test';
import { button } from './app';

export const algorithmText = (page: Page) => page.getByRole('textbox', { name: 'Algorithm text' });

export const chooseTask = (page: Page, task: string) =>
  page.locator('#parameter-task').selectOption(task);

export async function pick(page: Page, what: string, buffer: Buffer): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, `Open a file with the ${what}`).click(),
  ]);
  await chooser.setFiles({ name: 'picked', mimeType: 'application/octet-stream', buffer });
}

export async function drop(on: Locator, name: string, content: Buffer | string): Promise<void> {
  const dataTransfer = await on.page().evaluateHandle(
    ([bytes, called]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], called));
      return transfer;
    },
    [[...Buffer.from(content)], name] as const,
  );
  await on.dispatchEvent('drop', { dataTransfer });
}

export const storedText = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));
