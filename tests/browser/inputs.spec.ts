import {
  button,
  download,
  editAsStep,
  expect,
  expectCycles,
  explore,
  resultOf,
  showPane,
  test,
} from '../support/app';
import { ladderscopeJson } from '../support/command-line.js';
import { newKey, openssl, sharedSecret } from '../support/openssl';
import { commaSeparated, vectorsOf } from '../support/vectors';
import { ONLY_SLOW } from '../support/slow';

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
  await expect(page.getByTestId('summary')).toHaveAttribute('aria-busy', 'false');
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
    // As it is drawn: a message must not put a capital on the name that it begins with.
    { useInnerText: true },
  );
  await expectSecret(b, c);

  await editAsStep(page, () => page.locator('#curve').selectOption('P-384'));
  await expect(
    page.getByRole('status').filter({ hasText: 'your scalar and point stayed behind' }),
  ).toBeVisible();
  await page.goBack();
  await expectSecret(b, c);
});

test('a class works in decimal, and its link stays so', ONLY_SLOW, async ({ page }) => {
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

test('a refused entry leaves no prefix of itself in force, and no tick standing', async ({
  page,
}) => {
  const cyclesAt = (digit: number) =>
    ladderscopeJson('run', 'pontow-4', '--set', `digit=${digit}`).cycles;
  await explore(page, 'design=pontow-4');
  const digit = page.getByRole('textbox', { name: 'Digit size' });
  await digit.selectText();
  await digit.pressSequentially('32');
  await expectCycles(page, cyclesAt(32));
  await expect(button(page, 'Right result')).toBeVisible();

  await digit.selectText();
  await digit.pressSequentially('99');
  await expectCycles(page, cyclesAt(99));
  await digit.press('9');
  await expect(digit).toHaveValue('999');
  await expect(page.getByRole('alert')).toHaveText(/^Digit size must be .* not "999"/);
  await expectCycles(page, cyclesAt(32));
  await expect(page.getByTestId('check')).toHaveCount(0);
  await expect(page.getByTestId('summary')).toContainText('for the last accepted input');

  await button(page, 'keep 32').click();
  await expect(digit).toHaveValue('32');
  await expect(button(page, 'Right result')).toBeVisible();
});

test('a scalar that grows too long goes back to the one before it', async ({ page }) => {
  await explore(page, 'design=laue-huss&curve=toy-p&scalar=1');
  await page.locator('#scalar').selectText();
  await page.locator('#scalar').pressSequentially('abc');
  await expect(page.getByTestId('refused')).toContainText('The scalar is refused');
  await button(page, 'last accepted').click();
  await expect(page.locator('#scalar')).toHaveValue('01');
  expect(await resultOf(page)).toEqual({ x: '06', y: '19' });
});

test('no tick stays up while the next run is on its way', async ({ page }) => {
  await explore(page, 'design=laue-huss&curve=toy-p');
  await expect(button(page, 'Right result')).toBeVisible();
  const whileBusy = await page.getByTestId('summary').evaluateHandle((summary) => {
    const texts: string[] = [];
    const note = () => summary.ariaBusy === 'true' && texts.push(summary.textContent);
    new MutationObserver(note).observe(summary, { attributes: true });
    return texts;
  });
  await page.locator('#parameter-multipliers').fill('3');
  await expect(button(page, 'Right result')).toBeVisible();
  const texts = await whileBusy.jsonValue();
  expect(texts).not.toEqual([]);
  expect(texts.join()).not.toContain('Right result');
});

test('terms and settings explain themselves, and a toy curve shows its modulus', async ({
  page,
}) => {
  await explore(page, 'design=laue-huss&curve=toy-p');
  await expect(page.getByTestId('modulus')).toContainText('Modulus 211 (0xd3)a = 208, b = 5');
  await page.getByTestId('summary').getByText('mod 211').hover();
  await expect(page.getByRole('tooltip')).toContainText('every result is reduced by');
  await page.getByText('Multipliers', { exact: true }).focus();
  await expect(page.getByRole('tooltip')).toContainText('each brings its own RAM');
  await page.locator('#design').selectOption('saqib');
  await page.locator('#curve').selectOption('toy-2m');
  await expect(page.getByTestId('modulus')).toContainText('x7 + x + 1');
});
