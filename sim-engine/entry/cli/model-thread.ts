// Finds models in a thread of its own, since clang keeps its thread for seconds.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Bytes } from '../../../wasm/cache';
import type { Configuration } from '../../designs/config/configuration';
import { InputError } from '../../base/errors';

/** It takes one request at a time, and none after a failure. Its first is the slowest: clang must warm up. */
export class ModelThread {
  private readonly worker = new Worker(new URL('./model-worker.js', import.meta.url));

  async find(configuration: Configuration): Promise<Bytes> {
    this.worker.postMessage(configuration);
    const [bytes] = await once(this.worker, 'message').catch((error: Error) => {
      // An error keeps its name on the way between threads, but not its class.
      throw error.name === 'InputError' ? new InputError(error.message) : error;
    });
    return bytes as Bytes;
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }
}
