import { wrap, type Remote } from 'comlink';

/** After a trap, or with no memory left, a worker's WebAssembly cannot be trusted again. */
const FATAL = ['RuntimeError', 'RangeError', 'InternalError'];

/** Whether a call failed for what it was given, so that trying again would fail the same way. */
export const isRefusal = ({ name }: Error): boolean =>
  name === 'InputError' || name === 'CheckError';

/** A worker whose calls fail, and do not hang, if it dies. `name` is for those failures' messages. */
export class Thread<T> {
  death?: Error;
  private readonly remote: Remote<T>;
  private readonly pending = new Set<(error: Error) => void>();

  constructor(
    private readonly name: string,
    private readonly worker: Worker,
  ) {
    this.remote = wrap<T>(worker);
    worker.addEventListener('messageerror', () => this.die('its answer could not be read'));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.die(event.message);
    });
  }

  call<R>(ask: (remote: Remote<T>) => Promise<R>): Promise<R> {
    return new Promise((resolve, reject) => {
      if (this.death) return reject(this.death);
      this.pending.add(reject);
      void ask(this.remote)
        .then(resolve, (error: Error) =>
          FATAL.includes(error.name) ? this.die(error.message) : reject(error),
        )
        .finally(() => this.pending.delete(reject));
    });
  }

  /** Stops it wherever it is. Calls that are under way are never answered. */
  end(): void {
    this.worker.terminate();
  }

  /** A worker whose script never came gives no cause. */
  private die(cause?: string): void {
    this.end();
    this.death ??= new Error(
      cause
        ? `The ${this.name} crashed (${cause}).`
        : `The ${this.name} could not be loaded. Check the connection, or reload the page.`,
    );
    for (const reject of this.pending) reject(this.death);
  }
}
