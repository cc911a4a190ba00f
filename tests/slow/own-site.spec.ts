import { join } from 'node:path';
import { button, expect, showPane, startStaticHost, test } from '../support/app';
import { ladderscopeJson } from '../support/command-line.js';
import { withFiles } from '../support/files';

const OWN = { design: 'pontow-4', curve: 'toy-2m', parameters: { digit: 2 } };

test('a lecturer’s site checks their own datapath from a sub-path, and then offline', ({
  page,
  context,
}) =>
  withFiles(
    { 'own.json': JSON.stringify({ format: 'ladderscope', version: 1, ...OWN }) },
    async (folder) => {
      const out = join(folder, 'site');
      ladderscopeJson('site', join(folder, 'own.json'), '--out', out, '--no-published');
      const host = await startStaticHost(out);
      try {
        await page.goto(host.url);
        await page.waitForFunction(() => navigator.serviceWorker.controller);
      } finally {
        host.stop();
      }
      await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
      await page.goto(`${host.url}#/explore?design=pontow-4&curve=toy-2m&set.digit=2`);
      await expect(button(page, 'RTL agrees')).toBeVisible();
      await showPane(page, 'Waves');
      await expect(page.getByTestId('wave-busy_o')).toHaveText('1');
      await page.locator('#parameter-digit').fill('3');
      await expect(page.getByRole('tabpanel')).toContainText('needs the network on its first use');
    },
  ));
