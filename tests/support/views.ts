// Every screen, pane and dialog: its address, and how to bring it to a state that is worth a look.
import type { Page } from '@playwright/test';
import { button, expect, showPane } from './app';

interface View {
  hash: string;
  settle(page: Page): Promise<unknown>;
}

const LAUE = 'design=laue-huss';
const TOY = 'design=pontow-4&curve=toy-2m';

const shows = (selector: string) => (page: Page) =>
  expect(page.locator(selector).first()).toBeVisible();
const checked = (page: Page) =>
  expect(page.getByRole('button', { name: /^(RTL agrees|No RTL)$/ })).toBeVisible();

/** A screen with a run, once its checks have ended and `selector` is there. */
const run = (hash: string, selector: string, ...clicks: string[]): View => ({
  hash,
  async settle(page) {
    await checked(page);
    for (const name of clicks) await button(page, name).click();
    await shows(selector)(page);
  },
});

const pane = (name: string, selector = '[data-testid=pane-body]', query = LAUE) =>
  run(`explore?${query}&pane=${name}`, selector, 'Step forward');

export const VIEWS: Record<string, View> = {
  gallery: { hash: 'gallery', settle: shows('article:nth-of-type(5) [data-testid=thumbnail] svg') },
  formula: pane('formula'),
  graph: pane('graph', '[role=tabpanel] svg'),
  values: pane('values'),
  microcode: pane('microcode'),
  memory: pane('memory'),
  usage: pane('usage'),
  waves: pane('waves', '[data-testid=wave-chart]', 'design=pontow-4'),
  inside: pane('inside', '[data-testid=inside-text]'),
  'inside-large': run('explore?design=saqib&pane=inside&large=on', '[data-testid=inside-text]'),
  power: run('explore?design=saqib&pane=power', '[data-testid=attack-figure] svg'),
  correlation: run(
    'explore?design=saqib&pane=power&attack=correlate&traces=30&bits=2&large=on',
    '[data-testid=attack-verdict]:has-text("stand out")',
    'Run the attack',
  ),
  hosted: run('explore?design=pontow-3', '[data-testid=datapath]'),
  risc: run('explore?design=puttmann-ncore&curve=toy-2m&pane=microcode', '[data-testid=assembly]'),
  system: run('explore?design=puttmann-accelerator&set.coupling=noc', '[data-testid=performance]'),
  'result-dialog': run(`explore?${LAUE}`, 'dialog', 'Right result'),
  'share-dialog': run(`explore?${LAUE}`, 'dialog', 'Share'),
  'keys-dialog': run(`explore?${LAUE}`, 'dialog table', 'Keys and gestures'),
  'figure-dialog': run(`explore?${LAUE}`, 'dialog img', 'Save the timeline or its trace'),
  'edit-formula': run(`edit?${LAUE}&tab=formula`, '.cm-editor'),
  'edit-algorithm': run('edit?design=pipelined-prime&tab=algorithm', '.cm-editor'),
  'edit-unit': run(`edit?${LAUE}&tab=unit`, '[role=tabpanel] button'),
  'edit-curve': run(`edit?${LAUE}&tab=curve`, '[data-testid=own-status]'),
  'edit-machine': run(`edit?${LAUE}&tab=machine`, '[role=tabpanel] button'),
  'edit-schedule': run(`edit?${LAUE}&tab=schedule`, '[data-testid="score Paper’s"]:has-text(",")'),
  'edit-program': run('edit?design=pontow-4&tab=program', '[data-testid=attempts]'),
  export: run('export?design=pontow-4', '.cm-editor'),
  synthesis: {
    hash: 'export?design=pontow-4',
    async settle(page) {
      await checked(page);
      await showPane(page, 'Synthesis');
      await expect(button(page, 'Synthesise')).toBeVisible();
    },
  },
  compare: { hash: 'compare', settle: shows('[data-testid=differences]') },
  sweep: {
    hash: `compare/sweep?${TOY}&vary.digit=1..4`,
    settle: shows('text=4 points simulated'),
  },
  search: {
    hash: `compare/search?${LAUE}&steps=100`,
    settle: shows('[data-testid=race-bar] :text("Finished")'),
  },
  find: { hash: 'find?curve=toy-p&dsps=2', settle: shows('[data-testid=match]') },
  papers: { hash: 'papers', settle: shows('main[aria-busy=false]') },
  paper: { hash: 'papers/saqib', settle: shows('main[aria-busy=false]') },
  cores: { hash: 'papers/cores', settle: shows('main table') },
  python: { hash: 'python', settle: shows('.cm-editor') },
  'python-reference': {
    hash: 'python',
    settle: (page) => showPane(page, 'Reference'),
  },
  lessons: { hash: 'lessons', settle: shows('[data-testid=lesson-card]') },
  lesson: { hash: 'lessons/by-hand', settle: shows('[data-testid=lanes]') },
};

export async function visit(page: Page, { hash, settle }: View): Promise<void> {
  await page.goto(`#/${hash}`);
  await settle(page);
  await expect(page.locator('.failure')).toHaveCount(0);
}
