// A student's way through every lesson. Answers come from the papers, from arithmetic by hand, or
// off the screen; never from the lesson's file.
import type { Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { button, cursorOf, expect, expectCycles, explore, resultOf, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { ONLY_SLOW } from '../support/slow';

const panel = (page: Page) => page.getByRole('region', { name: 'Lesson', exact: true });
const card = (page: Page, title: string) =>
  page.getByRole('listitem', { name: title, exact: true });

class Student {
  constructor(readonly page: Page) {}

  settle = () => expect(this.page.getByTestId('summary')).toHaveAttribute('aria-busy', 'false');

  async check(verdict: string | RegExp = /^\s*Right\./) {
    await panel(this.page)
      .getByRole('button', { name: /^Check (my|the)/ })
      .click();
    await expect(panel(this.page).getByRole('status')).toContainText(verdict);
  }

  async next() {
    await panel(this.page)
      .getByRole('button', { name: /^(Next step|Finish)/ })
      .click();
  }

  /** Checks the workbench, or first types or chooses an answer, and goes on. */
  async solve(answer?: string | number | RegExp) {
    if (answer instanceof RegExp)
      await panel(this.page).getByRole('radio', { name: answer }).check();
    else if (answer !== undefined) await this.page.getByLabel('Your answer').fill(String(answer));
    await this.check();
    await this.next();
  }

  async set(name: string, value: string | number) {
    await this.settle();
    await expect(panel(this.page)).toBeVisible();
    const field = panel(this.page).locator(`#parameter-${name}, #${name}`);
    const tag = (await field.count()) ? await field.evaluate(({ tagName }) => tagName) : '';
    if (tag === 'SELECT') await field.selectOption(String(value));
    else if (tag === 'INPUT' || tag === 'TEXTAREA') await field.fill(String(value));
    else await panel(this.page).getByText(String(value), { exact: true }).last().click();
    await this.settle();
  }

  /** Changes a setting that the step does not offer. */
  async setElsewhere(name: string, value: string | number) {
    await button(this.page, 'All settings').click();
    await panel(this.page).getByText('More settings').click();
    await this.set(name, value);
    await button(this.page, 'Back to the step').click();
  }

  async select(line: string) {
    await this.settle();
    await this.page.getByTestId('formula').getByText(line).click();
  }

  async figure(meaning: string) {
    await this.settle();
    const text = await this.page
      .getByTestId('figure')
      .filter({ hasText: meaning })
      .locator('strong')
      .textContent();
    return parseFloat(text!.replaceAll(',', ''));
  }

  async phase(name: string) {
    await this.settle();
    await button(this.page, 'Right result').click();
    const text = await this.page.getByRole('row', { name }).locator('td').first().textContent();
    await button(this.page, 'Close').click();
    return parseInt(text!.replaceAll(',', ''));
  }

  /** Steps through the operations until the line under the timeline matches. */
  async find(narration: RegExp) {
    await this.settle();
    for (let i = 0; i < 100; i++) {
      await this.page.keyboard.press('ArrowRight');
      if (narration.test((await this.page.getByTestId('narration').textContent())!)) return;
    }
    throw new Error(`No operation matches ${narration}.`);
  }

  async attack() {
    await this.settle();
    await button(this.page, 'Run the attack').click();
    const verdict = this.page.getByTestId('attack-verdict');
    await expect(verdict).toContainText(/stands? out/, { timeout: 120_000 });
    return (await verdict.textContent())!;
  }

  async readKey() {
    await this.settle();
    await button(this.page, 'Read it for me').click();
    return parseInt(await this.page.getByLabel('The key’s bits').inputValue(), 2).toString(16);
  }
}

const PRODUCT_THAT_WAITED = /^\w+ = \w+ · \w+\s*It waited for its operand/;

const SOLUTIONS: Record<string, (me: Student) => Promise<void>> = {
  async 'A scalar multiplication by hand'(me) {
    await expect(panel(me.page).getByRole('img', { name: 'The 196 finite points' })).toBeVisible();
    await me.page.getByLabel('Your answer').fill('25');
    await me.check('That is not it');
    await expect(panel(me.page).getByRole('button', { name: 'Next step' })).toBeDisabled();
    await me.solve((6 ** 3 - 3 * 6 + 5) % 211);
    await me.solve((105 * 38) % 211);
    await me.solve((192 ** 2 - 12) % 211);
    await me.solve(2);
    await me.solve(await me.phase('To affine'));
    await me.check('Not yet');
    await me.set('scalar', 'c5');
    await me.solve();
  },
  async 'Diffie-Hellman on two cores'(me) {
    const sent = [];
    for (const secret of ['1d', '0x2B']) {
      await me.set('scalar', secret);
      sent.push(await resultOf(me.page));
      await me.solve();
    }
    await me.set('point', `${sent[0].x}, ${sent[0].y}`);
    await me.solve((await resultOf(me.page)).x);
    await me.set('point', `${sent[1].x}, ${sent[1].y}`);
    await me.solve(/the same/);
    await me.set('scalar', '2c');
    await me.solve();
    await me.solve(Math.round(1e6 / 2 / (await me.figure(' at '))));
  },
  async 'Why an operation waits'(me) {
    await me.check('Select an operation first');
    await me.select('Z3 = xx · zz');
    await me.solve();
    await me.select('zz = Z²');
    await me.solve(/Its turn/);
    await me.set('schedule', 'Best found');
    await me.solve(/(\d+) cycles/.exec((await me.page.getByRole('tabpanel').textContent())!)![1]);
    await me.find(PRODUCT_THAT_WAITED);
    await me.solve();
    await me.set('multipliers', 3);
    await me.check('fewer still');
    await me.set('multipliers', 2);
    await me.solve();
    // Its explanation is of the run that was answered on, and so is the workbench.
    await card(me.page, 'Why an operation waits').getByRole('button', { name: 'Review' }).click();
    await expect(panel(me.page)).toContainText('Past 2, the formula is the limit');
    await expect(me.page.locator('#parameter-multipliers')).toHaveValue('2');
    await me.set('multipliers', 8);
    await expect(panel(me.page)).toContainText('Past 2, the formula is the limit');
    await me.next();
  },
  async 'A RAM for every multiplier'(me) {
    const alone = await me.figure('cycles');
    await me.solve(598);
    await me.set('multipliers', 2);
    await me.solve((alone / (await me.figure('cycles'))).toFixed(2).replace('.', ','));
    await me.find(/copy z2z2/);
    await me.solve();
    await me.set('memory', 'Central');
    await me.solve(/a little slower/);
    await me.set('multipliers', 8);
    await me.solve(`${await me.figure('busy')} %`);
    await me.set('algorithm', 'atomic-ladder');
    await me.solve();
  },
  async 'A ladder step in three cycles'(me) {
    await me.solve(6);
    await me.set('strategy', 'sp');
    await me.solve(/^ps is/);
    await me.set('strategy', 'pp');
    await me.solve(2);
    await me.solve(3 * 191);
    await me.set('taps', '1-2-5-10-20');
    await me.solve();
  },
  async 'Hardware or software?'(me) {
    await me.solve('11,480');
    const second = await me.figure('cycles');
    await me.solve(await me.figure('busy'));
    await me.set('digit', 167);
    await me.solve(/Less than/);
    await me.solve(Math.round(second / (await me.figure('cycles'))));
    await me.set('digit', 32);
    await me.check('Not yet');
    await me.set('schedule', 'Best found');
    await me.solve();
  },
  async 'An instruction, or an accelerator?'(me) {
    const plain = await me.figure('cycles');
    await me.solve(/without carries/);
    await me.set('ise', 1);
    await me.solve(Math.round(100 - (100 * (await me.figure('cycles'))) / plain));
    await me.set('ise', 3);
    await me.solve();
    await me.solve(6 * 3);
    await me.set('coupling', 'Network');
    await me.solve();
  },
  async 'Pipelines and many cores'(me) {
    await me.solve(55);
    await me.solve(17);
    await me.find(PRODUCT_THAT_WAITED);
    await me.solve();
    await me.solve(Math.round((100 * (await me.phase('To affine'))) / (await me.figure('cycles'))));
    await me.set('cores', 12);
    await me.check('Fewer cores');
    await me.set('cores', 11);
    await me.solve();
    await me.solve(/From (\d+) cores on/.exec((await me.page.locator('main').textContent())!)![1]);
  },
  async 'Side channels'(me) {
    await me.set('scalar', '7f');
    await me.solve();
    await me.solve(await me.readKey());
    await me.setElsewhere('algorithm', 'binary');
    await expect(me.page.getByTestId('astray')).toContainText('Algorithm');
    await expect(panel(me.page).getByRole('radio')).toHaveCount(0);
    await button(me.page, 'Return to the step').click();
    await me.solve(/Nothing/);
    await me.solve(/(\d+) are right/.exec(await me.attack())![1]);
    await me.attack();
    await me.solve(/no key/);
    await me.solve(await me.readKey());
  },
  async 'Build a multiplier'(me) {
    const { page } = me;
    const status = page.getByTestId('own-status');
    const retype = async (line: string, text: string) => {
      await page.getByLabel('Verilog text').getByText(line).click();
      await page.keyboard.press('End');
      await page.keyboard.press('Shift+Home');
      await page.keyboard.insertText(text);
    };
    await button(page, 'Put serial.v in the editor').click();
    await expect(status).toContainText('last subtraction');
    await me.solve(/not reduced/);
    await retype('Is that all?', 'if (sum >= p) result = sum - p;');
    await expect(status).toContainText('Right, and in use');
    await me.settle();
    await me.solve(1 + 8);
    // Two operands of one word each, a cycle to latch them, and one to write.
    await me.solve(9 + 4);
    await me.set('curve', 'P-256');
    await expect(page).toHaveURL(/P-256/);
    await me.settle();
    await me.solve(1 + 256);
    await button(page, 'Put digits.v in the editor').click();
    await retype('it must divide N', 'localparam D = 4;');
    await expect(page.getByRole('region', { name: 'What the check found' })).toContainText(
      '65 cycles',
    );
    await expect(status).toContainText('Right, and in use');
    await me.settle();
    await me.solve();
    await me.solve(/Moving operands/);
  },
  async 'Windows and NAFs'(me) {
    await me.solve((0xef).toString(2).replaceAll('0', '').length - 1);
    // 239 = 256 − 16 − 1.
    await me.solve(2);
    await me.check('Not yet');
    await me.set('scalar', '55');
    await me.solve();
    await me.set('window', 5);
    await me.solve([1, 3, 5, 7, 9, 11, 13, 15].length);
    const cycles = [];
    for (const width of [2, 3, 4, 5]) {
      await me.set('window', width);
      cycles.push(await me.figure('cycles'));
    }
    await me.check('Another width');
    await me.set('window', 2 + cycles.indexOf(Math.min(...cycles)));
    await me.solve();
    await button(me.page, 'Read it for me').click();
    await expect(me.page.getByTestId('attack-verdict')).toContainText('8 of 8 passes are right');
    await me.solve(/not zero/);
    await me.set('scalar', '1');
    await me.solve(/the same/);
    await me.set('algorithm', 'atomic-ladder');
    await me.check('% longer');
    await me.set('algorithm', 'co-z-ladder');
    await me.check();
    await me.next();
  },
  async 'A signature, and how a repeated nonce gives the key away'(me) {
    const n = 197;
    const over = (a: number, b: number) => [...Array(n).keys()].find((x) => (x * b - a) % n === 0)!;
    const sign = async (digest: number) => {
      await me.set('digest', digest.toString(16));
      await expect(panel(me.page)).toContainText(`signs e = ${digest} with`);
      const [, r, s] = /with r\s=\s(\d+) and s\s=\s(\d+)/.exec(
        (await panel(me.page).textContent())!,
      )!;
      return { e: digest, r: Number(r), s: Number(s) };
    };
    await me.solve((42 + 53 * 59) % n);
    await me.check('The signature is valid');
    await me.set('digest', '2b');
    await me.solve();
    const first = await sign(0x11);
    await me.solve();
    await me.set('digest', (0x11 + n).toString(16));
    await panel(me.page)
      .getByRole('radio', { name: /same nonce/ })
      .check();
    await me.check('the same digest');
    const second = await sign(0x9c);
    await me.solve(/same nonce/);
    const nonce = over(first.e - second.e, first.s - second.s);
    await me.solve(nonce);
    await me.solve(over(first.s * nonce - first.e, first.r));
    await me.set('nonce', '30');
    await me.check('A fixed nonce');
    await me.set('nonce', '');
    await me.solve();
  },
};

for (const [title, solve] of Object.entries(SOLUTIONS)) {
  const details = /signature|Build a multiplier/.test(title) ? {} : ONLY_SLOW;
  test(`the lesson "${title}" can be completed`, details, async ({ page }) => {
    await page.goto('#/lessons');
    await expect(page.getByRole('region', { name: 'Labs' }).getByRole('listitem')).toHaveCount(
      Object.keys(SOLUTIONS).length,
    );
    await card(page, title).getByRole('button', { name: 'Start' }).click();
    await solve(new Student(page));
    await expect(card(page, title)).toContainText('Completed');
  });
}

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
const [FILE, TITLE] = [fixture('lesson-v1'), 'Digits <b>and</b> cycles'];
const press = (page: Page, name: string) =>
  card(page, TITLE).getByRole('button', { name, exact: true }).click();
const heading = (page: Page, name: string) =>
  expect(panel(page).getByRole('heading', { name })).toBeVisible();

const load = async (page: Page, buffer: Buffer) => {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Load a lesson').click(),
  ]);
  await chooser.setFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
};

