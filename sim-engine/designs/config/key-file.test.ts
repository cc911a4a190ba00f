import { ed25519 } from '@noble/curves/ed25519';
import fc from 'fast-check';
import { createECDH, createPrivateKey, generateKeyPairSync } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { withFiles } from '../../../tests/support/files';
import { SEED } from '../../../tests/support/jobs';
import { newKey, openssl } from '../../../tests/support/openssl';
import { unlessRefused } from '../../base/errors';
import { CURVES, findCurve } from '../../math/curves';
import { amend } from './amend';
import { keyOrText } from './key-file';
import { resolveJob } from '../../math/tasks';
import { resolveChoice } from './resolve';

const designFor = (kind: string) =>
  ({ weierstrass: 'laue-huss', binary: 'pontow-4' })[kind] ?? 'sasdrich-single';

function read(design: string, given: Record<string, string | Uint8Array>, curve?: string) {
  const job = Object.entries(given).map(([name, each]) => [name, keyOrText(each)]);
  const configuration = amend({ design, curve }, Object.fromEntries(job));
  const on = resolveChoice(configuration).curve;
  return { curve: on.id, ...resolveJob(on, configuration) };
}

const integer = (bytes: Buffer) => BigInt(`0x${bytes.toString('hex')}`);
const ofJwk = (text?: string) => Buffer.from(text!, 'base64url');

const STANDARD = CURVES.filter(({ oid, kind }) => oid && ['weierstrass', 'binary'].includes(kind));
const opensslName = ({ id, aliases }: (typeof CURVES)[number]) =>
  id.includes('-') ? aliases![0] : id;

describe.each(STANDARD)('$id', (curve) => {
  const design = designFor(curve.kind);
  const key = newKey(opensslName(curve));
  // The numbers as OpenSSL prints them, read without the product.
  const [scalar, point] = [/priv:([^p]*)/, /pub:([^A]*)/].map((part) =>
    part.exec(openssl('ec -text -noout', key).toString())![1].replace(/[\s:]/g, ''),
  );
  const [x, y] = point.slice(2).match(new RegExp(`.{${point.length / 2 - 1}}`, 'g'))!;
  const pair = {
    curve: curve.id,
    scalar: BigInt(`0x${scalar}`),
    point: { x: BigInt(`0x${x}`), y: BigInt(`0x${y}`) },
  };

  it('has OpenSSL’s numbers, whether a key names it or spells it out', () => {
    const explicit = openssl('ec -param_enc explicit -conv_form compressed', key);
    expect(read(design, { scalar: key, point: key })).toEqual(pair);
    expect(read(design, { scalar: explicit, point: openssl('ec -pubout', explicit) })).toEqual(
      pair,
    );
  });

  it('reads SEC 1 strings as OpenSSL writes them', () => {
    const party = createECDH(opensslName(curve));
    const agrees = fc.property(fc.bigInt(1n, curve.order! - 1n), (secret) => {
      party.setPrivateKey(secret.toString(16).padStart(132, '0'), 'hex');
      const [full, ...others] = (['uncompressed', 'compressed', 'hybrid'] as const).map(
        (form) => read(design, { point: party.getPublicKey('hex', form) }, curve.id).point,
      );
      expect(others).toEqual([full, full]);
    });
    fc.assert(agrees, { seed: SEED, numRuns: 4 });
  });
});

