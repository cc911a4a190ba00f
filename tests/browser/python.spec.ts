// What needs no Python to be started. The rest is in tests/slow.
import { readFileSync } from 'node:fs';
import { button, expect, test } from '../support/app';
import { storedPieces, undo } from '../support/edit-page';
import { editor, output, status } from '../support/python-screen';

const KEY = 'ladderscope.v1.python';
const STORED = JSON.parse(readFileSync('tests/fixtures/python-storage-v1.json', 'utf8'))[KEY];
const LINK = readFileSync('tests/fixtures/python-link-v1.txt', 'utf8').trim();

test('version 1 of storage and links opens; nothing that arrives runs or replaces a script', async ({
  page,
}) => {
  await page.goto('');
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [KEY, JSON.stringify(STORED)],
  );
  const fetched: string[] = [];
  page.on('request', (request) => request.url().includes('pyodide') && fetched.push(request.url()));
  await page.goto('#/python');
  await page.reload();
  await expect(editor(page)).toContainText('# Week 3');

  await page.goto(LINK);
  await expect(editor(page)).toContainText('print("2·P ="');
  await expect(page.getByText('came in a link, and has not run')).toBeVisible();
  await button(page, 'Share').click();
  expect(await page.getByLabel('Link').inputValue()).toContain(LINK);
  await button(page, 'Close').click();

  const buffer = Buffer.from('\uFEFFprint(2)\r\n');
  await page
    .getByRole('navigation', { name: 'Scripts' })
    .locator('input')
    .setInputFiles({ name: 'homework.py', mimeType: 'text/plain', buffer });
  await expect(page.getByText('came in a file, and has not run')).toBeVisible();
  const pieces = await storedPieces(page, 'script');
  const scripts = pieces.map(({ name, content }) => ({ name, ...content }));
  expect(scripts).toHaveLength(4);
  expect(scripts).toEqual(
    expect.arrayContaining([
      ...STORED.scripts,
      expect.objectContaining({ name: 'twice.py' }),
      { name: 'homework-2.py', text: 'print(2)\n', arrived: 'file' },
    ]),
  );

  await page.goto(LINK.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('script is damaged');
  await expect(status(page)).toHaveText('');
  expect(fetched).toEqual([]);

  await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"scr'), KEY);
  await page.goto('#/python');
  await page.reload();
  await expect(page.getByText('It is set aside')).toBeVisible();
  await button(page, 'A first run').click();
  await editor(page).pressSequentially('?!');
  await expect(button(page, 'my-first-run.py')).toBeVisible();
  await expect(editor(page)).toContainText('?!');
  await button(page, 'New').click();
  await editor(page).press('Control+z');
  await expect(editor(page)).toHaveText('import ladderscope as ls');
  expect(await page.evaluate((key) => localStorage.getItem(`${key}.unreadable`), KEY)).toBe(
    '{"version":1,"scr',
  );
});

test('a script of version 2 is reopened from My work, and deleting it has Undo', async ({
  page,
}) => {
  const stored = JSON.parse(readFileSync('tests/fixtures/work-script-v2.json', 'utf8'));
  await page.addInitScript((items) => Object.assign(localStorage, items), stored);
  await page.goto('#/gallery');
  await button(page, 'older.py').click();
  await expect(editor(page)).toHaveText('print(1)');
  await expect(page.getByText('came in a link, and has not run')).toBeVisible();
  await button(page, 'Delete').dblclick();
  await expect(editor(page)).toHaveText('print(2)');
  await undo(page);
  await expect(editor(page)).toHaveText('print(1)');
  expect(await storedPieces(page, 'script')).toHaveLength(2);
});

test('a double click on Run starts a script once, and its output is not taken for another’s', async ({
  page,
}) => {
  // Python never comes, so the run stays where it starts.
  await page.route('**/tools/**', () => {});
  await page.goto('#/python');
  await button(page, 'Run').dblclick();
  await expect(status(page)).toHaveText('Starting Python…');
  await button(page, 'Stop').dblclick();
  await expect(status(page)).toHaveText('Stopped');
  await button(page, 'A timing leak').click();
  await expect(output(page)).toContainText('This is from first-run.py');
});
