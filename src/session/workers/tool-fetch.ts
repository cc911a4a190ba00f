// Yosys and nextpnr load their files with the global fetch, and report nothing while they do.
import type { ToolProgress, Watcher } from '../../../sim-engine/hardware';
import { COMPRESSED, partsOf } from './tools-folder';

function joined(responses: Response[]): ReadableStream<Uint8Array<ArrayBuffer>> {
  const readers = responses.map(({ body }) => body!.getReader());
  return new ReadableStream({
    async pull(stream) {
      for (; readers.length > 0; readers.shift()) {
        const { done, value } = await readers[0].read();
        if (!done) return stream.enqueue(value);
      }
      stream.close();
    },
  });
}

const plainFetch = self.fetch.bind(self);

/** From now on this worker's fetch unpacks the tools' files, and reports the bytes that came. */
function interceptToolFetches(report: (bytes: number, of: number) => void): void {
  let [received, expected] = [0, 0];
  self.fetch = async (input, init) => {
    const url = String(input);
    if (!url.endsWith(COMPRESSED)) return plainFetch(input, init);
    if (received >= expected) [received, expected] = [0, 0];
    const responses = await Promise.all(partsOf(url).map((part) => plainFetch(part, init)));
    for (const { ok, status, headers } of responses) {
      if (!ok) throw new Error(`The site answered ${status}.`);
      expected += Number(headers.get('Content-Length'));
    }
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      transform(chunk, next) {
        report((received += chunk.length), expected);
        next.enqueue(chunk);
      },
    });
    const type = url.endsWith(`.wasm${COMPRESSED}`) ? 'wasm' : 'octet-stream';
    return new Response(
      joined(responses).pipeThrough(counter).pipeThrough(new DecompressionStream('gzip')),
      { headers: { 'Content-Type': `application/${type}` } },
    );
  };
}

/** Runs `work` so that `watcher` also hears of the tools' download, and a failed one is named as that. */
export async function watched<T>(
  work: (watcher: Watcher) => Promise<T>,
  watcher: Watcher,
): Promise<T> {
  let last: ToolProgress | undefined;
  let percent = -1;
  interceptToolFetches((bytes, of) => {
    if (percent === (percent = Math.floor((100 * bytes) / of))) return;
    watcher.progress?.({ ...last!, fraction: bytes <= of ? bytes / of : undefined });
  });
  try {
    return await work({ ...watcher, progress: (next) => watcher.progress?.((last = next)) });
  } catch (error) {
    if (last?.stage !== 'load') throw error;
    const reason = `It needs the network on its first use (${(error as Error).message}).`;
    throw new Error(`${last.doing} failed. ${reason}`, { cause: error });
  }
}
