// The exported cores under their C and Python drivers, with OpenSSL on the other side.
import { execFileSync } from 'node:child_process';
import { createHash, createPrivateKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { p256 } from '@noble/curves/nist';
import { describe, expect, it } from 'vitest';
import { memoise } from '../../sim-engine/base';
import { isOnCurve, referenceMultiply } from '../../sim-engine/math';
import { exported, powerUp, running } from '../support/driven-model';
import { withFiles } from '../support/files';
import { buildC, shell } from '../support/hosts';
import { newKey, openssl, rawKey } from '../support/openssl';
import { bundleOf } from '../support/simulator';
import { SLOW } from '../support/slow';

const SCRIPT = 'python3 sw/ladderscope.py --pynq -';
const MAIN = readFileSync('tests/rtl/host/files.c', 'utf8');

/** Runs a script in a folder with the bundle, two key pairs, a message, and `main`. Gives its lines. */
function on(setup: string, curve: string, target = {}) {
  const bundle = memoise(() => exported(setup, target));
  const generate = () =>
    curve === 'ED25519' ? openssl('genpkey -algorithm ED25519') : newKey(curve);
  return async (script: string, more: (key: Buffer) => object = () => ({})) => {
    const [{ files }, key] = [bundle(bundle), generate()];
    const given = {
      'key.pem': key,
      'other.pem': generate(),
      message: 'Pay 100\n',
      changed: 'Pay 101\n',
      'main.c': MAIN,
      ...more(key),
    };
    const { status, output } = await shell(
      { ...files, ...given },
      `for each in key other; do
         openssl pkey -in $each.pem -pubout -out $each.pub; openssl pkey -in $each.pem -pubout -outform DER -out $each.der
       done
       ${script.includes('./main') ? buildC(files) : ''}
       ${script}`,
      await powerUp(bundle(bundle)),
    );
    expect(status, output).toBe(0);
    return output
      .trim()
      .replace(/ CYCLES \d+/g, '')
      .split('\n');
  };
}

const withRaw = (key: Buffer) => ({ 'key.raw': rawKey(key) });

describe.runIf(SLOW).each([
  ['laue-huss curve=P-256 word=32 multipliers=4 algorithm=window', 'prime256v1'],
  ['pipelined-prime blind=on', 'prime256v1'],
])('%s with all tasks', (setup, curve) => {
  const run = on(setup, curve, { tasks: 'all' });

  it('verifies OpenSSL’s signature in C, and rejects one changed bit', async () => {
    const lines = await run(`openssl dgst -sha512 -sign key.pem -out signature message
      for each in message changed; do openssl dgst -sha512 -binary $each > digest; ./main verify key.der digest signature; done
      ./main verify key.pub digest signature; ./main verify key.der digest message`);
    expect(lines).toEqual(['valid', 'invalid', 'no key', 'no signature']);
  });

  it('signs in C what OpenSSL accepts, with a new nonce each time', async () => {
    const lines = await run(
      `openssl dgst -sha1 -binary message > digest
       for each in one two; do ./main sign key.raw digest > $each; openssl dgst -sha1 -verify key.pub -signature $each message; done
       cmp -s one two || echo differ`,
      withRaw,
    );
    expect(lines).toEqual(['Verified OK', 'Verified OK', 'differ']);
  });

  it('does both in Python, with RFC 6979’s nonce', async () => {
    let expected = '';
    const lines = await run(
      `openssl dgst -sha3-384 -sign key.pem -out theirs message
       for each in message changed; do ${SCRIPT} ecdsa-verify --point @key.pub --message @$each --hash SHA3-384 --signature @theirs; done
       ${SCRIPT} ecdsa-sign --scalar @key.pem --message @message --hash sha256 --out ours
       openssl dgst -sha256 -verify key.pub -signature ours message`,
      (key) => {
        expected = p256
          .sign(Buffer.from('Pay 100\n'), rawKey(key), { prehash: true, lowS: false })
          .toHex('der');
        return {};
      },
    );
    expect(lines).toEqual(['RESULT valid', 'RESULT invalid', `RESULT ${expected}`, 'Verified OK']);
  });
});

it.runIf(SLOW).each([
  ['laue-huss curve=P-256 word=32 multipliers=4 algorithm=window', 'prime256v1', { tasks: 'all' }],
  ['pipelined-prime curve=P-521 task=ecdh', 'secp521r1', {}],
  ['sasdrich-single task=ecdh randomise=on', 'X25519', {}],
  ['sasdrich-multi task=ecdh cores=2', 'X25519', {}],
  ['pontow-4 curve=K-283 task=ecdh digit=32', 'sect283k1', {}],
])('%s arrives at OpenSSL’s shared secret', async (setup, curve, target) => {
  // Node gives no JWK of a binary curve, but SEC 1's DER has the key at a fixed place.
  const raw = (key: Buffer) =>
    curve.startsWith('sect')
      ? { 'key.raw': openssl('ec -no_public -outform DER', key).subarray(7, 43) }
      : withRaw(key);
  const lines = await on(
    setup,
    curve,
    target,
  )(
    `openssl pkeyutl -derive -inkey other.pem -peerkey key.pub -out theirs
     ./main ecdh key.raw other.der > c; ${SCRIPT} ecdh --scalar @key.pem --point @other.der --out python > /dev/null
     cmp c theirs; cmp python theirs; echo same`,
    raw,
  );
  expect(lines).toEqual(['same']);
});

it.runIf(SLOW)('verifies OpenSSL’s Ed25519 signature with both drivers', async () => {
  const lines = await on(
    'laue-huss curve=ed25519 task=ed25519-verify word=32 multipliers=4',
    'ED25519',
  )(
    `openssl pkeyutl -sign -rawin -inkey key.pem -in message -out signature; tail -c 32 key.der > key.raw
     for each in message changed; do
       head -c 32 signature | cat - key.raw $each | openssl dgst -sha512 -binary > hash
       ./main ed25519 key.raw signature hash; ${SCRIPT} ed25519-verify --public @key.pub --message @$each --signature @signature
     done`,
  );
  expect(lines).toEqual(['valid', 'RESULT valid', 'invalid', 'RESULT invalid']);
});

describe.runIf(SLOW).each(['pontow-4 task=ecdh', 'pontow-4', 'pontow-3 task=ecdh', 'pontow-2'])(
  '%s on a curve with a cofactor',
  (setup) => {
    it('gives a secret for the subgroup’s points, and no others', async () => {
      const bundle = exported(`${setup} curve=toy-2m algorithm=atomic-ladder`);
      const { curve } = bundle.processor;
      const { driver } = await running(bundle);
      const points = Array.from({ length: 2 ** 14 }, (_, i) => ({
        x: BigInt(i >> 7),
        y: BigInt(i & 127),
      })).filter((point) => isOnCurve(curve, point));
      const given = points.filter((point) => driver.exchange(5n, point) !== 'none');
      expect(given).toEqual(
        points.filter((point) => referenceMultiply(curve, curve.order, point) === 'infinity'),
      );
      expect(given.length).toBeLessThan(points.length / 2);
    });
  },
);

describe('the Python script', () => {
  const files = bundleOf('laue-huss curve=P-256 task=ecdsa-verify word=32', { bus: 'apb' });
  const key = newKey('prime256v1');
  const { x, y } = createPrivateKey(key).export({ format: 'jwk' });
  const [scalar, X, Y] = [
    rawKey(key),
    ...[x, y].map((each) => Buffer.from(each!, 'base64url')),
  ].map((each) => each.toString('hex'));
  const read = (option: string, forms: (string | Buffer)[]) =>
    shell(
      {
        ...files,
        ...Object.fromEntries(forms.map((form, i) => [`form${i}`, form])),
        'main.py': `import ladderscope
for i in range(${forms.length}):
    try: print(ladderscope.OPTIONS["${option}"][0](f"@form{i}"))
    except Exception as error: print(error)`,
      },
      'python3 main.py',
    ).then(({ output }) => output.trim().split('\n'));

  it('reads a private key in each of its forms', async () => {
    const forms = [
      key,
      ...[
        'pkey',
        'pkey -outform DER',
        'pkcs8 -topk8 -nocrypt -outform DER',
        'ec -param_enc explicit',
      ].map((words) => openssl(words, key)),
      key.toString().replaceAll('\n', '\r\n'),
      `0x${scalar}\n`,
    ];
    expect(await read('scalar', forms)).toEqual(forms.map(() => `${BigInt(`0x${scalar}`)}`));
  });

  it('reads a public key in each of its forms', async () => {
    const { output: certificate } = await shell(
      { key },
      'openssl req -x509 -key key -subj /CN=test',
    );
    const forms = [
      openssl('pkey -pubout', key),
      openssl('pkey -pubout -outform DER', key),
      certificate,
      `04${X}${Y}\n`,
      `${X},${Y}`,
    ];
    expect(await read('point', forms)).toEqual(
      forms.map(() => `(${BigInt(`0x${X}`)}, ${BigInt(`0x${Y}`)})`),
    );
  });

  it('says what is wrong with a key', async () => {
    const cases = {
      'not for P-256': openssl('pkey -pubout', newKey('secp256k1')),
      'is a private key': key,
      compressed: openssl('ec -pubout -conv_form compressed', key),
      encrypted: openssl('pkey -aes128 -passout pass:test', key),
      damaged: openssl('pkey -pubout -outform DER', key).subarray(0, 60),
    };
    expect(await read('point', Object.values(cases))).toEqual(
      Object.keys(cases).map((cause) => expect.stringContaining(cause)),
    );
  });
});

it('the script reads a digest as OpenSSL and sha256sum write it, and no other text', () => {
  const read = `import ladderscope, sys; print(ladderscope.OPTIONS["digest"][0](sys.argv[1]).hex())`;
  const script = `cd sw; printf abc > März
    openssl dgst -sha256 -binary März > a; openssl dgst -sha256 -c März > b; sha256sum März > c; echo Hello > d
    for each in a b c d; do python3 -c '${read}' @$each 2> /dev/null || echo refused; done`;
  return withFiles(bundleOf('laue-huss curve=toy-p task=ecdsa-sign'), (folder) => {
    const digest = createHash('sha256').update('abc').digest('hex');
    const lines = execFileSync('bash', ['-c', script], { cwd: folder, encoding: 'utf8' });
    expect(lines.trim().split('\n')).toEqual([digest, digest, digest, 'refused']);
  });
});
