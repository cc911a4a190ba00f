// What the drivers must know of a core's tasks, and the answers that their example expects.
import {
  bitLength,
  hasInvalidPoints,
  hexToBytes,
  referenceResult,
  resolveJob,
  type Job,
  type Point,
} from '../../../math';
import { tasksOf, type Processor } from '../../../designs';
import { cList, cWords, type Definitions } from './definitions';

export function taskNumbers(processor: Processor): Definitions {
  const { curve } = processor;
  const numbers = tasksOf(processor).map((task, i) => [
    `TASK_${task.replace('-', '_').toUpperCase()}`,
    i,
  ]);
  return {
    ...Object.fromEntries(numbers),
    ORDER_BITS: bitLength(curve.order ?? 0n),
    HAS_SUBGROUP: Number(!!curve.order && curve.cofactor !== 1n && hasInvalidPoints(curve)),
  };
}

const cBytes = (digits: string): string => `{${hexToBytes(digits).join(', ')}}`;

export function taskExamples(processor: Processor): Definitions {
  const { curve } = processor;
  const wide = (value: bigint): string => cWords(value, curve.scalarBits);
  const point = (value: Point): string =>
    `{${cList(Object.values(value).map((each) => cWords(each, curve.field.bits)))}}`;
  const bytes = (value: bigint): string =>
    value.toString(16).padStart(64, '0').match(/../g)!.reverse().join('');
  const examples = tasksOf(processor).map((task): Definitions => {
    const job = resolveJob(curve, {}, task) as Job & Record<string, bigint>;
    const result = task === 'multiply' ? 'infinity' : referenceResult(curve, job);
    if (task === 'ecdh')
      return {
        EXAMPLE_SECRET: wide(job.scalar),
        EXAMPLE_SHARED: cWords((result as Point).x ?? 0n, curve.field.bits),
      };
    if (task === 'ed25519-verify')
      return {
        EXAMPLE_PUBLIC: cBytes(job.inputs!.public),
        EXAMPLE_SIGNATURE: cBytes(job.inputs!.signature),
        EXAMPLE_HASH: cBytes(bytes(job.hash_low) + bytes(job.hash_high)),
      };
    if (task === 'multiply') return {};
    const digest = { EXAMPLE_DIGEST: cBytes(job.inputs!.digest) };
    const { r = 0n, s = 0n } = (task === 'ecdsa-sign' ? result : job) as Point;
    const signature = { EXAMPLE_SIGNATURE: `{${wide(r)}, ${wide(s)}}` };
    if (task === 'ecdsa-verify')
      return { ...digest, ...signature, EXAMPLE_PUBLIC: point(job.point) };
    return {
      ...digest,
      ...signature,
      EXAMPLE_KEY: wide(job.scalar),
      EXAMPLE_NONCE: wide(job.nonce),
    };
  });
  return Object.assign({ ORDER: wide(curve.order ?? 0n) }, ...examples);
}
