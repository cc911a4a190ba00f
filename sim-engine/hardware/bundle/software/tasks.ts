// What the drivers must know of a core's tasks, and the answers that their example expects.
import {
  bitLength,
  hasInvalidPoints,
  hexToBytes,
  referenceResult,
  resolveJob,
  tasksOn,
  toLittleEndian,
  type Job,
  type Point,
} from '../../../math';
import { guardsSecrets, tasksOf, type Processor } from '../../../designs';
import { cBytes, cList, cWords, type Definitions } from './definitions';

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

/** A core whose time tells the scalar gets nothing that invites a secret. */
export const exchangesByMultiplying = (processor: Processor): boolean =>
  tasksOf(processor).join() === 'multiply' &&
  guardsSecrets(processor) &&
  tasksOn(processor.curve).includes('ecdh');

const cString = (digits: string): string => cBytes(hexToBytes(digits));

export function taskExamples(processor: Processor): Definitions {
  const { curve } = processor;
  const wide = (value: bigint): string => cWords(value, curve.scalarBits);
  const point = (value: Point): string =>
    `{${cList(Object.values(value).map((each) => cWords(each, curve.field.bits)))}}`;
  const bytes = (value: bigint): string => toLittleEndian(value, 32);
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
        EXAMPLE_PUBLIC: cString(job.inputs!.public),
        EXAMPLE_SIGNATURE: cString(job.inputs!.signature),
        EXAMPLE_HASH: cString(bytes(job.hash_low) + bytes(job.hash_high)),
      };
    if (task === 'multiply') return {};
    const digest = { EXAMPLE_DIGEST: cString(job.inputs!.digest) };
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