describe('a key of P-256', () => {
  const key = newKey('prime256v1');
  const { d, x, y } = createPrivateKey(key).export({ format: 'jwk' });
  const [scalar, point] = [integer(ofJwk(d)), { x: integer(ofJwk(x)), y: integer(ofJwk(y)) }];
  const text = key.toString();

  it.each([
    ['SEC 1 in DER', openssl('ec -outform DER', key)],
    ['SEC 1 without its public point', openssl('ec -no_public', key)],
    ['PKCS #8', openssl('pkcs8 -topk8 -nocrypt', key)],
    ['PKCS #8 in DER', openssl('pkcs8 -topk8 -nocrypt -outform DER', key)],
    ['OpenSSL’s printout', openssl('ec -text -noout', key)],
    ['the printout and the PEM', openssl('pkey -text', key)],
    ['CRLF in UTF-16', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['one line', text.replaceAll('\n', ' ')],
    ['a JSON string', JSON.stringify(text)],
  ])('is read from %s', (_, form) => {
    expect(read('laue-huss', { scalar: form, point: form })).toEqual({
      curve: 'P-256',
      scalar,
      point,
    });
  });

  const sec1 = Buffer.concat([Buffer.of(4), ofJwk(x), ofJwk(y)]);
  const short = `0${2n + (point.y & 1n)}${ofJwk(x).toString('hex')}`;
  it.each([
    ['a public key', openssl('ec -pubout', key)],
    ['a compressed one in DER', openssl('ec -pubout -conv_form compressed -outform DER', key)],
    ['its printout', openssl('pkey -pubin -text -noout', openssl('ec -pubout', key))],
    ['the bytes of SEC 1', sec1],
    [
      'those with colons and line breaks',
      sec1
        .toString('hex')
        .replace(/..(?!$)/g, '$&:')
        .replace(/.{45}/g, '$&\n    '),
    ],
    ['a compressed point on two lines', `${short.slice(0, 60)}\n${short.slice(60)}\n`],
    [
      'one with a space after its first byte',
      `${short.slice(0, 2)} ${short.slice(2).toUpperCase()}`,
    ],
  ])('gives its point from %s', (_, form) => {
    expect(read('laue-huss', { point: form }, 'secp256r1').point).toEqual(point);
  });

  it('gives its point from a certificate', () =>
    withFiles({ key }, (folder) => {
      const certificate = openssl(`req -x509 -subj /CN=test -key ${folder}/key`);
      expect(read('laue-huss', { point: certificate }).point).toEqual(point);
    }));

  const other = (type: string, options = {}) =>
    generateKeyPairSync(type as 'ed25519', options).privateKey.export({
      type: 'pkcs8',
      format: 'pem',
    });
  it.each([
    [openssl('ec -aes128 -passout pass:secret', key), 'is encrypted'],
    [openssl('pkcs8 -topk8 -passout pass:secret', key), 'is encrypted'],
    [openssl('pkcs8 -topk8 -passout pass:secret -outform DER', key), 'is encrypted'],
    [openssl('ec -pubout', key), 'A public key holds no scalar'],
    [openssl('ecparam -name prime256v1'), 'but no key'],
    [openssl('ecparam -name prime256v1 -outform DER'), 'but no key'],
    [newKey('secp384r1'), 'key is for P-384, not P-256'],
    [newKey('sect571r1'), 'B-571 is too wide'],
    [newKey('secp160r2'), '1.3.132.0.30, which is not in the list'],
    [other('ed25519'), 'key is for ed25519, not P-256'],
    [other('ed448'), 'is for Ed448'],
    [other('rsa', { modulusLength: 512 }), 'is for RSA'],
    [text + text, 'holds 2 keys'],
    [text.slice(0, -60), 'cut short'],
    [text.slice(120), 'cut short'],
    [Buffer.of(0xff, 0xd8, 0xff, 0), 'neither text nor a key'],
  ])('names the cause of a refusal: %#', (form, cause) => {
    expect(() => read('laue-huss', { scalar: form }, 'P-256')).toThrow(cause);
  });

  it('is read or refused whatever byte of it is damaged', () => {
    const explicit = openssl('ec -param_enc explicit -outform DER', newKey('sect163k1'));
    const forms = [
      openssl('pkcs8 -topk8 -nocrypt -outform DER', key),
      openssl('ec -pubout -outform DER', key),
      explicit,
    ];
    const survives = fc.property(
      fc.constantFrom(...forms),
      fc.nat(),
      fc.nat(255),
      (der, at, byte) => {
        unlessRefused(() => keyOrText(Uint8Array.from(der).with(at % der.length, byte)));
        expect(unlessRefused(() => typeof keyOrText(der.subarray(0, at % der.length)))).not.toBe(
          'object',
        );
      },
    );
    fc.assert(survives, { seed: SEED, numRuns: 300 });
  });
});

it('reads X25519’s keys, whose lowest byte is first', () => {
  const key = newKey('X25519');
  const { d, x } = createPrivateKey(key).export({ format: 'jwk' });
  const [scalar, u] = [d, x].map((each) => integer(ofJwk(each).reverse()));
  for (const [secret, point] of [
    [key, openssl('pkey -pubout', key)],
    [openssl('pkey -outform DER', key), key],
    [openssl('pkey -text -noout', key), openssl('pkey -pubout -outform DER', key)],
  ])
    expect(read('sasdrich-single', { scalar: secret, point })).toEqual({
      curve: 'curve25519',
      scalar,
      point: { x: u },
    });
});

it('reads Ed25519’s keys, whose scalar is a hash', () => {
  const key = openssl('genpkey -algorithm ED25519');
  const { scalar, pointBytes } = ed25519.utils.getExtendedPublicKey(
    ofJwk(createPrivateKey(key).export({ format: 'jwk' }).d),
  );
  for (const point of [key, openssl('pkey -pubout -outform DER', key)]) {
    const job = read('laue-huss', { scalar: key, point });
    expect([job.curve, job.scalar % findCurve('ed25519').order!]).toEqual(['ed25519', scalar]);
    expect(job.point).toEqual(ed25519.Point.fromBytes(pointBytes).toAffine());
  }
});

it('finds each curve by every name that it has, and no name is two curves’', () => {
  for (const curve of CURVES)
    for (const name of curve.aliases ?? []) expect(findCurve(name)).toBe(curve);
});