test('a lecturer’s lesson loads as text, and it and its progress outlast a reload', async ({
  page,
}) => {
  const me = new Student(page);
  await page.goto('#/lessons/week-3');
  await expect(page.getByRole('alert')).toContainText('There is no lesson "week-3"');
  await load(page, Buffer.from('{"format": "ladderscope-lesson", "version": 1}'));
  await expect(page.getByRole('alert')).toContainText('mine.json could not be loaded');
  await load(page, Buffer.from(FILE.replace("latency('mul')", "count('mult')")));
  await expect(page.getByRole('alert')).toContainText('There is no opcode "mult"');
  await expectAccessible(page);
  await load(page, Buffer.from(FILE));
  await expect(panel(page)).toContainText('A product takes 13 cycles. <img src=x>');
  await expectAccessible(page);
  await me.solve((await resultOf(page)).x);
  await page.reload();
  await me.set('digit', 7);
  await me.solve(/The time/);
  await expect(page).toHaveURL(/design=saqib/);
  await me.settle();
  await me.next();
  await expect(card(page, TITLE)).toContainText('Completed');
});

test('stored progress of version 1 resumes, and a damaged entry costs only itself', async ({
  page,
}) => {
  const [lesson, progress] = ['lesson', 'lesson-progress'].map((name) =>
    readFileSync(`tests/fixtures/${name}-v1.json`, 'utf8'),
  );
  await page.addInitScript((entries) => Object.assign(localStorage, entries), {
    'ladderscope.v1.lesson.week-3': lesson,
    'ladderscope.v1.progress.week-3': progress,
    'ladderscope.v1.lesson.tour': lesson.replace('week-3', 'tour'),
    'ladderscope.v1.lesson.other': '{',
    'ladderscope.v1.progress.by-hand': '{"version":1,"step":-1}',
  });
  await page.goto('#/lessons/week-3');
  await expect(panel(page).getByRole('heading', { name: 'All bits at once' })).toBeVisible();
  await page.goto('#/lessons/by-hand');
  await expect(panel(page).getByRole('img', { name: 'Step 1 of 6' })).toBeVisible();
  await page.goto('#/lessons/tour-loaded');
  await heading(page, 'One bit a cycle');
});

