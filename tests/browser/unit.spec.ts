// A person's own unit in the page, on a host that only serves files.
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { createECDH } from 'node:crypto';
import {
  button,
  download,
  expect,
  explore,
  resultOf,
  showPane,
  test as base,
} from '../support/app';
import { expectAccessible } from '../support/axe';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { hdl } from '../support/modules';
import { SLOW, ONLY_SLOW } from '../support/slow';

const test = base.extend({ baseURL: ({ staticHost }, use) => use(staticHost.url) });

const status = (page: Page) => page.getByTestId('own-status');
const side = (page: Page) => page.getByRole('region', { name: 'What the check found' });
const goTo = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

async function drop(page: Page, files: Record<string, string>) {
  const dataTransfer = await page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(given)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

test('a changed datapath is checked, and has waves, with no Verilator', async ({ page }) => {
  await explore(page, 'design=pontow-4&set.digit=5');
  await button(page, 'Check RTL').click();
  await button(page, 'RTL agrees').click();
  await expect(page.getByTestId('rtl-report')).toContainText('The netlist model');
  await button(page, 'Close').click();
  await page.locator('#parameter-digit').fill('6');
  await expect(page).toHaveURL(/digit=6/);
  await expect(button(page, 'RTL agrees')).toBeVisible();
  await showPane(page, 'Waves');
  await expect(page.getByTestId('wave-chart')).toContainText('Netlist, in hex');
  await expect(page.getByTestId('wave-busy_o')).toHaveText('1');
});

test(
  'a multiplier that is dropped on the page runs the machine, and leaves in its ZIP',
  ONLY_SLOW,
  async ({ page, browser }) => {
    const ecdh = createECDH('prime256v1');
    ecdh.setPrivateKey('c0ffee'.repeat(10), 'hex');
    const files = hdl('redc.v', ['\n', '\r\n']);
    await explore(page, `design=laue-huss&curve=P-256&scalar=${ecdh.getPrivateKey('hex')}`);
    await drop(page, files);
    await expect(status(page)).toContainText('Right, and in use');
    await expect(side(page)).toContainText('258 cycles');
    await expect(button(page, 'RTL agrees')).toBeVisible();
    const { x, y } = await resultOf(page);
    expect(`04${x}${y}`).toBe(ecdh.getPublicKey('hex'));
    await expectAccessible(page);

    if (!SLOW) await page.locator('#curve').selectOption('toy-p');
    await expect(side(page)).toContainText(/\d LUTs.*synthesised/, { timeout: 120_000 });
    const other = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
    await other.goto(page.url());
    await expect(status(other)).toContainText('Right, and in use');
    await other.close();

    await goTo(page, 'Export');
    const zip = unzipSync(await download(page, 'Download ZIP'));
    const path = Object.keys(zip).find((name) => name.endsWith('rtl/redc.v'))!;
    expect(strFromU8(zip[path])).toBe(files['redc.v']);
    const { status: code, output } = await withFiles(zip, (folder) =>
      make(`${folder}/${path.slice(0, -'rtl/redc.v'.length)}`, 'sim'),
    );
    expect(code, output).toBe(0);
    await goTo(page, 'Gallery');
    await expect(page.getByRole('region', { name: 'My work' })).toContainText('own multiplier');
  },
);

test('a wrong one gets a counterexample, a hint and waves, and is kept', async ({ page }) => {
  await page.goto('#/gallery');
  await expect(page.getByRole('heading').first()).toBeVisible();
  await drop(page, hdl('redc.v', ['acc >= n ? acc - n : acc', 'acc']));
  await expect(status(page)).toContainText('The last subtraction is missing');
  await expect(page.getByTestId('refused')).toContainText('Your unit is refused');
  const got = await page.getByTestId('counterexample').locator('dd').last().textContent();
  await button(page, 'Show it in Waves').click();
  await expect(page.getByTestId('wave-value')).toHaveText(got!);
  await expectAccessible(page);
  await button(page, 'Close').click();
  await page.reload();
  await expect(status(page)).toContainText('The last subtraction is missing');
  expect(Object.keys(unzipSync(await download(page, 'Testbench'))).join()).toContain('vectors.hex');

  await page.getByLabel('Verilog text').press('Control+End');
  await page.keyboard.type('wire (');
  await expect(status(page)).toContainText(/redc\.v, line 29: syntax error/);
});

test(
  'it asks what it cannot tell, and a module that never ends leaves the page alive',
  ONLY_SLOW,
  async ({ page }) => {
    await page.goto('#/edit?design=laue-huss&curve=toy-p&tab=unit');
    await expect(status(page)).toContainText('Drop your multiplier');
    await drop(page, {
      'loop.v':
        'module m(input a, output reg r); integer i; always @* for (i = 0; i >= 0; i = i) r = a; endmodule',
    });
    await expect(side(page)).toContainText('Elaborating');
    await side(page).getByRole('button', { name: 'Cancel' }).click();
    await expect(status(page)).toContainText('It was cancelled');
    await drop(
      page,
      hdl(
        'redc.v',
        ['input go,', 'input go, input mode,'],
        ['if (go) rounds', 'if (go && !mode) rounds'],
      ),
    );
    await expect(status(page)).toContainText('What is mode for?');
    await page.getByLabel('Port mode').selectOption('low');
    await expect(status(page)).toContainText('Right, and in use');
    await drop(page, { 'notes.pdf': '%PDF' });
    await expect(page.getByRole('alert')).toContainText('no file of Verilog');
  },
);

for (const design of [
  'laue-huss&curve=toy-p',
  'saqib&curve=toy-2m',
  ...(SLOW ? ['pontow-3&curve=toy-2m', 'sasdrich-multi'] : []),
])
  test(`a unit that is only numbers works in every view of ${design}`, async ({ page }) => {
    await page.goto(`#/edit?design=${design}&tab=unit`);
    await page.getByRole('radio', { name: 'Only numbers' }).click();
    await page.locator('#unit-latency').fill('40');
    await page.locator('#unit-interval').fill('3');
    await expect(status(page)).toContainText('In use, with no RTL');
    await expect(page.locator('#parameter-latency')).toHaveValue('40');
    await expect(button(page, 'No RTL')).toBeVisible();
    for (const screen of ['Edit', 'Explore']) {
      await goTo(page, screen);
      await expect(page.getByRole('tab').first()).toBeVisible();
      for (const tab of await page.getByRole('tab').all()) {
        await tab.click();
        await expect(page.getByRole('tabpanel').last()).toHaveText(/\w/);
        await expect(page.locator('.failure')).toHaveCount(0);
      }
    }
    await goTo(page, 'Export');
    await expect(page.getByRole('main')).toContainText('What is missing is its module');
  });
