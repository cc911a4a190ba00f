import { join } from 'node:path';
import { button, download, expect, explore, resultOf, test } from '../support/app';
import { notice, status } from '../support/edit-page';
import { withFiles } from '../support/files';
import { newKey, openssl } from '../support/openssl';
import { algorithmText, chooseTask, drop, pick, storedText } from '../support/task-page';

test('OpenSSL’s signature is verified, one changed bit is rejected, and OpenSSL takes the core’s', async ({
  page,
}) => {
  const key = newKey('prime256v1');
  const [text, publicKey] = ['Pay Zoë 10 €', openssl('pkey -pubout', key)];
  const message = Buffer.from(text);
  const signature = await withFiles({ key }, (folder) =>
    openssl(`dgst -sha384 -sign ${join(folder, 'key')}`, message),
  );
  await explore(page, 'design=laue-huss');
  await chooseTask(page, 'ecdsa-verify');
  // The key, which brings the curve, comes last and must cost neither of the others.
  await page.getByLabel('Hash', { exact: true }).selectOption('SHA-384');
  await page.locator('#message').fill(text);
  await drop(page.locator('#signature'), 'signature.der', signature);
  await pick(page, 'public key', publicKey);
  await expect(page.locator('#curve')).toHaveValue('P-256');
  await expect(button(page, 'Valid signature')).toBeVisible();

  signature[signature.length - 1] ^= 1;
  await page.locator('#signature').fill(signature.toString('base64'));
  await expect(button(page, 'Invalid signature')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Valid signature')).toBeVisible();

  await chooseTask(page, 'ecdsa-sign');
  await drop(page.locator('#scalar'), 'key.pem', key);
  await drop(page.locator('#message'), 'message.json', message);
  await expect(page.getByTestId('digest')).toContainText(`${message.length} bytes`);
  await button(page, 'Right result').click();
  const files = {
    made: await download(page, 'signature.der'),
    key: await download(page, 'public.pem'),
  };
  expect(`${files.key}`).toBe(`${publicKey}`);
  const verdict = await withFiles(files, (folder) =>
    openssl(
      `dgst -sha256 -verify ${join(folder, 'key')} -signature ${join(folder, 'made')}`,
      message,
    ),
  );
  expect(`${verdict}`).toContain('Verified OK');
});

test('a typed nonce outlasts a reload, and enters neither the address nor stored work', async ({
  page,
}) => {
  const [nonce, digest] = ['5ec2e7', 'd16e57'];
  await explore(page, `design=laue-huss&task=ecdsa-sign&input.digest=${digest}`);
  await page.locator('#nonce').fill(nonce);
  await expect.poll(() => storedText(page)).toContain(digest);
  const signature = await resultOf(page);
  expect(page.url() + (await storedText(page))).not.toContain(nonce);
  await page.reload();
  expect(await resultOf(page)).toEqual(signature);

  await button(page, 'Share').click();
  const link = page.getByRole('dialog').getByRole('textbox');
  const open = await link.inputValue();
  await page.getByLabel('Include the nonce').check();
  await expect(link).toHaveValue(new RegExp(nonce));
  expect(open).toContain(digest);
  await page.goto(open);
  await expect(notice(page)).toContainText('left out to keep it secret');
  await expect(page.locator('#nonce')).toHaveValue('');
  expect(await resultOf(page)).not.toEqual(signature);
});

test('an algorithm is refused by line or by a counterexample, kept, and its secret branch shown', async ({
  page,
}) => {
  await page.goto('#/edit?design=laue-huss&curve=toy-p&set.algorithm=binary&tab=algorithm');
  const ours = `${await download(page, 'Save .alg')}`;
  const lineOf = (code: string) =>
    `Line ${ours.split('\n').findIndex((line) => line.includes(code)) + 1}`;
  const verdict = page.getByTestId('timing-verdict');
  await expect(verdict.getByRole('button', { name: lineOf('if bit') })).toBeVisible();

  await algorithmText(page).fill(ours.replace('double-point', 'dubble-point'));
  await expect(status(page)).toContainText(`${lineOf('double-point')} There is no formula`);
  await algorithmText(page).fill(ours.replace('if bit', 'if not bit'));
  await expect(page.getByRole('region', { name: 'Counterexample' })).toContainText('should give');
  await page.reload();
  await expect(status(page)).toContainText('The algorithm is wrong');
  await expect(algorithmText(page)).toContainText('if not bit');

  await drop(algorithmText(page), 'mine.alg', `# mine\n${ours}`);
  await expect(status(page)).toContainText(/Right on \d+ inputs/);
  await expect(button(page, 'own algorithm')).toBeVisible();
  await button(page, 'Take it out').click();
  await page.locator('#parameter-algorithm').selectOption('window');
  await expect(verdict).toContainText('Constant time.');
  await expect(page.getByTestId('additions')).toContainText('The shifter gains');
});
