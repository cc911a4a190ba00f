// Yosys and nextpnr load their files with the global fetch, and report nothing while they do.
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

/** From now on this worker's fetch unpacks the tools' files, and reports the bytes that came. */
export function interceptToolFetches(report: (bytes: number, of: number) => void): void {
  const plainFetch = self.fetch.bind(self);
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
