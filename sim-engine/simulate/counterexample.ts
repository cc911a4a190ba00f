// Holds a person's algorithm to the reference, on the inputs that algorithms get wrong and on random ones.
import { CheckError, seededRandom } from '../base';
import {
  edgeJobs,
  formatJob,
  formatResult,
  joinPoint,
  joinResult,
  modelOf,
  randomBelow,
  referenceResult,
  resolveJob,
  sameResult,
  toHex,
  taskOf,
  type Curve,
  type NamedJob,
} from '../math';
import type { Processor } from '../designs';
import type { Core } from './core/core';
import { ProgramFault } from './core/faults';

export interface AlgorithmTrial {
  jobs: number;
  /** The first that went wrong. It is never the person's own job, whose scalar may be a key. */
  counterexample?: {
    name: string;
    inputs: Record<string, string>;
    expected: string;
    got: string;
    line?: number;
  };
}

/** Up to here, every scalar is tried. */
const SMALL_BITS = 9;
const RANDOM_JOBS = 4;

/** A wrong sum nearly always gives "invalid", so only a valid signature shows it. */
function signedWith(curve: Curve, k: bigint): NamedJob[] {
  const inputs = { nonce: toHex(k % curve.order!, 0) };
  const signature = referenceResult(curve, resolveJob(curve, { inputs }, 'ecdsa-sign'));
  if (typeof signature === 'string') return [];
  const [r, s] = [signature.r, signature.s].map((each) => toHex(each, 0));
  return [['a valid signature', resolveJob(curve, { inputs: { r, s } }, 'ecdsa-verify')]];
}

function jobsFor({ curve, job: { task } }: Processor): NamedJob[] {
  const job = resolveJob(curve, {}, task);
  const random = seededRandom(1);
  const size = 1n << BigInt(curve.scalarBits);
  const scalars =
    curve.scalarBits <= SMALL_BITS
      ? Array.from({ length: Number(size) }, (_, k) => BigInt(k))
      : Array.from({ length: RANDOM_JOBS }, () => randomBelow(size, random));
  const drawn = scalars.map((k): NamedJob => {
    const given = job.inputs
      ? { inputs: { [task === 'ecdsa-sign' ? 'nonce' : 'r']: (k % curve.order!).toString(16) } }
      : { scalar: k.toString(16) };
    return [
      'another input',
      resolveJob(
        curve,
        task === 'ed25519-verify' ? { inputs: { message: toHex(k, 256) } } : given,
        task,
      ),
    ];
  });
  const signed = task === 'ecdsa-verify' ? scalars.flatMap((k) => signedWith(curve, k)) : [];
  return [['the example', job], ...edgeJobs(curve, job), ...drawn, ...signed];
}

export function tryAlgorithm(core: Pick<Core, 'run'>, processor: Processor): AlgorithmTrial {
  const { curve } = processor;
  const jobs = jobsFor(processor);
  for (const [name, job] of jobs) {
    const expected = referenceResult(curve, job);
    let found: { got: string; line?: number };
    try {
      const { result } = core.run(processor, job);
      if (
        sameResult(expected, result) ||
        (result === 'refused' && modelOf(curve).beyondFormulas && job !== jobs[0][1])
      )
        continue;
      found = { got: joinResult(formatResult(curve, result)) };
    } catch (error) {
      if (!(error instanceof CheckError)) throw error;
      found =
        error instanceof ProgramFault
          ? { got: error.reason, line: error.line }
          : { got: `no result (${error.message.replace(/\.$/, '')})` };
    }
    const [{ scalar, point, inputs }, task] = [formatJob(curve, job), taskOf(job)];
    const shown = {
      ...(task.scalar && { scalar }),
      ...(task.point && { point: joinPoint(point) }),
      ...inputs,
    };
    return {
      jobs: jobs.length,
      counterexample: {
        name,
        inputs: shown,
        expected: joinResult(formatResult(curve, expected)),
        ...found,
      },
    };
  }
  return { jobs: jobs.length };
}

/** Throws a CheckError with a counterexample, if the processor runs a person's algorithm and that is wrong. */
export function requireRightAlgorithm(core: Pick<Core, 'run'>, processor: Processor): void {
  if (processor.configuration.own?.algorithm === undefined) return;
  const { counterexample } = tryAlgorithm(core, processor);
  if (!counterexample) return;
  const { name, inputs, expected, got, line } = counterexample;
  if (line) throw new CheckError(`Your algorithm, line ${line}: ${got}`);
  const given = Object.entries(inputs).map((each) => each.join(' = '));
  throw new CheckError(
    `Your algorithm is wrong for ${name}. With ${given.join(', ')} it gives ${got}, and should give ${expected}.`,
  );
}
