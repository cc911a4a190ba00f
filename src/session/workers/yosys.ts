// Work for Yosys, one job at a time in each lane. A lane keeps its worker, so only its first job waits for Yosys to load.
import { proxy, type Remote } from 'comlink';
import type { ToolProgress } from '../../../sim-engine/hardware';
import type { Elaborator } from './elaborator.worker';
import { isRefusal, Thread } from './thread';
import { TOOLS_FOLDER } from './tools-folder';

export interface Job<T> {
  ask(remote: Remote<Elaborator>, report: (progress: ToolProgress) => void): Promise<T>;
  progress?(progress: ToolProgress): void;
  signal?: AbortSignal;
  /** Counted from when Yosys is loaded. */
  limit?: { seconds: number; error: Error };
}

/** A job that is no longer wanted may end by itself, which is quicker than loading Yosys again. */
const GRACE_MS = 2000;

let hasLoaded = false;

class Lane {
  private thread?: Thread<Elaborator>;
  private last: Promise<unknown> = Promise.resolve();

  /** Rejects at once if it is aborted. */
  run<T>(job: Job<T>): Promise<T> {
    const done = this.last.then(() => this.start(job));
    this.last = done.catch(() => {});
    return new Promise((resolve, reject) => {
      job.signal?.addEventListener('abort', () => reject(job.signal!.reason as Error));
      done.then(resolve, reject);
    });
  }

  private start<T>({ ask, progress, signal, limit }: Job<T>): Promise<T> {
    signal?.throwIfAborted();
    const thread = (this.thread ??= new Thread<Elaborator>(
      'elaborator',
      new Worker(new URL('./elaborator.worker.ts', import.meta.url), { type: 'module' }),
    ));
    const end = (): void => {
      thread.end();
      this.thread = undefined;
    };
    let [isOver, isTimed] = [false, false];
    return new Promise<T>((resolve, reject) => {
      const stopIn = (ms: number, error: Error): void =>
        void setTimeout(() => isOver || (end(), reject(error)), ms);
      signal?.addEventListener('abort', () => stopIn(GRACE_MS, signal.reason as Error));
      const report = (next: ToolProgress): void => {
        // Progress travels on a channel of its own, and may arrive after the answer.
        if (isOver || signal?.aborted) return;
        if (next.stage !== 'load' && !isTimed) {
          hasLoaded = isTimed = true;
          if (limit) stopIn(1000 * limit.seconds, limit.error);
        }
        progress?.(next);
      };
      thread
        .call((remote) => ask(remote, proxy(report)))
        .then(resolve, (error: Error) => {
          // A worker remembers an import that failed.
          if (!isRefusal(error)) end();
          reject(error);
        });
    }).finally(() => (isOver = true));
  }
}

export const quickLane = new Lane();
/** Synthesis takes long, and must not hold up a check. */
export const slowLane = new Lane();

/** Whether using Yosys costs no download. */
export async function hasYosys(): Promise<boolean> {
  if (hasLoaded || !('caches' in self)) return hasLoaded;
  const kept = await Promise.all(
    (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
  );
  return kept.flat().some(({ url }) => url.includes(`${TOOLS_FOLDER}yosys`));
}
