import { expect, explore, test } from '../support/app';
import { checkFigure } from '../support/figures';

test.use({ colorScheme: 'dark' });

test('the timeline is saved on white, and the page keeps its own colours', async ({ page }) => {
  await explore(page, 'design=laue-huss&curve=toy-p');
  const background = () =>
    page.getByRole('region', { name: 'Timeline' }).evaluate((e) => getComputedStyle(e).background);
  const before = await background();
  await checkFigure(page, 'timeline or its trace', ['Whole run', 'RAM 1 port A', 'multiply']);
  expect(await background()).toBe(before);
});
