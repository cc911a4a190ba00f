// Whether the labels of Explore's pictures can be read: none on another, cut off, or too small.
import type { Locator, Page } from '@playwright/test';
import { button, expect, overview } from './app';

export const SCREENS = {
  'at 1280 × 720': { flag: '', viewport: { width: 1280, height: 720 } },
  'in a 960 × 600 embed': { flag: '?embed', viewport: { width: 960, height: 600 } },
};

/** Runs in the page. A label is as tall as its capitals, and needs a pixel at each side. */
function faultsIn(root: Element): string[] {
  const LEAST_TYPE = 10;
  const frame = root.getBoundingClientRect();
  const leaves = [...root.querySelectorAll('*')].filter(
    (each) => each.localName !== 'title' && !each.firstElementChild && each.textContent.trim(),
  );
  const labels = leaves.flatMap((element) => {
    const range = new Range();
    range.selectNodeContents(element);
    const scale = element instanceof SVGGraphicsElement ? element.getScreenCTM()!.d : 1;
    const size = scale * parseFloat(getComputedStyle(element).fontSize);
    return [...range.getClientRects()].map(({ left, right, y, height }) => {
      const [top, bottom] = [-0.42, 0.42].map((share) => y + height / 2 + share * size);
      return {
        element,
        text: element.textContent,
        size,
        left: left - 1,
        right: right + 1,
        top,
        bottom,
      };
    });
  });
  if (labels.length === 0) return ['There are no labels.'];
  return labels.flatMap((label, i) => {
    const { element, text, size, left, right, top, bottom } = label;
    const outside =
      left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom;
    const touched = labels
      .slice(i + 1)
      .filter((other) => other.element !== element)
      .filter((o) => left < o.right && o.left < right && top < o.bottom && o.top < bottom);
    return [
      ...(size < LEAST_TYPE ? [`“${text}” is ${size.toFixed(1)} px`] : []),
      ...(outside ? [`“${text}” is cut off`] : []),
      ...touched.map((other) => `“${text}” touches “${other.text}”`),
    ];
  });
}

/** A canvas has no text to measure, so this lays the lanes' saved figure over the page. */
export async function lanesAsSvg(page: Page): Promise<Locator> {
  await button(page, 'Save the timeline or its trace').click();
  await page.getByLabel('Figure', { exact: true }).selectOption({ label: 'Lanes' });
  const source = await page.getByRole('img', { name: 'Preview: Lanes' }).getAttribute('src');
  await button(page, 'Close').click();
  await page.evaluate(
    (svg) => {
      const sheet = document.createElement('div');
      sheet.dataset.testid = 'saved';
      sheet.style.cssText = 'position: fixed; top: 0; pointer-events: none';
      sheet.innerHTML = svg.replace(/<style>.*?<\/style>/s, '');
      document.body.append(sheet);
    },
    decodeURIComponent(source!.slice(source!.indexOf(',') + 1)),
  );
  return page.getByTestId('saved').locator('svg').first();
}

export async function openOn(
  page: Page,
  { flag, viewport }: (typeof SCREENS)[keyof typeof SCREENS],
  query: string,
): Promise<void> {
  await page.setViewportSize(viewport);
  await page.goto(`${flag}#/explore?${query}`);
  await expect(overview(page)).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
}

/** The diagram over some steps, since words and operations come and go, and then the lanes. */
export async function expectReadable(page: Page): Promise<void> {
  const diagram = page.locator('[data-part=diagram]');
  await expect(diagram).toContainText(/\w/);
  const faults: string[] = [];
  for (let step = 0; step < 8; step++) {
    faults.push(...(await diagram.evaluate(faultsIn)));
    await page.keyboard.press('ArrowRight');
  }
  faults.push(...(await (await lanesAsSvg(page)).evaluate(faultsIn)));
  expect([...new Set(faults)]).toEqual([]);
}
