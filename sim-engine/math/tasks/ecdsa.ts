// ECDSA, as in FIPS 186-5, with the nonces of RFC 6979.
import { hmac } from '@noble/hashes/hmac';
import { sha224, sha256, sha384, sha512 } from '@noble/hashes/sha2';
import { InputError, memoise } from '../../base';
import type { Curve, Point } from '../curve';
import { defaultScalar } from '../default-scalar';
import { invertMod } from '../fields';
import { bitLength, bytesToHex, hexToBytes, toHex } from '../integers';
import type { Job } from '../job';
import { addPoints, referenceMultiply } from '../models';
import type { Affine } from '../models/model';
import { isPrime } from '../primes';
import { INVALID, VALID, type Task, type TaskInput } from './task';

/** The core reduces x modulo n by subtracting, in one loop. */
const MOST_COFACTOR = 64n;
/** Below this, a nonce gives r = 0 or s = 0 often enough to look for that. */
const SMALL_ORDER = 1n << 32n;

const DIGEST: TaskInput = { name: 'digest', label: 'Digest', bytes: [1, 1024] };

export const EXAMPLE_MESSAGE = new TextEncoder().encode('Ladderscope');

function leftmostBits(digits: string, order: bigint): bigint {
  return BigInt(`0x${digits}`) >> BigInt(Math.max(0, 4 * digits.length - bitLength(order)));
}

/** Section 3.2. The hash is the shortest SHA-2 that is as long as the digest. */
function* noncesFor(order: bigint, key: bigint, digest: string): Generator<bigint> {
  const hash =
    [sha224, sha256, sha384].find(({ outputLen }) => 2 * outputLen >= digest.length) ?? sha512;
  const octets = (value: bigint): string => toHex(value, 8 * Math.ceil(bitLength(order) / 8));
  let [k, v] = ['00', '01'].map((byte) => byte.repeat(hash.outputLen));
  const mac = (text: string): string => bytesToHex(hmac(hash, hexToBytes(k), hexToBytes(text)));
  const stir = (text: string): void => {
    k = mac(v + text);
    v = mac(v);
  };
  for (const byte of ['00', '01'])
    stir(byte + octets(key % order) + octets(leftmostBits(digest, order) % order));
  for (;;) {
    let bits = '';
    while (4 * bits.length < bitLength(order)) bits += v = mac(v);
    const nonce = leftmostBits(bits, order);
    if (nonce > 0n && nonce < order) yield nonce;
    stir('00');
  }
}

function signature(curve: Curve, key: bigint, digest: bigint, nonce: bigint): Point | 'refused' {
  const n = curve.order!;
  if ([key, nonce].some((each) => each < 1n || each >= n)) return 'refused';
  const r = (referenceMultiply(curve, nonce, curve.base) as Point).x % n;
  const s = (invertMod(nonce, n) * (digest + r * key)) % n;
  return r && s ? { r, s } : 'refused';
}

function signingNumbers(curve: Curve, { scalar, inputs }: Job): { digest: bigint; nonce: bigint } {
  const n = curve.order!;
  const digest = leftmostBits(inputs!.digest, n);
  if (inputs!.nonce) {
    const nonce = BigInt(`0x${inputs!.nonce}`);
    if (bitLength(nonce) <= bitLength(n)) return { digest, nonce };
    throw new InputError(
      `The nonce has ${bitLength(nonce)} bits; the order of ${curve.id} has ${bitLength(n)}.`,
      'nonce',
    );
  }
  const nonces = noncesFor(n, scalar, inputs!.digest);
  // With a key out of range, none will do.
  for (let tries = n < SMALL_ORDER ? 100 : 0; ; tries--) {
    const nonce = nonces.next().value as bigint;
    if (tries === 0 || signature(curve, scalar, digest, nonce) !== 'refused')
      return { digest, nonce };
  }
}

const whyNot = memoise((curve: Curve): string | undefined => {
  if (curve.kind !== 'weierstrass')
    return 'needs a Weierstrass curve over a prime field, such as P-256';
  const { order, cofactor, generated } = curve;
  return generated && (order! < 5n || !isPrime(order!) || cofactor! > MOST_COFACTOR)
    ? `needs a base point whose order is a prime above 3, and a cofactor of at most ${MOST_COFACTOR}`
    : undefined;
});

export const ecdsaSign: Task = {
  label: 'ECDSA signature',
  scalar: 'Private key',
  inputs: [DIGEST, { name: 'nonce', label: 'Nonce k', secret: true }],
  outputs: ['r', 's'],
  whyNot,
  example: (curve) => ({
    scalar: defaultScalar(curve) % curve.order! || 1n,
    point: curve.base,
    inputs: { digest: bytesToHex(sha256(EXAMPLE_MESSAGE)) },
  }),
  prepare: signingNumbers,
  reference(curve, job) {
    const { digest, nonce } = job as Job & ReturnType<typeof signingNumbers>;
    return signature(curve, job.scalar, digest, nonce);
  },
  refusal:
    'The key and the nonce must be from 1 to n − 1, and the nonce must not give r = 0 or s = 0.',
};

export const ecdsaVerify: Task = {
  label: 'ECDSA verification',
  point: 'Public key',
  inputs: [DIGEST, { name: 'r', label: 'r' }, { name: 's', label: 's' }],
  outputs: ['valid'],
  whyNot,
  example: memoise((curve: Curve): Job => {
    const job = ecdsaSign.example(curve);
    const { digest, nonce } = signingNumbers(curve, job);
    const { r = 1n, s = 1n } = signature(curve, job.scalar, digest, nonce) as Point;
    const bits = bitLength(curve.order!);
    return {
      scalar: defaultScalar(curve),
      point: referenceMultiply(curve, job.scalar, curve.base) as Point,
      inputs: { ...job.inputs, r: toHex(r, bits), s: toHex(s, bits) },
    };
  }),
  prepare({ order }, { inputs }) {
    // A number that no slot could hold goes in as 0, which is out of range too.
    const [r, s] = [inputs!.r, inputs!.s]
      .map((digits) => BigInt(`0x${digits}`))
      .map((each) => (bitLength(each) > bitLength(order!) ? 0n : each));
    return { digest: leftmostBits(inputs!.digest, order!), r, s };
  },
  reference(curve, job) {
    const { digest, r, s, point } = job as Job & Record<'digest' | 'r' | 's', bigint>;
    const n = curve.order!;
    if ([r, s].some((each) => each < 1n || each >= n)) return INVALID;
    const times = (u: bigint, P: Point): Affine =>
      referenceMultiply(curve, (u * invertMod(s, n)) % n, P) as Affine;
    const sum = addPoints(curve, times(digest, curve.base), times(r, point));
    return sum !== 'infinity' && sum.x % n === r ? VALID : INVALID;
  },
  refusal: 'The public key is not on the curve.',
};
