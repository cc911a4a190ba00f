/** More threads than this cost more in memory and start-up than they save. */
const MOST_WORKERS = 8;

export const poolSize = (processors: number, tasks: number): number =>
  Math.min(Math.max(1, processors), MOST_WORKERS, tasks);

/**
 * Gives each worker the next task as it comes free, since tasks differ a hundredfold in cost.
 * After a failure or an abort, nothing more is started or reported.
 */
export async function runPool<Task, Outcome>(
  tasks: Task[],
  workers: ((task: Task) => Promise<Outcome>)[],
  report: (outcome: Outcome, index: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  let [next, failed] = [0, false];
  const stopped = (): boolean => failed || signal?.aborted === true;
  const drain = async (work: (task: Task) => Promise<Outcome>): Promise<void> => {
    while (next < tasks.length && !stopped()) {
      const index = next++;
      const outcome = await work(tasks[index]);
      if (!stopped()) report(outcome, index);
    }
  };
  await Promise.all(workers.map(drain)).catch((error: unknown) => {
    failed = true;
    throw error;
  });
}
