// A tablet, upright and on its side, under a finger. The screenshots are left in test-results.
import type { Locator, Page } from '@playwright/test';
import { button, cursorOf, expect, overview, test } from '../support/app';
import { bar, listed } from '../support/by-hand-page';
import { VIEWS, visit } from '../support/views';

type Spot = [x: number, y: number];

/** Each finger goes from its first spot to its second. */
async function swipe(page: Page, ...fingers: [Spot, Spot][]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 8; step++) {
    const touchPoints = fingers.map(([from, to], id) => {
      const [x, y] = from.map((start, i) => start + ((to[i] - start) * step) / 8);
      return { x, y, id };
    });
    const type = step === 0 ? 'touchStart' : 'touchMove';
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function spotsIn(target: Locator): Promise<(across: number, down?: number) => Spot> {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  return (across, down = 0.5) => [x + across * width, y + down * height];
}

/** The cycles in view, and how many of them are before the cursor. */
const windowOf = (page: Page) => /zoom=(\d+)\.(-?\d+)/.exec(page.url())?.slice(1).map(Number) ?? [];

const SIZES = [
  { width: 768, height: 1024 },
  { width: 1024, height: 768 },
];

test.use({ viewport: SIZES[0], hasTouch: true, isMobile: true, serviceWorkers: 'block' });

for (const [name, view] of Object.entries(VIEWS)) {
  test(`${name} fits, upright and on its side`, async ({ page }) => {
    await visit(page, view);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      const tooWide = (most: number) =>
        [...document.querySelectorAll('html, header, main, [data-testid=screen], dialog')]
          .filter((each) => each.scrollWidth > Math.min(most, each.clientWidth) + 1)
          .map(({ tagName }) => tagName);
      await expect
        .configure({ soft: true, timeout: 5000 })
        .poll(() => page.evaluate(tooWide, size.width))
        .toEqual([]);
      await page.screenshot({ path: test.info().outputPath(`${name}-${size.width}.png`) });
    }
  });
}

for (const { width, height } of SIZES) {
  test.describe(`${width} × ${height}`, () => {
    test.use({ viewport: { width, height } });

    test('fingers pan, pinch, scrub and select in the timeline', async ({ page }) => {
      await visit(page, VIEWS.formula);
      await expect(page).toHaveURL(/select=/);
      const [cycles, lead] = windowOf(page);
      const at = await spotsIn(page.getByTestId('lanes'));
      await swipe(page, [at(0.8), at(0.5)]);
      await expect.poll(() => windowOf(page)[1]).toBeLessThan(lead - cycles / 5);
      expect(windowOf(page)[0]).toBe(cycles);

      await swipe(page, [at(0.55), at(0.45)], [at(0.65), at(0.75)]);
      await expect.poll(() => cycles / windowOf(page)[0]).toBeCloseTo(3, 0);
      expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);

      const before = await cursorOf(page);
      await page.touchscreen.tap(...at(0.6, 0.4));
      await expect.poll(() => cursorOf(page)).toBeGreaterThan(before);
      const whole = await spotsIn(overview(page));
      await swipe(page, [whole(0.4), whole(0.9)]);
      await expect.poll(() => cursorOf(page)).toBeGreaterThan(500_000);
    });

    test('fingers pinch a comparison', async ({ page }) => {
      await visit(page, VIEWS.compare);
      const span = () => {
        const query = new URLSearchParams(page.url().split('?')[1]);
        return Number(query.get('to')) - Number(query.get('from'));
      };
      const at = await spotsIn(page.getByRole('img', { name: /^Gantt charts/ }));
      const pinch = () => swipe(page, [at(0.55), at(0.5)], [at(0.65), at(0.7)]);
      // The address has no window until it has moved, and follows a little later.
      await pinch();
      await page.waitForTimeout(600);
      const before = span();
      expect(before).toBeGreaterThan(0);
      await pinch();
      await expect.poll(() => before / span()).toBeCloseTo(2, 0);
    });

    test('a finger drags an operation onto the board, and along it', async ({ page }) => {
      await visit(page, VIEWS['edit-schedule']);
      await button(page, 'Empty').tap();
      const from = await spotsIn(listed(page, 'zz'));
      const lane = (name: string) => spotsIn(page.locator(`[data-lane="${name}"]`));
      await swipe(page, [from(0.3), (await lane('Multiplier 1'))(0.005)]);
      await expect(bar(page, 'zz')).toHaveAccessibleName(/on Multiplier 1 in cycle 0$/);
      const held = await spotsIn(bar(page, 'zz'));
      await swipe(page, [held(0.5), (await lane('Multiplier 2'))(0.5)]);
      await expect(bar(page, 'zz')).toHaveAccessibleName(/on Multiplier 2 in cycle \d{3,}/);
    });
  });
}
