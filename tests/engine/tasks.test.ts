// Key exchange and signatures, against node:crypto and @noble/curves in both directions.
import { ed25519 } from '@noble/curves/ed25519';
import { p256, p384, p521 } from '@noble/curves/nist';
import { secp256k1 } from '@noble/curves/secp256k1';
import * as crypto from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { isConstantTime } from '../../sim-engine/compile';
import { amend, buildProcessor, DESIGNS, keyOrText, signatureDer } from '../../sim-engine/designs';
import {
  findCurve,
  isOnCurve,
  referenceMultiply,
  referenceResult,
  resolveJob,
  sizeOf,
} from '../../sim-engine/math';
import { choiceOf } from '../support/setups';
import { core, processorOf } from '../support/simulator';
import { ifSlow } from '../support/slow';

const upTo = (count) => Array.from({ length: Number(count) }, (_, i) => BigInt(i));
const hex = (value) =>
  typeof value === 'bigint' ? value.toString(16) : Buffer.from(value).toString('hex');
const pem = (key) =>
  keyOrText(key.export({ type: key.type === 'public' ? 'spki' : 'pkcs8', format: 'pem' }));
const MESSAGE = Buffer.from('Attack at dawn');

/** The core's result for inputs as a person gives them, which must also be the reference's. */
function runner(choice) {
  const processor = buildProcessor(typeof choice === 'string' ? choiceOf(choice) : choice);
  const { curve, configuration } = processor;
  const lengths = new Set();
  const stored = (text) => {
    const job = resolveJob(curve, text, processor.job.task);
    const { result, cycles } = core.run(processor, job);
    expect(result, JSON.stringify(text)).toEqual(referenceResult(curve, job));
    if (result !== 'refused') lengths.add(cycles);
    return result;
  };
  const run = (changes) =>
    stored(
      amend({ ...configuration, scalar: undefined, point: undefined, inputs: undefined }, changes),
    );
  return { processor, curve, lengths, stored, run };
}

const VALID = { valid: 1n };
const INVALID = { valid: 0n };

describe.each([
  ['P-256', 'prime256v1', 'sha256', p256, ''],
  ['P-256', 'prime256v1', 'sha512', undefined, 'memory=central word=32'],
  ['secp160r1', 'secp160r1', 'sha1', undefined, 'multipliers=1'],
  ['P-384', 'secp384r1', 'sha384', p384, 'word=32'],
  ['secp256k1', 'secp256k1', 'sha256', secp256k1, 'inversion=fermat'],
  ['P-521', 'secp521r1', 'sha512', p521, 'word=32'],
  ...ifSlow(
    ['brainpoolP256r1', 'brainpoolP256r1', 'sha3-224', undefined, 'issue=simd'],
    ['P-224', 'secp224r1', 'sha256', undefined, 'word=8'],
  ),
])('ECDSA on %s with %s, %s', (id, namedCurve, hash, noble, more) => {
  const { privateKey, publicKey } = crypto.generateKeyPairSync('ec', { namedCurve });
  const setup = (rest) => `laue-huss curve=${id} ${rest} ${more}`.trim();

  it('signs what OpenSSL accepts, with RFC 6979’s nonce', () => {
    const { run, processor } = runner(setup('task=ecdsa-sign'));
    const signature = run({ inputs: { key: pem(privateKey), message: MESSAGE, hash } });
    expect(crypto.verify(hash, MESSAGE, publicKey, signatureDer(signature))).toBe(true);
    expect(isConstantTime(processor.image)).toBe(true);
    if (!noble) return;
    const { r, s } = noble.sign(
      crypto.createHash(hash).update(MESSAGE).digest(),
      pem(privateKey).scalar,
      { lowS: false },
    );
    expect(signature).toEqual({ r, s });
  });

  it.each(more ? ['shamir'] : ['shamir', 'in-turn', 'side-by-side'])(
    'verifies OpenSSL’s, by %s',
    (algorithm) => {
      const { run } = runner(setup(`task=ecdsa-verify algorithm=${algorithm}`));
      const verdict = (signature, message = MESSAGE) =>
        run({ point: pem(publicKey), inputs: { signature, message, hash } });
      const [der, joined] = ['der', 'ieee-p1363'].map((dsaEncoding) =>
        crypto.sign(hash, MESSAGE, { key: privateKey, dsaEncoding }),
      );
      expect([verdict(der), verdict(joined), verdict(der.toString('base64'))]).toEqual([
        VALID,
        VALID,
        VALID,
      ]);
      expect([
        verdict(der, Buffer.from('Attack at dawo')),
        verdict(joined.with(9, joined[9] ^ 1)),
      ]).toEqual([INVALID, INVALID]);
    },
  );
});

/** Its order is 13 and its cofactor 4, so x is often above n. */
const SMALL = { field: 'prime', modulus: '47', a: '1', b: '6', x: '3', y: '6' };
/** Its order, 37, has more bits than its prime. */
const LONG = { field: 'prime', modulus: '29', a: '4', b: '20', x: '1', y: '5' };

