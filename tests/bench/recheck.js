// From a changed parameter to "RTL agrees", at full size, on a datapath that no model was built for.
import { openRun } from './browser.js';
import { duration, report } from './report.js';

const BUDGET_MS = 15_000;

/** A parameter, and two values of it that no paper has. The first fetches Yosys. */
const CHANGES = {
  'laue-huss': ['multipliers', 3, 5, 'curve=P-256'],
  'pontow-2': ['digit', 5, 7],
  'pontow-3': ['digit', 5, 7],
  'pontow-4': ['digit', 5, 7],
  'sasdrich-multi': ['cores', 9, 10],
};

export default async function recheck(designs) {
  for (const { id } of designs.filter((each) => each.id in CHANGES)) {
    const [name, first, second, more = ''] = CHANGES[id];
    const page = await openRun(`design=${id}&set.${name}=${first}&${more}`);
    const agrees = page.getByRole('button', { name: 'RTL agrees' });
    await page.getByRole('button', { name: 'Check RTL' }).click();
    await agrees.waitFor({ timeout: 120_000 });
    const started = performance.now();
    await page.locator(`#parameter-${name}`).fill(String(second));
    await agrees.waitFor({ state: 'hidden' });
    await agrees.waitFor({ timeout: 120_000 });
    const ms = performance.now() - started;
    report(`${id}: until RTL agrees`, duration(ms), duration(BUDGET_MS), ms <= BUDGET_MS);
    await page.close();
  }
}
