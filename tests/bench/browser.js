// The built site in headless Chromium. Both start when they are first needed.
import { chromium } from '@playwright/test';
import { LAUNCH } from '../support/browser.js';
import { startServer } from '../support/command-line.js';
import { note } from './report.js';

let started;

async function start() {
  const [server, browser] = await Promise.all([startServer(), chromium.launch(LAUNCH)]);
  note('browser', `Chromium ${browser.version()}, headless, 1280 × 720`);
  return { server, browser };
}

export async function closeBrowser() {
  if (!started) return;
  const { server, browser } = await started;
  await browser.close();
  server.stop();
}

/** In a profile of its own. `prepare` is given the page before it loads anything. */
export async function openPage(hash, prepare = () => {}) {
  const { server, browser } = await (started ??= start());
  const viewport = { width: 1280, height: 720 };
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  prepare(page);
  await page.goto(server.url + hash);
  return page;
}

export async function awaitChecks(page) {
  await page
    .locator('[data-testid=check]', { hasText: /RTL agrees|RTL not checked|Check RTL|No RTL/ })
    .waitFor({ timeout: 60_000 });
}

/** Explore, once the checks have left the processor free. */
export async function openRun(query) {
  const page = await openPage(`#/explore?${query}`);
  await awaitChecks(page);
  return page;
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The CPU time that the page's own thread spends during `work`, in ms: script, layout and painting. */
export async function threadMs(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const seconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'TaskDuration',
    ).value;
  const before = await seconds();
  await work();
  const spent = (await seconds()) - before;
  await session.detach();
  return 1000 * spent;
}
