// Every worker crashed or without its core, every screen without its code, and every store full or damaged.
import type { Page } from '@playwright/test';
import { button, expect, showPane, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { programText, score, standing, typeProgram } from '../support/by-hand-page';
import { CORE, crash, cut, fillStorage, replace, TRAPPING_MODULE } from '../support/faults';
import { editor, output, run } from '../support/python-screen';
import { untilDone } from '../support/synthesis';
import { VIEWS, visit } from '../support/views';

test.use({ serviceWorkers: 'block' });

const TOY = 'design=pontow-4&curve=toy-2m';
const WASM = 'application/wasm';

const FAULTS = {
  crashes: [crash, /crashed \(.*boom/],
  'gets no core': [(page) => cut(page, CORE), /core could not be fetched/],
  'never loads': [(page, worker) => cut(page, `**/${worker}.worker-*.js`), /could not be loaded/],
  'gets a damaged core': [(page) => replace(page, CORE, WASM, '\0asm'), /core came damaged/],
  traps: [(page) => replace(page, CORE, WASM, TRAPPING_MODULE), /crashed \(unreachable/],
} satisfies Record<string, [typeof crash, RegExp]>;

interface Task {
  worker: string;
  /** Opened before the fault, so that the simulator has its core by then. */
  before?: string;
  /** An address, or what to do. */
  start: string | ((page: Page) => Promise<unknown>);
  again?: string;
  /** What shows that it has gone on. */
  done: string | ((page: Page) => Promise<unknown>);
  /** The faults that it is tried under: the first so many. */
  faults?: number;
}

const TASKS: Record<string, Task> = {
  'a run': { worker: 'simulator', start: `explore?${TOY}`, done: '[data-testid=lanes]', faults: 5 },
  'a comparison': { worker: 'simulator', start: 'compare', done: '[data-testid=differences]' },
  'the gallery': {
    worker: 'simulator',
    start: 'gallery',
    again: 'Run saqib',
    done: '[data-testid=lanes]',
  },
  'the checks': {
    worker: 'checker',
    before: 'compare',
    async start(page) {
      await page.goto('#/explore?design=saqib');
      await button(page, 'RTL not checked').click();
    },
    done: '[data-testid=summary]:has-text("Right result"):has-text("RTL agrees")',
  },
  'the bundle': {
    worker: 'checker',
    before: 'compare',
    start: `export?${TOY}`,
    done: '.cm-editor',
  },
  'the papers': { worker: 'experimenter', start: 'papers/saqib', done: 'text=61.76' },
  'a sweep': {
    worker: 'sweeper',
    start: VIEWS.sweep.hash,
    again: 'Resume',
    done: VIEWS.sweep.settle,
  },
  'a search': {
    worker: 'searcher',
    start: VIEWS.search.hash,
    again: 'Run again',
    done: VIEWS.search.settle,
    faults: 1,
  },
  'the power trace': {
    worker: 'leakage',
    before: 'compare',
    start: `explore?${TOY}&pane=power`,
    done: 'main:not(:has(.failure)) [data-testid=attack-figure] svg',
  },
  'a schedule’s rivals': {
    worker: 'by-hand',
    start: 'edit?design=saqib&tab=schedule',
    done: (page) => expect(score(page, 'Best found')).toHaveText('3'),
    faults: 1,
  },
  'a program’s trial': {
    worker: 'by-hand',
    before: 'compare',
    start: `edit?${TOY}&tab=program`,
    done: '[data-testid=attempts]',
  },
  'a synthesis': {
    worker: 'synthesiser',
    before: 'synthesis',
    start: (page) => button(page, 'Synthesise').click(),
    again: 'Synthesise',
    done: (page) => expect(page.getByRole('log')).toContainText('Executing', { timeout: 0 }),
  },
};

for (const [name, task] of Object.entries(TASKS)) {
  const { worker, before, start, again = 'Try again', done, faults = 2 } = task;
  for (const [fault, [cause, message]] of Object.entries(FAULTS).slice(0, faults)) {
    test(`${name} goes on after its worker ${fault}`, async ({ page }) => {
      if (before) await visit(page, VIEWS[before]);
      const mend = await cause(page, worker);
      await (typeof start === 'string' ? page.goto(`#/${start}`) : start(page));
      await expect(page.getByText(message).first()).toBeVisible();
      if (name === 'the power trace') await expect(page.locator('.failure')).toHaveCount(2);
      if (fault === 'crashes') {
        await expectAccessible(page);
        await page.screenshot({ path: test.info().outputPath('crashed.png') });
      }
      await mend();
      await button(page, again).last().click();
      await (typeof done === 'string'
        ? expect(page.locator(done).first()).toBeVisible()
        : done(page));
    });
  }
}

test('a model that came damaged is fetched again', async ({ page }) => {
  const mend = await replace(page, '**/model-*.wasm', WASM, '\0asm');
  await page.goto('#/explore?design=saqib');
  await button(page, 'RTL not checked').click();
  await expect(page.getByTestId('rtl-report')).toContainText('model came damaged');
  await mend();
  await button(page, 'Try again').click();
  await expect(page.getByTestId('rtl-report')).toContainText('cycle');
  await expect(page.locator('[data-testid=summary]')).toContainText('RTL agrees');
});

test('Yosys is fetched again after a failed download', async ({ page }) => {
  await page.goto(`#/export?${TOY}`);
  await showPane(page, 'Synthesis');
  const mend = await cut(page, '**/tools/*.gzip');
  await button(page, 'Synthesise').click();
  await expect(page.getByRole('alert')).toContainText('needs the network');
  await mend();
  await button(page, 'Synthesise').click();
  await untilDone(page);
});

test('Python says what it lacks, keeps the script, and then runs it', async ({ page }) => {
  await page.goto('#/python');
  for (const [fault, message] of [
    [() => cut(page, '**/pyodide.asm.wasm'), 'Python could not be fetched'],
    [() => replace(page, '**/python_stdlib.zip', 'text/html', 'Sign in'), 'could not be fetched'],
    [() => replace(page, '**/pyodide.asm.wasm', WASM, '\0asm'), 'came damaged'],
    [() => replace(page, '**/python-sandbox-*.js', 'text/javascript', '{'), 'came damaged'],
  ] as const) {
    const mend = await fault();
    await run(page, '6 * 7', 'Failed');
    await expect(output(page)).toContainText(message);
    await mend();
  }
  await run(page);
  await expect(output(page)).toHaveText('42');
});

for (const name of ['compare', 'sweep', 'papers', 'python', 'lessons', 'export', 'edit-curve']) {
  test(`${name} without its code says so, and a reload brings it`, async ({ page }) => {
    await visit(page, VIEWS.gallery);
    const mend = await cut(page, '**/assets/*.{js,css}');
    await page.goto(`#/${VIEWS[name].hash}`);
    await expect(page.getByText('This part could not be fetched')).toBeVisible();
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog')).toContainText('could not be fetched');
    await mend();
    await page.getByRole('dialog').getByRole('button', { name: 'Reload' }).click();
    await VIEWS[name].settle(page);
  });
}

test('without its first script the page is not blank', async ({ page }) => {
  await cut(page, '**/assets/*.js');
  await page.goto('');
  await expect(page.getByText('check the connection and reload')).toBeVisible();
});

const STORES = ['theme', 'python', 'unfinished', 'drafts', 'open-lesson', 'progress.by-hand'];

for (const [name, spoil] of Object.entries({
  damaged: (keys: string[]) => {
    for (const key of keys)
      for (const area of [localStorage, sessionStorage])
        area.setItem(`ladderscope.v1.${key}`, '{"schedules":[{"for');
  },
  blocked: () => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, { get });
  },
})) {
  test(`every screen that stores work opens when storage is ${name}`, async ({ page }) => {
    await page.addInitScript(spoil, STORES);
    for (const view of [
      'python',
      'edit-schedule',
      'edit-program',
      'edit-curve',
      'lessons',
      'lesson',
    ])
      await visit(page, VIEWS[view]);
    if (name !== 'damaged') return;
    const keys = await page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }));
    expect(keys.filter((key) => key.endsWith('.unreadable')).sort()).toEqual(
      ['drafts', 'progress.by-hand', 'python', 'unfinished'].map(
        (key) => `ladderscope.v1.${key}.unreadable`,
      ),
    );
  });
}

