// One compile at a time, each in a thread of its own: clang would stall the server for seconds.
import type { Configuration } from '../../designs';
import { Thread } from '../node/thread';

const MAX_QUEUED_COMPILES = 4;

export class CompileQueue {
  private waiting = 0;
  private last: Promise<unknown> = Promise.resolve();

  get full(): boolean {
    return this.waiting >= MAX_QUEUED_COMPILES;
  }

  /** One that nobody waits for any more is skipped. One that has begun goes on, into the cache. */
  compile(configuration: Configuration, gone: AbortSignal): Promise<Uint8Array> {
    this.waiting++;
    const model = this.last.then(() => {
      gone.throwIfAborted();
      const thread = new Thread<Configuration, Uint8Array>('model');
      return thread.ask(configuration).finally(() => thread.close());
    });
    this.last = model.catch(() => {}).finally(() => this.waiting--);
    return model;
  }
}
