// What it costs to drag the cursor across the whole run, against dragging it a short way.
import assert from 'node:assert';
import { openRun, threadMs } from './browser.js';
import { openLongRun } from './long-run.js';
import { duration, report, times } from './report.js';
import { median } from './timing.js';

const MOST_GROWTH = 1.5;
const [SEEKS, ROUNDS] = [40, 5];
/** Places along the overview, after its labels. Both leave the window, so all is drawn anew. */
const [NEAR, FAR] = [
  [0.55, 0.56],
  [0.16, 0.97],
];

/** In the page, with the button held: one seek in each frame. Returns the last one's length in cycles. */
async function seekBetween([places, seeks]) {
  const overview = document.querySelector('[data-testid=overview]');
  const { left, width } = overview.getBoundingClientRect();
  let before;
  for (let i = 0; i < seeks; i++) {
    before = overview.ariaValueNow;
    const clientX = left + width * places[i % 2] + i / 4;
    overview.dispatchEvent(
      new PointerEvent('pointermove', { clientX, pointerId: 1, bubbles: true }),
    );
    await new Promise(requestAnimationFrame);
  }
  return Math.abs(overview.ariaValueNow - before);
}

async function compare(what, page) {
  await page.locator('[data-testid=overview]').hover();
  await page.mouse.down();
  const [samples, cycles] = [[[], []], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, places] of [NEAR, FAR].entries()) {
      const seek = async () => (cycles[i] = await page.evaluate(seekBetween, [places, SEEKS]));
      samples[i].push((await threadMs(page, seek)) / SEEKS);
    }
  }
  assert(cycles[0] > 0 && cycles[1] > 50 * cycles[0]);
  const [near, far] = samples.map(median);
  report(
    `${what}: a seek of ${cycles[1]} cycles against ${cycles[0]}`,
    `${duration(far)} / ${duration(near)} = ${times(far / near)}`,
    times(MOST_GROWTH),
    far <= MOST_GROWTH * near,
  );
  await page.close();
}

export default async function seeking() {
  const { page, operations } = await openLongRun(100);
  await compare(`${operations} operations`, page);
  await compare('puttmann-ncore, which replays', await openRun('design=puttmann-ncore'));
}
