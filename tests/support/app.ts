// The built app in a browser: its two kinds of host, and the parts of a page that tests share.
import { test as base, expect, type Page } from '@playwright/test';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { startServer } from './command-line.js';

export { expect };

interface Host {
  url: string;
  stop(): void;
}

const SUB_PATH = '/some/course';

/** Serves files and nothing else, and only below a sub-path. */
export async function startStaticHost(folder = 'dist/site'): Promise<Host> {
  const files = sirv(folder);
  const server = createServer((request, response) => {
    if (!request.url!.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url!.slice(SUB_PATH.length);
    // As GitHub Pages does.
    if (/\/[_.]/.test(request.url)) return void response.writeHead(404).end();
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`,
    stop: () => server.close().closeAllConnections(),
  };
}

async function lend(host: Host, use: (host: Host) => Promise<void>): Promise<void> {
  await use(host);
  host.stop();
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its pattern. */
export const test = base.extend<{ staticHost: Host }, { server: Host }>({
  server: [async ({}, use) => lend(await startServer(), use), { scope: 'worker' }],
  staticHost: async ({}, use) => lend(await startStaticHost(), use),
  baseURL: ({ server }, use) => use(server.url),
  // Any test fails on an uncaught error, or on a request that leaves this machine.
  async page({ page, context }, use) {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('request', (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const overview = (page: Page) =>
  page.getByRole('slider', { name: 'Position in the whole run' });
export const cursorOf = async (page: Page) =>
  Number(await overview(page).getAttribute('aria-valuenow'));
export const showPane = (page: Page, name: string) => page.getByRole('tab', { name }).click();

export async function explore(page: Page, query: string): Promise<void> {
  await page.goto(`#/explore?${query}`);
  await expect(overview(page)).toBeVisible();
}

/** Makes an edit, and waits for its entry in the history, which is written just after the repaint. */
export async function editAsStep(page: Page, edit: () => Promise<unknown>): Promise<void> {
  const before = await page.evaluate(() => history.length);
  await edit();
  await page.waitForFunction((length) => history.length > length, before);
}

export async function expectCycles(page: Page, cycles: number): Promise<void> {
  await expect(page.getByTestId('cycles')).toHaveText(cycles.toLocaleString('en-US'));
}

/** The coordinates in the result dialog, once the page has checked them itself. */
export async function resultOf(page: Page): Promise<Record<string, string>> {
  await expect(page.locator('[data-testid=summary]')).toHaveAttribute('aria-busy', 'false');
  await button(page, 'Right result').click();
  const list = page.getByTestId('result');
  await expect(list).toBeVisible();
  const [names, values] = await Promise.all(
    ['dt', 'dd'].map((tag) => list.locator(tag).allTextContents()),
  );
  await button(page, 'Close').click();
  return Object.fromEntries(names.map((name, i) => [name, values[i]]));
}

export async function download(page: Page, label: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFileSync(await file.path());
}

export async function openFile(page: Page, name: string, buffer: Buffer): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open').click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer });
}
