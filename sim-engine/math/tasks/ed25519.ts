// Ed25519's verification, as in RFC 8032, with the equation that is multiplied by the cofactor.
import { sha512 } from '@noble/hashes/sha2';
import { memoise } from '../../base';
import type { Curve, Point } from '../curve';
import { defaultScalar } from '../default-scalar';
import { bytesToHex, fromLittleEndian, hexToBytes, toLittleEndian } from '../integers';
import type { Job } from '../job';
import { addPoints, negatePoint, referenceMultiply } from '../models';
import { decodeEdwards, encodeEdwards } from '../models/edwards';
import { clampScalar } from '../models/montgomery/x25519';
import { EXAMPLE_MESSAGE } from './ecdsa';
import { INVALID, VALID, type Task } from './task';

const BYTES = 32;

const hashOf = (digits: string): bigint => fromLittleEndian(bytesToHex(sha512(hexToBytes(digits))));

/** The scalar of a private key, which is 32 random bytes. */
export const ed25519Scalar = (key: string): bigint =>
  clampScalar(BigInt.asUintN(8 * BYTES, hashOf(key)));

const times = (curve: Curve, k: bigint, point: Point): Point =>
  referenceMultiply(curve, k, point) as Point;

export const ed25519Verify: Task = {
  label: 'Ed25519 verification',
  inputs: [
    { name: 'public', label: 'Public key', bytes: [BYTES, BYTES] },
    { name: 'signature', label: 'Signature', bytes: [2 * BYTES, 2 * BYTES] },
    { name: 'message', label: 'Message', bytes: [0, 100_000] },
  ],
  outputs: ['valid'],
  curve: 'ed25519',
  whyNot: ({ id }) => (id === 'ed25519' ? undefined : 'needs the curve ed25519'),
  example: memoise((curve: Curve): Job => {
    const [key, message] = [defaultScalar(curve), bytesToHex(EXAMPLE_MESSAGE)];
    const nonce = hashOf(message) % curve.order!;
    const [A, R] = [key, nonce].map((k) => encodeEdwards(curve, times(curve, k, curve.base)));
    const S = (nonce + hashOf(R + A + message) * key) % curve.order!;
    return {
      scalar: key,
      point: curve.base,
      inputs: { public: A, signature: R + toLittleEndian(S, BYTES), message },
    };
  }),
  prepare(_, { inputs }) {
    const { public: A, signature, message } = inputs!;
    const [R, S] = [signature.slice(0, 2 * BYTES), signature.slice(2 * BYTES)];
    const hash = hashOf(R + A + message);
    return {
      public: fromLittleEndian(A),
      r: fromLittleEndian(R),
      s: fromLittleEndian(S),
      hash_low: BigInt.asUintN(8 * BYTES, hash),
      hash_high: hash >> BigInt(8 * BYTES),
    };
  },
  reference(curve, job) {
    const numbers = job as Job & Record<'public' | 'r' | 's' | 'hash_low' | 'hash_high', bigint>;
    const [A, R] = [numbers.public, numbers.r].map((each) =>
      decodeEdwards(curve, toLittleEndian(each, BYTES)),
    );
    if (!A || !R || numbers.s >= curve.order!) return INVALID;
    const hash = numbers.hash_low + (numbers.hash_high << BigInt(8 * BYTES));
    const right = addPoints(curve, R, times(curve, hash % curve.order!, A));
    const gap = addPoints(
      curve,
      times(curve, numbers.s, curve.base),
      negatePoint(curve, right),
    ) as Point;
    return times(curve, curve.cofactor!, gap).x === 0n ? VALID : INVALID;
  },
  refusal: 'The core gave no answer.',
};
