// The jobs on which cores go wrong, and those that a core must refuse.
import type { Curve, Point } from '../curve';
import { defaultScalar } from '../default-scalar';
import { bitLength, fromLittleEndian, toLittleEndian } from '../integers';
import { formatJob, type Job } from '../job';
import { hasInvalidPoints, isOnCurve, modelOf, referenceMultiply } from '../models';
import { resolveJob, taskOf } from './index';

export type NamedJob = [name: string, job: Job];

const ones = (bits: number): bigint => (1n << BigInt(bits)) - 1n;

/** On the point of `job`. */
export function edgeScalars({ order, scalarBits }: Curve, job: Job): NamedJob[] {
  const scalars: Record<string, bigint> = {
    ...(order && { 'k = n + 2': order + 2n }),
    'k = 0': 0n,
    'k = 1': 1n,
    ...(order && { 'k = n - 1': order - 1n, 'k = n': order }),
    'k all ones': ones(scalarBits),
  };
  return Object.entries(scalars).flatMap(([name, scalar]): NamedJob[] =>
    scalar <= ones(scalarBits) ? [[name, { ...job, scalar }]] : [],
  );
}

const withScalar = (curve: Curve, job: Job, points: Record<string, Point>): NamedJob[] =>
  Object.entries(points).map(([name, point]) => [
    name,
    { ...job, scalar: defaultScalar(curve), point },
  ]);

export function edgePoints(curve: Curve, job: Job): NamedJob[] {
  const { point } = job;
  const { field } = curve;
  if (!hasInvalidPoints(curve)) {
    return withScalar(curve, job, {
      'x = 0': { x: 0n },
      'x = 1, of low order': { x: 1n },
      'x = p + 9, not reduced': { x: field.modulus + 9n },
      'x all ones': { x: ones(field.bits + 1) },
    });
  }
  const other = referenceMultiply(curve, 3n, point);
  // On a binary curve it has order 2.
  const [special] =
    job.task === 'ecdh' ? (modelOf(curve).compression?.pointsAt(curve, 0n) ?? []) : [];
  return withScalar(curve, job, {
    ...(typeof other !== 'string' && { 'another point': other }),
    ...(special && { 'x = 0': special }),
  });
}

export function invalidPoints(curve: Curve, job: Job): NamedJob[] {
  const { point } = job;
  if (!hasInvalidPoints(curve) || !taskOf(job).point) return [];
  const { kind, modulus, bits } = curve.field;
  const each = (name: string, change: (value: bigint) => bigint): [string, Point][] =>
    Object.entries(point).map(([key, value]) => [
      `${key} ${name}`,
      { ...point, [key]: change(value) },
    ]);
  const zeros = Object.fromEntries(Object.keys(point).map((key) => [key, 0n]));
  const off = [
    ...each('one bit off', (value) => value ^ 1n),
    ['all zeros', zeros] as [string, Point],
  ];
  const unreduced = each('not reduced', (value) =>
    value + modulus <= ones(bits) ? value + modulus : ones(bits),
  );
  return withScalar(
    curve,
    job,
    Object.fromEntries([
      ...off.filter(([, candidate]) => !isOnCurve(curve, candidate)),
      ...(kind === 'prime' ? unreduced : []),
    ]),
  );
}

/** Changes to a signature's inputs. `key` is its scalar. */
function signatureChanges(
  { order, field }: Curve,
  { task, inputs }: Job,
): Record<string, Record<string, string>> {
  const [n, last] = [order!, order! - 1n].map((each) => each.toString(16));
  const flipped = (digits: string): string =>
    (parseInt(digits[0], 16) ^ 8).toString(16) + digits.slice(1);
  const full = 'ff'.repeat(Math.ceil(bitLength(order!) / 8));
  if (task === 'ecdsa-sign')
    return {
      'key = 0': { key: '0' },
      'key = n': { key: n },
      'nonce = 0': { nonce: '0' },
      'nonce = n': { nonce: n },
      'key = nonce = n - 1, digest all ones': { key: last, nonce: last, digest: full },
      'nonce = 1, a short digest': { nonce: '1', digest: '01' },
    };
  if (task === 'ecdsa-verify')
    return {
      'r = 0': { r: '0' },
      'r = n': { r: n },
      's = 0': { s: '0' },
      's = n': { s: n },
      'one bit of the digest changed': { digest: flipped(inputs!.digest) },
      'n - s, which is valid too': {
        s: (order! - (BigInt(`0x${inputs!.s}`) % order!)).toString(16),
      },
      'digest all ones': { digest: full },
    };
  const [R, S] = [inputs!.signature.slice(0, 64), inputs!.signature.slice(64)];
  const [neutral, zero] = [1n, 0n].map((each) => toLittleEndian(each, 32));
  return {
    'S + n': {
      signature: R + toLittleEndian(BigInt.asUintN(256, fromLittleEndian(S) + order!), 32),
    },
    'a key whose y is not reduced': {
      public: toLittleEndian(field.modulus + 1n, 32),
      signature: neutral + zero,
    },
    'a longer message': { message: `${inputs!.message.slice(0, 64)}00` },
    'the neutral element as the key': { public: neutral, signature: neutral + zero },
  };
}

/** Those that a host can give, for the task of `job`. */
export function edgeJobs(curve: Curve, job: Job): NamedJob[] {
  if (!job.inputs) return [...edgeScalars(curve, job), ...edgePoints(curve, job)];
  const stored = formatJob(curve, job);
  return Object.entries(signatureChanges(curve, job)).map(
    ([name, { key = stored.scalar, ...changed }]) => [
      name,
      resolveJob(
        curve,
        { ...stored, scalar: key, inputs: { ...job.inputs, ...changed } },
        job.task,
      ),
    ],
  );
}