for (const [tab, label] of [
  ['program', 'Program text'],
  ['formula', 'Formula text'],
]) {
  test(`with storage full, a ${tab} is kept in the page, which asks before it closes`, async ({
    page,
  }) => {
    await page.goto(`#/edit?${TOY}&tab=${tab}`);
    await fillStorage(page);
    await page.getByLabel(label).click();
    await page.getByLabel(label).fill('half a thought');
    await expect(page.locator('[data-testid=notice]')).toContainText('storage is full');
    await page.getByRole('link', { name: 'Gallery' }).click();
    await page.goBack();
    await expect(page.getByLabel(label)).toHaveText('half a thought');
    const [dialog] = await Promise.all([
      page.waitForEvent('dialog'),
      page.close({ runBeforeUnload: true }),
    ]);
    expect(dialog.type()).toBe('beforeunload');
    await dialog.dismiss();
  });
}

test('two tabs keep each other’s unfinished programs and scripts', async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const [i, tab] of tabs.entries())
    await tab.goto(`#/edit?design=pontow-4&curve=${['toy-2m', 'B-163'][i]}&tab=program`);
  for (const [i, tab] of tabs.entries()) {
    await typeProgram(tab, `draft ${i}`);
    await expect(standing(tab)).toContainText('error');
  }
  for (const [i, tab] of tabs.entries()) {
    await tab.reload();
    await expect(programText(tab)).toHaveText(`draft ${i}`);
    await tab.goto('#/python');
  }
  for (const [i, tab] of tabs.entries()) {
    await button(tab, 'New').click();
    await editor(tab).fill(`tab = ${i}`);
    await expect(button(tabs[1 - i], ['script.py', 'script-2.py'][i])).toBeVisible();
  }
  for (const [i, tab] of tabs.entries()) await expect(editor(tab)).toHaveText(`tab = ${i}`);
  await page.reload();
  await button(page, 'script.py').click();
  await expect(editor(page)).toHaveText('tab = 0');
});