/** Stores the entries once, so that a reload finds what the app has made of them. */
async function openWith(page: Page, entries: object, hash: string) {
  await page.goto('#/nowhere');
  await page.evaluate((all) => Object.assign(localStorage, all), entries);
  await page.reload();
  await page.goto(hash);
}

const STORED = Object.assign(
  {},
  ...['lesson', 'progress'].map((kind) => JSON.parse(fixture(`work-${kind}-v2`))),
);

test('a stored lesson and its progress open from My work, as they were left', async ({ page }) => {
  await openWith(page, STORED, '#/gallery');
  const rows = page.getByRole('region', { name: 'My work' }).getByRole('listitem');
  await expect(rows).toHaveCount(2);
  await rows.filter({ hasText: '1 of 3 steps done' }).getByRole('button', { name: TITLE }).click();
  await heading(page, 'All bits at once');
  await expect(page.locator('#parameter-digit')).toHaveValue('7');
  await expect(panel(page).getByRole('radio', { name: 'The time' })).toBeChecked();
  await button(page, 'Previous step').click();
  await expect(panel(page)).toContainText('A product takes 13 cycles.');
  await expect(page.locator('#parameter-digit')).toHaveCount(0);
});

test('Reset, Remove and a changed file each say so, and Undo brings all back', async ({ page }) => {
  await openWith(page, STORED, '#/lessons');
  const undo = async (news: string) => {
    await expect(page.getByTestId('notice')).toContainText(news);
    await expect(page.getByText('1 of 3 steps')).toHaveCount(0);
    await button(page, 'Undo').click();
    await expect(card(page, TITLE)).toContainText('1 of 3 steps');
  };
  await press(page, 'Reset');
  await undo('is reset');
  await press(page, 'Remove');
  await undo('is removed');
  await load(page, Buffer.from(FILE.replace('scalar=17', 'scalar=18')));
  await undo('It differs at step 1, so your answers from there on are cleared');
  await load(page, Buffer.from(FILE.replace('Well done', 'Good')));
  await expect(page.getByTestId('notice')).toContainText('replaces the lesson');
  await expect(card(page, TITLE)).toContainText('1 of 3 steps');
});

