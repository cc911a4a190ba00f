// A host on which one release replaces another, under open tabs.
import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  appendFileSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
  readFileSync,
  existsSync,
} from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import sirv from 'sirv';
import { button, expect, test as base } from '../support/app';
import { editor, output, run } from '../support/python-screen';
import { openSynthesis, untilDone } from '../support/synthesis';
import { VIEWS, visit } from '../support/views';

const [OLD_TITLE, NEW_TITLE] = ['one cycle at a time', 'in its next release'];

/** The same sources, with another title, another core, and no models. */
function buildNextRelease(folder: string): string {
  for (const path of [
    '.scripts/vite',
    'src',
    'sim-engine',
    'wasm',
    'public/icon.svg',
    'public/wasm/core.wasm',
    'package.json',
    'LICENSE',
    'tsconfig.json',
    'vite.config.ts',
  ])
    cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  const gallery = join(folder, 'src/features/gallery/Gallery.tsx');
  writeFileSync(gallery, readFileSync(gallery, 'utf8').replace(OLD_TITLE, NEW_TITLE));
  // A custom section, named "x".
  appendFileSync(join(folder, 'public/wasm/core.wasm'), Buffer.from([0, 2, 1, 120]));
  writeFileSync(join(folder, 'public/wasm/models.json'), '{"models":[],"compiles":false}');
  execFileSync(resolve('node_modules/.bin/vite'), ['build'], { cwd: folder });
  return join(folder, 'dist/site');
}

interface Host {
  url: string;
  answer: RequestListener;
}

/** As many hosts do, it lets the browser keep each file for ten minutes. */
const release = (folder: string) => sirv(folder, { maxAge: 600 });
const DOWN: RequestListener = (request) => request.destroy();

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its pattern. */
const test = base.extend<{ host: Host }, { next: string }>({
  next: [
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'ladderscope-test-'));
      await use(buildNextRelease(folder));
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  async host({}, use) {
    const server = createServer((request, response) => host.answer(request, response));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const host: Host = { url, answer: release('dist/site') };
    await use(host);
    server.close().closeAllConnections();
  },
  baseURL: ({ host }, use) => use(host.url),
});

test.beforeEach(async ({ page }) => {
  await page.goto('');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
});

/** Otherwise the browser's own cache could pass these tests. */
const forget = async (page: Page) =>
  (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
const copies = (page: Page) =>
  page.evaluate(async () => (await caches.keys()).filter((name) => !name.endsWith('tools')).length);
const title = (page: Page) => page.getByRole('heading', { level: 1 });

test('an open tab keeps its own release and its work, until it is reloaded', async ({
  page,
  context,
  host,
  next,
}) => {
  host.answer = release(next);
  const fresh = await context.newPage();
  await fresh.goto('');
  await expect(title(fresh)).toContainText(NEW_TITLE);
  await expect(page.getByText('A new version')).toBeVisible();
  await expect(fresh.getByText('A new version')).toHaveCount(0);
  await fresh.close();
  await forget(page);

  const fetched: string[] = [];
  context.on('request', (request) => fetched.push(new URL(request.url()).pathname));
  for (const name of ['waves', 'sweep', 'export', 'python']) await visit(page, VIEWS[name]);
  await run(page, '6 * 7');
  await expect(output(page)).toHaveText('42');
  expect(
    fetched.filter((path) => !existsSync(`dist/site${path}`) && path.includes('assets/')),
  ).toEqual([]);
  const core = fetched.find((path) => /core-.*wasm/.test(path))!;
  expect(existsSync(next + core), 'the host no longer has this core').toBe(false);

  await button(page, 'Reload').click();
  await expect(editor(page)).toHaveText('6 * 7');
  await expect(page.getByText('A new version')).toHaveCount(0);
  host.answer = DOWN;
  await forget(page);
  await page.goto('index.html');
  await expect(title(page)).toContainText(NEW_TITLE);
  await expect.poll(() => copies(page)).toBe(1);
});

test('a release that is only half on the host is not kept', async ({ page, host, next }) => {
  const half = release(next);
  host.answer = (request, response) =>
    request.url!.includes('/Papers-') ? response.writeHead(404).end() : half(request, response);
  const state = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => (installing!.onstatechange = changed));
    return installing!.state;
  });
  expect(state).toBe('redundant');
  host.answer = DOWN;
  await forget(page);
  await page.reload();
  await expect(title(page)).toContainText(OLD_TITLE);
  await visit(page, VIEWS.paper);
});

for (const [name, answer] of Object.entries<RequestListener>({
  'never answers': () => {},
  'answers with an error': (_, response) => response.writeHead(502).end(),
})) {
  test(`the app opens when its host ${name}`, async ({ page, host }) => {
    host.answer = answer;
    await forget(page);
    await page.reload();
    await visit(page, VIEWS.waves);
  });
}

test('a copy that was cleared is made again', async ({ page }) => {
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await page.reload();
  await expect.poll(() => page.evaluate(async () => (await caches.match('./'))?.ok)).toBe(true);
});

test('after one visit every screen works offline, and the tools too if they were asked for', async ({
  page,
  host,
}) => {
  await page.keyboard.press('?');
  await button(page, 'Keep them now').click();
  await expect(page.getByText('with Python and synthesis')).toBeVisible();
  host.answer = DOWN;
  await forget(page);
  for (const view of Object.values(VIEWS)) {
    await page.goto('about:blank');
    await visit(page, view);
  }
  await page.goto('#/python');
  await run(page, '6 * 7');
  await page.goto('#/explore?design=pontow-4&curve=toy-2m');
  await openSynthesis(page);
  await button(page, 'Synthesise').click();
  await untilDone(page);
});