describe.each([
  ['a cofactor', SMALL],
  ['an order above p', LONG],
])('on a tiny curve with %s', (_, own) => {
  const choice = (parameters) => ({
    design: 'laue-huss',
    parameters: { word: 8, ...parameters },
    own: { curve: own },
  });

  it.each(['atomic-ladder', 'co-z-ladder', 'window'])(
    '%s signs with every key and nonce, or refuses',
    (algorithm) => {
      const { curve, stored, lengths } = runner(choice({ task: 'ecdsa-sign', algorithm }));
      const range = upTo(curve.order + 2n);
      const results = range.flatMap((key) =>
        range.map((nonce) =>
          stored({ scalar: hex(key), inputs: { nonce: hex(nonce), digest: 'fc' } }),
        ),
      );
      expect(results.filter((each) => each === 'refused').length).toBeGreaterThan(
        6 * range.length - 9,
      );
      expect(lengths.size).toBe(1);
    },
  );

  it.each(['shamir', 'in-turn', 'side-by-side'])(
    '%s gives every pair r, s its verdict',
    (algorithm) => {
      const { curve, stored } = runner(choice({ task: 'ecdsa-verify', algorithm }));
      const range = upTo(curve.order + 2n);
      for (const [key, digest] of [
        [1n, '00'],
        [curve.order - 1n, 'ff'],
        [5n, '50aa'],
      ]) {
        const { x, y } = referenceMultiply(curve, key, curve.base);
        const verdicts = range.flatMap((r) =>
          range.map(
            (s) =>
              stored({ point: { x: hex(x), y: hex(y) }, inputs: { digest, r: hex(r), s: hex(s) } })
                .valid,
          ),
        );
        expect(verdicts).toContain(1n);
      }
    },
  );
});

describe('ECDH', () => {
  const NAMES = {
    'laue-huss': ['P-256', 'prime256v1'],
    'pipelined-prime': ['P-256', 'prime256v1'],
    saqib: ['K-233', 'sect233k1'],
  };
  it.each(
    DESIGNS.filter(({ id }) => !id.startsWith('sasdrich')).map(({ id }) => [
      id,
      ...(NAMES[id] ?? ['B-163', 'sect163r2']),
    ]),
  )('on %s agrees with OpenSSL', (design, id, name) => {
    const [ours, theirs] = [crypto.createECDH(name), crypto.createECDH(name)];
    for (const each of [ours, theirs]) each.generateKeys();
    const { run, processor } = runner(`${design} curve=${id} task=ecdh`);
    expect(run({ scalar: ours.getPrivateKey('hex'), point: theirs.getPublicKey('hex') })).toEqual({
      x: BigInt(`0x${hex(theirs.computeSecret(ours.getPublicKey()))}`),
    });
    expect(run({ scalar: '0' })).toBe('refused');
    expect(isConstantTime(processor.image)).toBe(true);
  });

  it.each(['laue-huss', 'pipelined-prime', 'sasdrich-single', 'sasdrich-multi'])(
    'on %s agrees with X25519, and refuses its zero',
    (design) => {
      const [ours, theirs] = [0, 1].map(() => crypto.generateKeyPairSync('x25519'));
      const { run } = runner(`${design} curve=curve25519 task=ecdh`);
      const shared = crypto.diffieHellman({
        privateKey: ours.privateKey,
        publicKey: theirs.publicKey,
      });
      expect(run({ scalar: pem(ours.privateKey), point: pem(theirs.publicKey) })).toEqual({
        x: BigInt(`0x${hex(shared.reverse())}`),
      });
      expect(['0', '1'].map((point) => run({ point }))).toEqual(['refused', 'refused']);
    },
  );

  it.each([
    choiceOf('pontow-4 curve=toy-2m task=ecdh'),
    choiceOf('pontow-3 curve=toy-2m task=ecdh algorithm=window'),
    choiceOf('puttmann-accelerator curve=toy-2m task=ecdh'),
    { design: 'laue-huss', parameters: { task: 'ecdh' }, own: { curve: SMALL } },
  ])('on $design refuses every point outside the subgroup', (choice) => {
    const { curve, stored, lengths } = runner(choice);
    const elements = upTo(sizeOf(curve.field));
    const points = elements
      .flatMap((x) => elements.map((y) => ({ x, y })))
      .filter((point) => isOnCurve(curve, point));
    const taken = points.filter(
      ({ x, y }) => stored({ scalar: '3', point: { x: hex(x), y: hex(y) } }) !== 'refused',
    );
    expect([BigInt(taken.length), lengths.size]).toEqual([curve.order - 1n, 1]);
  });
});

