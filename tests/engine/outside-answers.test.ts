// Random inputs, answered by libraries that share nothing with Ladderscope.
import { x25519 } from '@noble/curves/ed25519';
import { p256 } from '@noble/curves/nist';
import { secp256k1 } from '@noble/curves/secp256k1';
import fc from 'fast-check';
import {
  createECDH,
  createPrivateKey,
  createPublicKey,
  diffieHellman,
  getCurves,
} from 'node:crypto';
import { describe, expect, it } from 'vitest';
import type { Curve } from '../../sim-engine/math/curve';
import { findCurve } from '../../sim-engine/math/curves';
import { SEED } from '../support/jobs';
import { curvesFor, DEFAULTS, on, VARIANTS } from '../support/setups';
import { core, processorOf } from '../support/simulator';
import { integers } from '../support/vectors';
import { sampled } from '../support/slow';

const NOBLE = { 'P-256': p256, secp256k1 };
const OPENSSL = {
  secp160r1: 'secp160r1',
  'P-192': 'prime192v1',
  'P-224': 'secp224r1',
  'P-384': 'secp384r1',
  'P-521': 'secp521r1',
  brainpoolP256r1: 'brainpoolP256r1',
  c2tnb191v1: 'c2tnb191v1',
  'B-163': 'sect163r2',
  'B-233': 'sect233r1',
  'K-233': 'sect233k1',
  'B-283': 'sect283r1',
  'K-163': 'sect163k1',
  'K-283': 'sect283k1',
  'B-409': 'sect409r1',
  'K-409': 'sect409k1',
};

const privateKey = ({ order }: Curve) => fc.bigInt(1n, order - 1n);
const taking = (setups: string[], curve: Curve): string[] =>
  setups.filter((setup) => curvesFor(setup).includes(curve)).map((setup) => on(setup, curve));

describe.each(Object.entries(NOBLE))('@noble/curves on %s', (id, { Point }) => {
  const curve = findCurve(id);
  it.each(sampled(taking(VARIANTS, curve), 3))('%s', (setup) => {
    const processor = processorOf(setup);
    const agrees = fc.property(privateKey(curve), privateKey(curve), (secret, scalar) => {
      const point = Point.BASE.multiply(secret);
      const { result } = core.run(processor, { scalar, point: point.toAffine() });
      expect(result).toEqual(point.multiply(scalar).toAffine());
    });
    fc.assert(agrees, { seed: SEED, numRuns: 8 });
  });
});

describe.each(Object.entries(OPENSSL))('node:crypto on %s', (id, name) => {
  const curve = findCurve(id);
  const publicKey = (scalar: bigint) => {
    const party = createECDH(name);
    party.setPrivateKey(scalar.toString(16).padStart(132, '0'), 'hex');
    const both = party.getPublicKey('hex').slice('04'.length);
    return integers({ x: both.slice(0, both.length / 2), y: both.slice(both.length / 2) });
  };
  // Some distributions build OpenSSL without the older curves.
  it.runIf(getCurves().includes(name)).each(taking(DEFAULTS, curve))('%s', (setup) => {
    const processor = processorOf(setup);
    const agrees = fc.property(privateKey(curve), (scalar) => {
      expect(core.run(processor, { scalar, point: curve.base }).result).toEqual(publicKey(scalar));
    });
    fc.assert(agrees, { seed: SEED, numRuns: curve.field.bits > 283 ? 3 : 12 });
  });
});

describe.each(taking(DEFAULTS, findCurve('curve25519')))('%s', (setup) => {
  const processor = processorOf(setup);
  const bytes = fc.noBias(fc.uint8Array({ minLength: 32, maxLength: 32 }));
  const integer = (lowestFirst: Uint8Array) =>
    BigInt(`0x${Buffer.from(lowestFirst).reverse().toString('hex')}`);
  const ours = (k: Uint8Array, u: Uint8Array) =>
    core.run(processor, { scalar: integer(k), point: { x: integer(u) } }).result;

  it('is X25519 of any 32 bytes, as @noble/curves and node:crypto have it', () => {
    const agrees = fc.property(bytes, bytes, (k, u) => {
      const [d, x] = [k, u].map((each) => Buffer.from(each).toString('base64url'));
      const key = { kty: 'OKP', crv: 'X25519', x };
      const secret = diffieHellman({
        privateKey: createPrivateKey({ format: 'jwk', key: { ...key, d } }),
        publicKey: createPublicKey({ format: 'jwk', key }),
      });
      expect(ours(k, u)).toEqual({ x: integer(secret) });
      expect(ours(k, u)).toEqual({ x: integer(x25519.getSharedSecret(k, u)) });
    });
    fc.assert(agrees, { seed: SEED, numRuns: 40 });
  });
});
