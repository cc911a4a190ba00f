import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { openPage } from './browser.js';
import { report, size } from './report.js';

const MOST_BYTES = 300_000;

export default async function firstScreen() {
  const paths = new Set();
  const page = await openPage('', (page) =>
    page.context().on('request', (request) => paths.add(new URL(request.url()).pathname)),
  );
  await page.waitForFunction(
    () =>
      !document.querySelector('[data-testid=thumbnail]:empty') &&
      document.querySelector('[data-testid=thumbnail]'),
  );
  const bytes = [...paths]
    .filter((path) => path.endsWith('.js'))
    .reduce((sum, path) => sum + gzipSync(readFileSync(`dist/site${path}`)).length, 0);
  report('script, gzipped, worker included', size(bytes), size(MOST_BYTES), bytes <= MOST_BYTES);
  await page.close();
}
