// Work that would hold up the main thread goes to one of the *-worker.ts files, which are built to lie beside this one.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { InputError } from '../../base';
import { poolSize, runPool } from '../../studies';

/** It takes one task at a time, and none after a failure. */
export class Thread<Task, Answer> {
  private readonly worker: Worker;

  constructor(name: 'grade' | 'model' | 'sweep' | 'unit', options?: WorkerOptions) {
    const file = `./${name}-worker.js`;
    this.worker = new Worker(new URL(file, import.meta.url), options);
  }

  async nextMessage(signal?: AbortSignal): Promise<unknown> {
    const [message] = await once(this.worker, 'message', { signal }).catch((error: Error) => {
      // An error keeps its name on the way between threads, but not its class.
      throw error.name === 'InputError' ? new InputError(error.message) : error;
    });
    return message;
  }

  ask = (task: Task, signal?: AbortSignal): Promise<Answer> => {
    this.worker.postMessage(task);
    return this.nextMessage(signal) as Promise<Answer>;
  };

  async close(): Promise<void> {
    await this.worker.terminate();
  }
}

/** Shares the tasks among a thread for each processor, or `most` if that is fewer. Answers are in order. */
export async function inThreads<Task, Answer>(
  tasks: Task[],
  start: () => Pick<Thread<Task, Answer>, 'ask' | 'close'>,
  progress?: (done: number, index: number) => void,
  most = Infinity,
): Promise<Answer[]> {
  const length = poolSize(Math.min(availableParallelism(), most), tasks.length);
  const threads = Array.from({ length }, start);
  const workers = threads.map(({ ask }) => ask);
  const answers: Answer[] = [];
  let done = 0;
  await runPool(tasks, workers, (answer, i) => {
    answers[i] = answer;
    progress?.(++done, i);
  }).finally(() => Promise.all(threads.map((thread) => thread.close())));
  return answers;
}
