import { strFromU8, unzipSync } from 'fflate';
import { generateKeyPairSync, sign } from 'node:crypto';
import { button, download, expect, explore, resultOf, showPane, test } from '../support/app';
import { ladderscopeJson } from '../support/command-line.js';
import { formulaText, notice, status, undo } from '../support/edit-page';
import { newKey, sharedSecret } from '../support/openssl';
import { algorithmText, chooseTask, drop, pick } from '../support/task-page';

const TOY = 'design=laue-huss&curve=toy-p';

test('Node’s Ed25519 signatures are verified, of text and of bytes, also after a reload', async ({
  page,
}) => {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  await explore(page, 'design=laue-huss');
  await chooseTask(page, 'ed25519-verify');
  await page.locator('#public').click();
  await page.keyboard.insertText(`${publicKey.export({ type: 'spki', format: 'pem' })}`);
  await expect(button(page, 'Invalid signature')).toBeVisible();
  await page.locator('#message').fill('Grüße\n');
  await page
    .locator('#signature')
    .fill(sign(null, Buffer.from('Grüße\n'), privateKey).toString('hex'));
  await expect(button(page, 'Valid signature')).toBeVisible();

  const bytes = Buffer.from(Array.from({ length: 100_000 }, (_, i) => i % 251));
  await pick(page, 'message', bytes);
  await expect(button(page, 'Invalid signature')).toBeVisible();
  await drop(page.locator('#signature'), 'signature', sign(null, bytes, privateKey));
  await expect(button(page, 'Valid signature')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Message, 100,000 bytes')).toBeVisible();
  await expect(button(page, 'Valid signature')).toBeVisible();
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('more than a link can hold');
  await button(page, 'Close').click();

  await pick(page, 'public key', newKey('prime256v1'));
  await expect(page.getByRole('alert')).toContainText('is for P-256, not ed25519');
});

test('a key exchange gives OpenSSL’s secret, and says why it refuses', async ({ page }) => {
  const [mine, theirs] = [newKey('sect163k1'), newKey('sect163k1')];
  await explore(page, 'design=pontow-4');
  await chooseTask(page, 'ecdh');
  await pick(page, 'private key', mine);
  await pick(page, 'peer’s key', theirs);
  const secret = BigInt(`0x${await sharedSecret(mine, theirs)}`);
  await expect.poll(async () => BigInt(`0x${(await resultOf(page)).x}`)).toBe(secret);
  await page.locator('#scalar').fill('0');
  await button(page, 'No result: refused').click();
  await expect(page.getByRole('dialog')).toContainText('There is no secret to share');
});

test('a signature goes on to its verification, and products modulo n open right', async ({
  page,
}) => {
  await explore(page, `${TOY}&task=ecdsa-sign&scalar=2a&input.digest=77`);
  await showPane(page, 'Inside');
  await page.getByRole('slider', { name: 'Position in the whole run' }).press('End');
  await button(page, 'Previous multiplication').click();
  await expect(page.getByTestId('inside-method')).toContainText('modulo the order n');
  await page.getByRole('slider', { name: 'Step inside the unit' }).press('End');
  await expect(page.getByTestId('inside-result')).toContainText('is the traced result');
  await showPane(page, 'Values');
  await expect(page.getByTestId('equation')).toContainText('(mod 197)');
  await expect(page.getByTestId('timing')).toContainText('the order n = 197');

  await page.locator('#parameter-algorithm').selectOption('wnaf');
  await expect(page.getByText('its time leaks the key')).toBeVisible();
  await button(page, 'Right result').click();
  await button(page, 'Verify it on the core').click();
  await expect(button(page, 'Valid signature')).toBeVisible();
  await expect(page.locator('#digest')).toHaveValue('77');
  await undo(page);
  await expect(page.locator('#scalar')).toHaveValue('2a');
});

test('one core for all tasks agrees with its RTL, and its files hold a nonce only if ticked', async ({
  page,
}) => {
  await page.goto(`#/export?${TOY}&task=ecdsa-sign&input.nonce=5b`);
  const alone = await resultOf(page);
  await page.getByLabel('All tasks in one bitstream').check();
  await expect(page.getByTestId('summary')).toContainText('exported: all tasks');
  expect(await resultOf(page)).toEqual(alone);
  await expect(page.getByRole('region', { name: 'Keeping the key' })).toContainText(
    'Constant time',
  );
  const saved = async () =>
    JSON.parse(strFromU8(unzipSync(await download(page, 'Download ZIP'))['ladderscope.json']));
  const hidden = await saved();
  expect(hidden.target.tasks).toBe('all');
  expect(hidden.inputs.nonce).toBeUndefined();
  await page.getByLabel('Include the nonce').check();
  expect((await saved()).inputs.nonce).toBe('5b');
  await button(page, 'Check the RTL').click();
  await expect(button(page, 'RTL agrees')).toBeVisible({ timeout: 180_000 });
});

test('what was written for one task stays behind, with Undo, when another is chosen', async ({
  page,
}) => {
  await page.goto(`#/edit?${TOY}&task=ecdsa-sign&set.algorithm=window&tab=formula`);
  await expect(page.getByText('Double-and-add, which is not constant-time')).toBeVisible();
  await formulaText(page).press('Control+End');
  await page.keyboard.insertText('\n# mine');
  await expect(status(page)).toContainText('and in use');
  await chooseTask(page, 'ecdsa-verify');
  await expect(notice(page)).toContainText('own doubling stayed behind');
  await button(page, 'Open the algorithm').click();
  await page.getByLabel('Read beside it').selectOption('ranges');
  await expect(page.getByRole('textbox', { name: 'ranges.alg' })).toContainText('below');
  await algorithmText(page).press('Control+Home');
  await page.keyboard.insertText('# mine\n');
  await expect(status(page)).toContainText(/Right on \d+ inputs/);
  await chooseTask(page, 'ecdh');
  await undo(page);
  await expect(button(page, 'own algorithm')).toBeVisible();
});

test('a twisted Edwards curve of one’s own runs, and a square d is refused', async ({ page }) => {
  await page.goto(`#/edit?${TOY}&tab=curve/edwards`);
  await button(page, 'Use this curve').click();
  await expect(status(page)).toContainText('A valid curve, and in use');
  await page.locator('#scalar').fill('2');
  // On x² + y² = 1 + 3x²y² modulo 17, twice (2, 5) is (20/301, 21/−299), which is (13, 3).
  await expect.poll(() => resultOf(page)).toEqual({ x: '0d', y: '03' });
  await page.locator('#curve-d').fill('4');
  await expect(page.getByRole('alert')).toContainText('d must not be a square');
});

test('a sweep and a search take a task', async ({ page }) => {
  await page.goto('#/compare/sweep?v=1&design=laue-huss&curve=toy-p');
  await page.getByLabel('Task').fill('ecdsa-verify');
  await page.getByLabel('Task').press('Enter');
  await page.getByLabel('Algorithm').fill('all');
  const { cycles } = ladderscopeJson(
    'run',
    'laue-huss',
    '--curve',
    'toy-p',
    '--task',
    'ecdsa-verify',
    '--set',
    'algorithm=in-turn',
  );
  await expect(page.getByRole('row', { name: /in-turn/ }).first()).toContainText(
    cycles.toLocaleString('en-US'),
  );

  await page.goto('#/compare/search');
  await page.locator('#parameter-design').selectOption('laue-huss');
  await page.locator('#parameter-algorithm').selectOption('binary');
  await chooseTask(page, 'ecdsa-verify');
  await expect(page.locator('#parameter-algorithm')).toHaveValue('shamir');
});

test('our own design is marked as ours, and its card verifies a signature', async ({ page }) => {
  await page.goto('');
  const card = page.getByRole('article').filter({ hasText: 'not a paper’s' });
  await card.getByRole('link', { name: 'See it beside other cores' }).click();
  await expect(page.getByRole('main')).toContainText('P-256');
  await expect(page.getByRole('alert')).toBeHidden();
  await page.goBack();
  await card.getByRole('button', { name: 'Verify a signature' }).click();
  await expect(button(page, 'Valid signature')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Datapath' })).toContainText('port B, writes');
});

test('the page says where a stray file belongs, what a saved one holds, and what a change left', async ({
  page,
}) => {
  await explore(page, `${TOY}&task=ecdsa-sign&scalar=2a&input.nonce=5b&input.digest=77`);
  await drop(page.getByTestId('summary'), 'key.pem', newKey('prime256v1'));
  await expect(page.getByRole('alert')).toContainText('"key.pem" was not opened. A key, a message');
  await button(page, 'Dismiss').click();
  await download(page, 'Save');
  await expect(notice(page)).toContainText('holds the private key and nonce that you typed');
  await chooseTask(page, 'ecdsa-verify');
  await expect(notice(page)).toContainText('your private key, message and nonce stayed behind');
});

test('a damaged link’s message is gone with the next link', async ({ page }) => {
  await page.goto('#/find?curve=nope');
  await expect(page.getByRole('alert')).toContainText('There is no curve');
  await page.goto('#/papers/cores');
  await expect(page.getByRole('heading', { name: 'Our cores beside others' })).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a NAF’s pass is named by all the bits that it takes', async ({ page }) => {
  const naf = 'a=laue-huss&a.curve=toy-p&a.set.algorithm=wnaf&a.set.window=3';
  await page.goto(`#/compare?${naf}&b=laue-huss&b.curve=toy-p`);
  await page.locator('#align').selectOption({ label: 'an iteration' });
  const passes = page.getByLabel('Iteration to align on').locator('option');
  await expect(passes.filter({ hasText: 'bits' }).first()).toBeAttached();
  const taken = (await passes.allTextContents()).flatMap((name) => {
    const [, from, to = from] = /^bits? (\d+)(?: to (\d+))?/.exec(name)!;
    return Array.from({ length: Number(from) - Number(to) + 1 }, (_, i) => Number(from) - i);
  });
  expect(taken).toEqual([7, 6, 5, 4, 3, 2, 1, 0]);
});

test('a short block’s long names stay on one line', async ({ page }) => {
  await explore(page, `${TOY}&task=ecdsa-sign&pane=formula`);
  await page.getByRole('slider', { name: 'Position in the whole run' }).press('End');
  await showPane(page, 'Inside');
  await button(page, 'Previous multiplication').click();
  await showPane(page, 'Formula');
  const lines = page.getByTestId('formula').getByRole('button');
  await expect(lines.filter({ hasText: 'k_inverse' })).toBeVisible();
  const heights = await lines.evaluateAll((all) => all.map(({ clientHeight }) => clientHeight));
  expect(new Set(heights).size).toBe(1);
});
