import { join } from 'node:path';
import { runnerImport } from 'vite';
import type { PublishedPoint, Study } from '../../sim-engine/designs/published';
import { expect, startStaticHost, test } from '../support/app';
import { inScratchFolder, ladderscopeJson } from '../support/command-line.js';

/** Playwright's own loader cannot read the engine's JSON imports. */
const fromPapers = async <T>(file: string) =>
  (await runnerImport<T>(`./sim-engine/designs/across-papers/${file}.ts`)).module;

test('on a static site, every published variant runs against its Verilator model', async ({
  page,
}) => {
  // With an empty cache it compiles some fifty models.
  test.setTimeout(3_600_000);
  const { STUDIES } = await fromPapers<{ STUDIES: Study[] }>('studies');
  const { PUBLISHED_POINTS } = await fromPapers<{ PUBLISHED_POINTS: PublishedPoint[] }>('points');
  const figures = STUDIES.flatMap(({ groups }) => groups.flatMap((each) => each.figures));
  const choices = [...figures, ...PUBLISHED_POINTS].map(({ choice }) => choice);
  const queries = choices.map(({ design, curve, parameters = {} }) => {
    const settings = Object.entries(parameters).map(([name, value]) => [`set.${name}`, `${value}`]);
    return `${new URLSearchParams([['design', design], ...(curve ? [['curve', curve]] : []), ...settings])}`;
  });
  await inScratchFolder(async (folder: string) => {
    const out = join(folder, 'site');
    const { models } = ladderscopeJson('site', '--out', out);
    const host = await startStaticHost(out);
    const fetched = new Set<string>();
    page.context().on('request', (request) => {
      if (request.url().includes('/wasm/model-') && !request.serviceWorker())
        fetched.add(request.url());
    });
    try {
      for (const query of new Set(queries)) {
        await page.goto('about:blank');
        await page.goto(`${host.url}#/explore?${query}`);
        // Progress shows once the first stretch of cycles has agreed, so a long run need not end.
        const name = /^(RTL (agrees|differs|not checked|[1-9]\d* %)|No RTL)$/;
        const verdict = page.getByRole('button', { name });
        await expect(verdict, query).toBeVisible({ timeout: 600_000 });
        await expect(verdict, query).toHaveText(/agrees|%|No RTL/);
      }
    } finally {
      host.stop();
    }
    expect(fetched.size).toBeGreaterThan(0.9 * models);
  });
});
