import {
  poolSize,
  runPool,
  type Candidate,
  type Clock,
  type Evaluation,
} from '../../../sim-engine/studies';
import type { Sweeper } from './sweeper.worker';
import { Thread } from '../../session/workers/thread';

/** The workers last for one sweep. Ending them is the only way to stop a search in mid-step. */
export async function evaluateInPool(
  candidates: Candidate[],
  clock: Clock,
  report: (evaluation: Evaluation, index: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const threads = Array.from(
    { length: poolSize(navigator.hardwareConcurrency, candidates.length) },
    () =>
      new Thread<Sweeper>(
        'simulator',
        new Worker(new URL('./sweeper.worker.ts', import.meta.url), { type: 'module' }),
      ),
  );
  const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  const workers = threads.map(
    (thread) => (candidate: Candidate) =>
      thread.call(async (remote) => await remote.evaluate(candidate, clock)),
  );
  try {
    await Promise.race([runPool(candidates, workers, report, signal), aborted]);
  } finally {
    for (const thread of threads) thread.end();
  }
}
