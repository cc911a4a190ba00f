// Starting Python is dear, so one test does all that needs it.
import { unzipSync } from 'fflate';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { button, download, expect, resultOf, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { editor, output, run, start, status } from '../support/python-screen';

const FORMULA = `import ladderscope as ls

@ls.formula("double", "jacobian")
def double(X1, Y1, Z1, a):
    slope = 3 * X1**2 + a * Z1**4
    yy = Y1**2
    s = 4 * (X1 * yy)
    X3 = slope**2 - 2 * s
    return X3, slope * (s - X3) - 8 * yy**2, 2 * (Y1 * Z1)

ls.show(double)
ls.plot([{"k": "<b>", "n": 1}], "k", "n", kind="bar")
ls.explore(ls.run(ls.configure("laue-huss", "toy-p", formulas=double), 2))`;

/** Tries each way out, towards the test's own server. */
const reachOut = (url: string) => `import js
from pyodide.code import run_js
for attempt in [
    "fetch('${url}fetch', {mode: 'no-cors'})",
    "import('${url}import')",
    "(async () => { const x = new XMLHttpRequest(); x.open('GET', '${url}xhr', false); x.send() })()",
    "new Promise((yes, no) => Object.assign(new WebSocket('${url.replace('http', 'ws')}'), {onopen: yes, onerror: no}))",
    "new FontFace('f', 'url(${url}font)').load()",
    "new Promise((yes, no) => Object.assign(new Worker('data:,fetch(%22${url}nested%22,{mode:%22no-cors%22}).then(()=>postMessage(1),()=>postMessage(0))'), {onmessage: (e) => e.data ? yes() : no(new Error()), onerror: no}))",
    "(async () => indexedDB.open('app'))()",
    "(async () => caches.keys())()",
    "(async () => localStorage.length)()",
    "(async () => navigator.storage.getDirectory())()",
]:
    print(await run_js(attempt + ".then(() => 'reached', () => 'refused')"), end=" ")
print(js.origin)`;

test('a script is confined and can be stopped, and its formula reaches a bundle that passes make sim', async ({
  page,
  staticHost,
}) => {
  await page.goto(`${staticHost.url}#/python`);

  await test.step('a traceback points at the line', async () => {
    await run(page, 'x = 1\nprint("before?")\nx.nothing', 'Failed');
    await expect(output(page)).toContainText(/before\?.*AttributeError.*line 3/s);
    await expect(page.locator('.cm-lintRange-error')).toHaveText('x.nothing');
  });

  await test.step('it reaches neither another server nor storage', async () => {
    const heard: string[] = [];
    const other = createServer((_, response) =>
      response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end(),
    );
    // Without a listener for upgrades, a WebSocket's handshake is a request like any other.
    other.on('request', ({ url }) => heard.push(url!));
    await once(other.listen(0, '127.0.0.1'), 'listening');
    try {
      const url = `http://127.0.0.1:${(other.address() as AddressInfo).port}/`;
      await run(page, reachOut(url));
      await expect(output(page)).toHaveText(`${'refused '.repeat(10)}null`);
      await page.evaluate((from) => fetch(`${from}page`), url);
      expect(heard, 'the page itself is heard, and nothing else').toEqual(['/page']);
    } finally {
      other.close().closeAllConnections();
    }
  });

  await test.step('a formula becomes a graph, a run and a bundle', async () => {
    await run(page, FORMULA);
    await expect(page.getByRole('img', { name: 'Data-flow graph: double' })).toContainText(
      'yy = Y1²',
    );
    await expect(page.getByRole('img', { name: /n against k/ })).toContainText('<b>');
    await expectAccessible(page);
    await button(page, 'Open in Explore').click();
    // "k=2" of tests/vectors/toy-p.json.
    expect(await resultOf(page)).toEqual({ x: '8a', y: 'a2' });
    expect(page.url()).not.toContain('scalar=');
    await page.getByRole('link', { name: 'Export' }).click();
    const files = unzipSync(await download(page, 'Download ZIP'));
    const listing = Object.keys(files).find((name) => name.endsWith('microcode.txt'))!;
    expect(Buffer.from(files[listing]).toString()).toContain('slope');
    await withFiles(files, async (folder) => {
      const sim = await make(folder, 'sim');
      expect(sim.output).toContain('vector 0: right point');
      expect(sim.status, sim.output).toBe(0);
    });
  });

  await test.step('Stop ends an endless script, and keeps its text and its output', async () => {
    await page.getByRole('link', { name: 'Python' }).click();
    await start(page, 'while True: print("y" * 99)');
    await expect(output(page)).toContainText('Further text is left out');
    await button(page, 'Stop').click();
    await expect(status(page)).toHaveText('Stopped');
    await expect.poll(() => page.frames().length).toBe(1);
    await page.reload();
    await expect(editor(page)).toHaveText('while True: print("y" * 99)');
  });
});
