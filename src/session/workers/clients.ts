// The workers that last as long as the page.
import type { Remote } from 'comlink';
import type { Checker } from './checker.worker';
import type { Experimenter } from './experimenter.worker';
import type { Simulator } from './simulator.worker';
import { Thread } from './thread';

/** Starts its worker on first use. If the worker dies its calls fail, and the next starts anew. */
export function client<T>(
  name: string,
  start: () => Worker,
): <R>(ask: (remote: Remote<T>) => Promise<R>) => Promise<R> {
  let thread: Thread<T> | undefined;
  return (ask) => {
    if (!thread || thread.death) thread = new Thread<T>(name, start());
    return thread.call(ask);
  };
}

export const withSimulator = client<Simulator>(
  'simulator',
  () => new Worker(new URL('./simulator.worker.ts', import.meta.url), { type: 'module' }),
);

export const withChecker = client<Checker>(
  'checker',
  () => new Worker(new URL('./checker.worker.ts', import.meta.url), { type: 'module' }),
);

export const withExperimenter = client<Experimenter>(
  'simulator',
  () => new Worker(new URL('./experimenter.worker.ts', import.meta.url), { type: 'module' }),
);