test(
  'a step without a link resumes in a new tab as the last one was completed',
  ONLY_SLOW,
  async ({ page, context }) => {
    const lesson = JSON.parse(FILE);
    lesson.steps[2] = { title: 'Go on', text: ['Now {cycles} cycles.'], controls: ['scalar'] };
    await page.goto('#/lessons/week-3');
    await load(page, Buffer.from(JSON.stringify(lesson)));
    const me = new Student(page);
    await me.solve((await resultOf(page)).x);
    await me.set('digit', 7);
    await me.solve(/The time/);
    const cycles = await me.figure('cycles');
    await me.set('scalar', '5a');
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('scalar=5a');
    const other = await context.newPage();
    await other.goto('#/lessons/week-3');
    await heading(other, 'Go on');
    await expectCycles(other, cycles);
    await expect(other.getByTestId('notice')).toContainText('never stored');
  },
);

test(
  'a lesson is silent about another design, and keeps a half-typed answer',
  ONLY_SLOW,
  async ({ page }) => {
    await page.goto('#/lessons/by-hand');
    await page.getByLabel('Your answer').fill('20');
    await page.goto('#/explore?design=saqib&curve=toy-2m');
    await expect(page.getByTestId('astray')).toContainText(
      'about “Laue and Huss”, and the workbench has “Saqib et al.”',
    );
    await expect(panel(page)).not.toContainText('These are all the points');
    await page.reload();
    await button(page, 'Return to the step').click();
    await expect(panel(page)).toContainText('modulo the prime 211');
    await expect(page.getByLabel('Your answer')).toHaveValue('20');
    await page.goto('#/gallery');
    await page.getByTestId('open-saqib').click();
    await expect(page.getByTestId('cycles')).toBeVisible();
    await expect(panel(page)).toHaveCount(0);
  },
);