describe.each(['shamir', 'in-turn word=32 memory=central', 'side-by-side'])(
  'Ed25519 by %s',
  (algorithm) => {
    const { run } = runner(`laue-huss curve=ed25519 task=ed25519-verify algorithm=${algorithm}`);
    const string = (value) =>
      hex(Buffer.from(value.toString(16).padStart(64, '0'), 'hex').reverse());
    const { order, field } = findCurve('ed25519');

    it('verifies OpenSSL’s signatures, and no changed ones', () => {
      for (const message of [Buffer.alloc(0), MESSAGE, Buffer.alloc(5000, 7), Buffer.from('a')]) {
        const { privateKey, publicKey } = crypto.generateKeyPairSync('ed25519');
        const signature = crypto.sign(null, message, privateKey);
        const verdict = (signature, key = publicKey) =>
          run({ inputs: { public: pem(key), signature, message } });
        expect([verdict(signature), verdict(signature, privateKey)]).toEqual([VALID, VALID]);
        for (const at of [0, 31, 40])
          expect(verdict(signature.with(at, signature[at] ^ 0x80))).toEqual(INVALID);
        const larger = BigInt(`0x${hex(Buffer.from(signature.subarray(32)).reverse())}`) + order;
        expect(verdict(hex(signature.subarray(0, 32)) + string(larger))).toEqual(INVALID);
      }
    });

    it('takes canonical encodings only', () => {
      // With points of low order and S = 0 the equation holds for any message, so only decoding can fail.
      const [neutral, top, p] = [1n, 1n << 255n, field.modulus];
      const strings = [
        [neutral, true],
        [0n, true],
        [top, true],
        [p - 1n, true],
        [p + 1n, false],
        [p, false],
        [top + 1n, false],
        [top + p - 1n, false],
        [2n, false],
        [2n * top - 1n, false],
      ];
      for (const [value, valid] of strings) {
        for (const [A, R] of [
          [value, neutral],
          [neutral, value],
        ]) {
          const inputs = { public: string(A), signature: string(R) + string(0n), message: '' };
          expect(run({ inputs }), hex(value)).toEqual(valid ? VALID : INVALID);
          if (A === neutral && R !== neutral && !valid)
            expect(ed25519.verify(inputs.signature, '', inputs.public, { zip215: false })).toBe(
              false,
            );
        }
      }
    });
  },
);

it('every example is valid', () => {
  for (const setup of [
    'curve=toy-p task=ecdsa-verify',
    'task=ecdsa-verify',
    'curve=ed25519 task=ed25519-verify',
  ]) {
    const processor = processorOf(`laue-huss ${setup}`);
    expect(core.run(processor, processor.job).result).toEqual(VALID);
  }
});

it.each([
  ['pontow-4 task=ecdsa-sign', {}, /needs a Weierstrass curve/],
  ['laue-huss task=ecdsa-verify', { inputs: { r: '1' } }, /also needs its point, digest and s/],
  ['laue-huss task=ecdsa-sign', { inputs: { digest: 'ab' } }, /also needs its key/],
  [
    'laue-huss task=ecdsa-sign',
    { scalar: '1', inputs: { digest: 'abc' } },
    /even number of digits/,
  ],
  ['laue-huss task=ecdsa-sign', { scalar: '1', inputs: { message: 'ab' } }, /name of its hash/],
  [
    'laue-huss task=ecdsa-sign',
    { scalar: '1', inputs: { key: '2', digest: 'ab' } },
    /only one of them/,
  ],
  ['laue-huss task=ecdsa-sign', { point: '1,2', inputs: { digest: 'ab' } }, /point/],
  [
    'laue-huss task=ecdsa-verify',
    { point: 'base', inputs: { digest: 'ab', signature: '300702020001020101' } },
    /not in DER/,
  ],
  ['laue-huss', { inputs: { digest: 'ab' } }, /multiply has no input/],
])('%s refuses %j', (setup, changes, message) =>
  expect(() => amend(choiceOf(setup), changes)).toThrow(message),
);

describe('an input in a file', () => {
  const digest = crypto.createHash('sha256').update(MESSAGE).digest();
  const signing = (inputs, notation) =>
    amend(choiceOf('laue-huss task=ecdsa-sign'), { scalar: '1', inputs, notation }).inputs;

  it.each([
    digest,
    `${hex(digest)}  März.txt\r\n`,
    `${hex(digest)}  01\n`,
    `SHA2-256(März.txt)= ${hex(digest).match(/../g).join(':')}\n`,
    `${digest.toString('base64')}\n`,
  ])('is the digest that it holds: %#', (content) =>
    expect(signing({ digest: Buffer.from(content) }).digest).toBe(hex(digest)),
  );

  it.each([MESSAGE, `${hex(digest)}  one\n${hex(digest)}  two\n`, `O${hex(digest).slice(1)}`])(
    'is not signed as it stands, if it is other text: %#',
    (content) => expect(() => signing({ digest: Buffer.from(content) })).toThrow(/not one digest/),
  );

  it('is decimal where the numbers are', () =>
    expect(signing({ digest, nonce: Buffer.from('10\n') }, 'decimal').nonce).toMatch(/^0*a$/));
});
