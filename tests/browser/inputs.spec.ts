import {
  button,
  download,
  editAsStep,
  expect,
  explore,
  resultOf,
  showPane,
  test,
} from '../support/app';
import { newKey, openssl, sharedSecret } from '../support/openssl';
import { commaSeparated, vectorsOf } from '../support/vectors';

test('an RFC 7748 vector is pasted as bytes, and its clamping and byte order are shown', async ({
  page,
}) => {
  const vector = vectorsOf('curve25519').cases.find(({ name }) => name === 'rfc7748-5.2-second')!;
  await explore(page, 'design=sasdrich-single');
  await expect(page.getByText('constant time', { exact: true })).toBeVisible();
  await page.locator('#point').fill('9');
  await expect(page.getByRole('alert')).toContainText('has exactly 64');
  await page.locator('#scalar').fill(vector.scalar_le);
  await page.locator('#point').fill(vector.point_le);
  // The RFC gives both inputs as numbers, too.
  const hex = (decimal: string) => BigInt(decimal).toString(16);
  await expect(page.getByTestId('clamped')).toContainText(
    hex('35156891815674817266734212754503633747128614016119564763269015315466259359304'),
  );
  await expect(page.getByTestId('reduced')).toContainText(
    hex('8883857351183929894090759386610649319417338800022198945255395922347792736741'),
  );
  await expect(page.locator('.summary')).toHaveAttribute('aria-busy', 'false');
  await button(page, 'Right result').click();
  await expect(page.getByTestId('result-bytes')).toContainText(vector.result_le);
});

test('a divisor outside the frequent case is reported, and stays in its field', async ({
  page,
}) => {
  const [{ scalar, point }] = vectorsOf('pontow-hec81').exceptional;
  await explore(
    page,
    `design=pontow-4&curve=pontow-hec81&scalar=${scalar}&point=${commaSeparated(point)}`,
  );
  await expect(page.getByText('constant time', { exact: true })).toBeHidden();
  await button(page, 'No result: refused').click();
  await expect(page.getByRole('dialog')).toContainText('outside the frequent case');
  await expect(page.locator('#point')).toHaveValue(new RegExp(point.v0));
});

test('two key files give OpenSSL’s shared secret: picked, dropped or pasted', async ({ page }) => {
  const [a, b, c] = [0, 1, 2].map(() => newKey('prime256v1'));
  const pick = async (name: string, buffer: Buffer) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, `Open a file with the ${name}`).click(),
    ]);
    await chooser.setFiles({ name: 'key.pem', mimeType: 'application/x-pem-file', buffer });
  };
  const expectSecret = async (mine: Buffer, theirs: Buffer) => {
    const secret = await sharedSecret(mine, theirs);
    await expect.poll(async () => (await resultOf(page)).x).toBe(secret);
  };
  await explore(page, 'design=laue-huss');
  await pick('scalar', a);
  await expect(page.locator('#curve')).toHaveValue('P-256');
  await pick('point', b);
  await expectSecret(a, b);
  expect(page.url()).not.toContain(await page.locator('#scalar').inputValue());

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'c.der'));
      return transfer;
    },
    [...openssl('ec -pubout -outform DER', c)],
  );
  await page.locator('#point').dispatchEvent('drop', { dataTransfer });
  await expectSecret(a, c);

  await page.locator('#scalar').click();
  await page.keyboard.insertText(`${b}`);
  await expect(page.locator('#scalar')).toHaveValue(/^[0-9a-f]{64}$/);
  await pick('point', newKey('secp384r1'));
  await expect(page.getByRole('alert')).toContainText(
    'key.pem: The key is for P-384, but your scalar is for P-256',
  );
  await expectSecret(b, c);

  await editAsStep(page, () => page.locator('#curve').selectOption('P-384'));
  await expect(
    page.getByRole('status').filter({ hasText: 'your scalar and point stayed behind' }),
  ).toBeVisible();
  await page.goBack();
  await expectSecret(b, c);
});

test('a class works in decimal, and its link stays so', async ({ page }) => {
  await explore(page, 'design=laue-huss&curve=toy-p&scalar=1');
  await page.locator('#point').fill('6,25');
  await expect(page.getByRole('alert')).toContainText('would be right as decimal');
  await button(page, 'work in decimal').click();
  await expect(page.getByLabel('Point P: x, y (decimal)')).toHaveValue('6,\n25');
  // The order is 197, so this is the negative: 211 − 25 = 186.
  await page.getByLabel('Scalar k (decimal)').fill('196');
  await expect.poll(() => resultOf(page)).toEqual({ x: '6', y: '186' });
  await showPane(page, 'Values');
  await expect(page.getByTestId('result-value')).toHaveText(/^\d+$/);
  expect(JSON.parse(`${await download(page, 'Save')}`).scalar).toBe('c4');

  await expect(page).toHaveURL(/decimal=on/);
  // A change of view that the address does not show yet must not cost the scalar.
  await showPane(page, 'Formula');
  await page.reload();
  await expect(page.getByLabel('Scalar k (decimal)')).toHaveValue('196');
  await page.getByRole('radio', { name: 'Hex' }).check();
  await expect(page.getByLabel('Scalar k (hex)')).toHaveValue('c4');
});
