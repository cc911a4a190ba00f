// The sweep's budgets: 500 different full-size machines, in the page and on the command line.
import { ladderscope } from '../support/command-line.js';
import { reportBlocking } from './blocking.js';
import { openPage } from './browser.js';
import { report } from './report.js';

const [POINTS, SECONDS] = [500, 10];
const [DESIGNS, VARY] = ['pontow-3,pontow-4', ['digit=1..125', 'multipliers=1,2']];

export default async function sweep() {
  const timed = (where, began, count) => {
    const seconds = (performance.now() - began) / 1000;
    const holds = count === POINTS && seconds <= SECONDS;
    report(`sweep of ${count} points, ${where}`, `${seconds.toFixed(1)} s`, `${SECONDS} s`, holds);
  };

  let began = performance.now();
  const { stdout } = ladderscope('sweep', DESIGNS, ...VARY.flatMap((each) => ['--vary', each]));
  timed('command line', began, stdout.split(',ok,simulated,').length - 1);

  const page = await openPage('#/compare/sweep?v=1');
  await page.locator('[data-testid=sweep]').waitFor();
  await reportBlocking(page, 'sweep', async () => {
    const query = [`v=1&design=${DESIGNS}`, ...VARY.map((each) => `vary.${each}`)].join('&');
    began = performance.now();
    await page.evaluate((hash) => void (location.hash = hash), `#/compare/sweep?${query}`);
    const status = page.locator('[data-testid=sweep-progress] [role=status]');
    timed('in the page', began, parseInt(await status.textContent({ timeout: 300_000 })));
  });
  await page.close();
}