const lit = (page: Page, part: string) => page.locator(`[data-part~="${part}"]`).first();

test(
  'the tour leads from the gallery through the workbench, by keys, and leaves it there',
  ONLY_SLOW,
  async ({ page }) => {
    await page.goto('');
    await page.getByRole('button', { name: '8-bit toy curve' }).first().hover();
    await expect(page.getByRole('tooltip')).toContainText(/by hand.*modulo 211/);
    await page.getByRole('link', { name: 'Take the one-minute tour' }).click();
    await expect(lit(page, 'summary')).toHaveCSS('outline-style', 'solid');
    const cycles = await new Student(page).figure('cycles');
    await expect(panel(page)).toContainText(`It took ${cycles.toLocaleString('en-US')} cycles`);
    await expectAccessible(page);
    for (const key of ['n', 'PageDown', 'n']) await page.keyboard.press(key);
    await heading(page, 'The timeline');
    await expect(page.getByTestId('narration')).toContainText('yy = Y · Y');
    await expect(lit(page, 'summary')).toHaveCSS('outline-style', 'none');
    const later = await cursorOf(page);
    await page.reload();
    await expect(lit(page, 'timeline')).toHaveCSS('outline-style', 'solid');
    await page.keyboard.press('b');
    await heading(page, 'The formula');
    await expect.poll(() => cursorOf(page)).toBeLessThan(later);
    for (const name of ['Next', 'Next', 'Next', 'Finish']) await button(page, name).click();
    await expect(panel(page)).toHaveCount(0);
    await expect(page.locator('#parameter-multipliers')).toHaveValue('1');
    await page.goBack();
    await expect(page.getByRole('link', { name: 'Walk me through it' })).toHaveCount(5);
  },
);

