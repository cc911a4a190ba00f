// Input as people have it, from the command line and the library to OpenSSL's answers.
import { createECDH } from 'node:crypto';
import { expect, it } from 'vitest';
import * as library from '../../dist/cli/library.js';
import { ladderscope, ladderscopeJson } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { newKey, openssl, sharedSecret } from '../support/openssl';

const integer = (hex: string) => BigInt(`0x${hex}`);

it.each([
  ['laue-huss', 'prime256v1', 'P-256'],
  ['laue-huss', 'secp521r1', 'P-521'],
  ['pontow-4', 'sect409k1', 'K-409'],
  ['sasdrich-single', 'X25519', 'curve25519'],
])('%s gives OpenSSL’s shared secret of two key files for %s', async (design, name, curve) => {
  const [a, b] = [newKey(name), newKey(name)];
  const secret = await sharedSecret(a, b);
  await withFiles({ 'a.pem': a, 'b.pem': b }, (folder) => {
    const keys = ['--scalar', `@${folder}/a.pem`, '--point', `@${folder}/b.pem`];
    const report = ladderscopeJson(
      'run',
      design,
      ...keys,
      ...(name === 'X25519' ? ['--bytes'] : []),
    );
    expect([report.curve, integer(report.result.x)]).toEqual([curve, integer(secret)]);
    expect(report).not.toHaveProperty('scalar');
    const { stdout } = ladderscope('run', design, ...keys);
    expect(stdout).toMatch(/^scalar +a private key, not shown$/m);
    expect(stdout).toContain(secret.replace(/^0+/, ''));
  });
});

it('runs keys that spell out a curve which is not in the list', async () => {
  const [a, b] = [0, 1].map(() => openssl('ec -param_enc explicit', newKey('secp160r2')));
  const { curve, result } = await library.run({ design: 'laue-huss', scalar: `${a}`, point: b });
  expect(curve).toMatch(/^own-/);
  expect(result.x).toBe(await sharedSecret(a, b));
});

it('names the file and the cause of a key that cannot serve', () =>
  withFiles(
    {
      'a.pem': newKey('prime256v1'),
      'b.pem': newKey('secp384r1'),
      'k.txt': '\ufeff0x2A\r\n',
      'cut.pem': newKey('prime256v1').subarray(0, 200),
    },
    (folder) => {
      const refusal = (words: string) =>
        ladderscope(...words.replaceAll('@', `@${folder}/`).split(' ')).stderr;
      expect(refusal('run laue-huss --scalar @a.pem --point @b.pem')).toContain(
        "point's key is for P-384, not P-256",
      );
      expect(refusal('run saqib --scalar @a.pem')).toContain('For P-256, choose laue-huss');
      expect(refusal('run laue-huss --scalar @cut.pem')).toMatch(/cut.pem: The key is damaged/);
      expect(refusal('run laue-huss --scalar a.pem')).toContain('--scalar @a.pem');
      expect(integer(ladderscopeJson('run', 'saqib', '--scalar', `@${folder}/k.txt`).scalar)).toBe(
        42n,
      );
    },
  ));

/** A key pair of OpenSSL's, with its numbers as NIST writes them. */
function party(curve: string, secret: string) {
  const ecdh = createECDH(curve);
  ecdh.setPrivateKey(secret, 'hex');
  const both = ecdh.getPublicKey('hex').slice(2);
  return { ecdh, d: secret, x: both.slice(0, both.length / 2), y: both.slice(both.length / 2) };
}

const SECTIONS = {
  'P-192': 'prime192v1',
  'P-224': 'secp224r1',
  'K-163': 'sect163k1',
  'K-571': 'sect571k1',
};

function runResponses(design: string, entries: (curve: string) => string, ...flags: string[]) {
  const sections = Object.entries(SECTIONS).map(([id, name]) => `[${id}]\n\n${entries(name)}\n`);
  const text = `#  CAVS 11.0\n\n${sections.join('\n')}`.replaceAll('\n', '\r\n');
  return withFiles({ 'test.rsp': text }, (folder) => {
    const run = ladderscope('run', design, '--vectors', `${folder}/test.rsp`, ...flags);
    return { ...run, checks: run.stdout.match(/right|WRONG|unchecked/g) };
  });
}

const keyPair = (name: string, d = 'c0ffee') => {
  const { x, y } = party(name, 'c0ffee');
  return `[B.4.2 Key Pair Generation by Testing Candidates]\nN = 1\n\nd = ${d}\nQx = ${x}\nQy = ${y}\n`;
};

it('runs a KeyPair file on every curve that the design takes, and says what it skipped', async () => {
  const all = await runResponses('laue-huss', keyPair);
  expect(all).toMatchObject({ status: 0, checks: ['right', 'right'] });
  expect(all.stderr).toBe(
    'Skipped K-163, with 1 entry: laue-huss does not run binary curves.\nSkipped K-571, with 1 entry: K-571 is too wide: a binary field has at most 409 bits.\n',
  );
  const one = JSON.parse(
    (await runResponses('laue-huss', keyPair, '--curve', 'secp224r1', '--json')).stdout,
  );
  expect(one.cases).toMatchObject([{ name: 'P-224 line 18', curve: 'P-224' }]);
  expect(one.skipped.map(({ curve }) => curve)).toEqual(['P-192', 'K-163', 'K-571']);
  expect(await runResponses('pontow-4', (name) => keyPair(name, 'c0ffef'))).toMatchObject({
    status: 1,
    checks: ['WRONG'],
  });
});

it.each(['laue-huss', 'pontow-4'])('%s gives each verdict of a PKV file', async (design) => {
  const entries = (verdicts: string) => (name: string) => {
    const { x, y } = party(name, 'abcd');
    const points = [
      [x, y],
      [x, (integer(y) ^ 1n).toString(16)],
      [`1${x}`, y],
    ];
    return points
      .map(([x, y], i) => `Qx = ${x}\nQy = ${y}\nResult = ${verdicts[i]} (${i} )\n`)
      .join('\n');
  };
  const right = await runResponses(design, entries('PFF'));
  expect(right.stdout).toMatch(
    /right +\d+ +infinity\n.*right +[1-9]\d* +refused\n.*right +0 +refused\n/,
  );
  expect(right.status).toBe(0);
  expect(new Set((await runResponses(design, entries('FPP'))).checks)).toEqual(new Set(['WRONG']));
});

it.each(['laue-huss', 'pontow-4'])('%s runs an ECC CDH file, with the cofactor', async (design) => {
  const { status, checks } = await runResponses(design, (name) => {
    const [own, other] = [party(name, '1235'), party(name, 'fedc')];
    const timesCofactor = party(name, name.startsWith('sect') ? '246a' : '1235').ecdh;
    const z = timesCofactor.computeSecret(other.ecdh.getPublicKey()).toString('hex');
    return `COUNT = 0\nQCAVSx = ${other.x}\nQCAVSy = ${other.y}\ndIUT = ${own.d}\nQIUTx = ${own.x}\nQIUTy = ${own.y}\nZIUT = ${z}\n`;
  });
  expect([status, checks]).toEqual([0, Array(design === 'pontow-4' ? 2 : 4).fill('right')]);
});

it.each([
  ['Key = 00', 'Line 5 of the vector file, "Key = 00", belongs to none'],
  ['d = 1\nQx = 2', 'The entry at line 5 is not whole'],
  ['d = 1\nQx = 2\nQy = z', 'In the entry at line 5: A y is not hexadecimal'],
])('refuses the CAVP entry %j', async (entry, cause) => {
  expect(await runResponses('laue-huss', () => entry)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