const WALKS = 'src/features/lessons/walk-throughs';

for (const name of readdirSync(WALKS)) {
  const { id, steps } = JSON.parse(readFileSync(`${WALKS}/${name}`, 'utf8'));
  const details = id === 'walk-saqib' ? {} : ONLY_SLOW;
  test(`all that ${id} lights up is on screen`, details, async ({ page }) => {
    await page.goto(`#/lessons/${id}`);
    for (const { title, light } of steps as { title: string; light: string[] }[]) {
      await heading(page, title);
      // A port or a bus may be only a lane of the timeline's canvas.
      for (const part of light.filter((each) => !/\.|^bus$/.test(each))) {
        await expect(lit(page, part)).toHaveCSS('outline-style', 'solid');
        await expect(lit(page, part)).toBeInViewport();
      }
      await new Student(page).settle();
      await expect(panel(page)).not.toContainText('…');
      await expect(page.getByRole('alert')).toHaveCount(0);
      await panel(page)
        .getByRole('button', { name: /^(Next|Finish)/ })
        .click();
    }
  });
}

test('starting a lesson says what it replaces, and Undo brings that back', async ({ page }) => {
  await explore(page, 'design=pontow-4&curve=toy-2m');
  await page.locator('#parameter-digit').fill('3');
  const cycles = await new Student(page).figure('cycles');
  await page.goto('#/lessons/by-hand');
  await expect(page.getByTestId('notice')).toContainText('kept in My work');
  await button(page, 'Undo').click();
  await button(page, 'Close the lesson').click();
  await expect(page.locator('#parameter-digit')).toHaveValue('3');
  await expectCycles(page, cycles);
});
