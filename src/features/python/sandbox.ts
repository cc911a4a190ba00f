// Where scripts run: a worker inside a sandboxed frame. The frame has no origin, so it has none of
// the app's storage, and its policy, which the worker inherits, allows no request at all.
import * as z from 'zod/mini';
import { outputSchema } from '../../../sim-engine/entry';
import { fetchCore, fetchFromSite, fetchWasm } from '../../session/workers/site';
import { PYODIDE_FILES, PYODIDE_FOLDER, type Supplies } from './files';
import { requestSchema, serve } from './unit-requests';
import WORKER_URL from './sandbox.worker.ts?url';

const reportSchema = z.discriminatedUnion('event', [
  z.object({ event: z.enum(['running', 'done']) }),
  z.object({ event: z.literal('output'), output: outputSchema }),
  z.object({ event: z.literal('failed'), reason: z.string() }),
]);

export type Report = z.infer<typeof reportSchema>;

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:";

/** The frame starts the worker and takes no message from it, so a script cannot make it navigate. */
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  addEventListener('message', ({ data: { code, supplies }, ports }) => {
    const url = 'data:text/javascript;charset=utf-8,' + encodeURIComponent(code);
    (self.worker = new Worker(url, { type: 'module' })).postMessage(supplies, ports);
    worker.onerror = (event) => (event.preventDefault(), parent.postMessage('failed', '*'));
  }, { once: true });
</script>`;

async function fetchAll(): Promise<{ code: string; supplies: Supplies }> {
  const paths = [WORKER_URL, ...PYODIDE_FILES.map((name) => PYODIDE_FOLDER + name)];
  const [core, code, ...files] = await Promise.all([
    fetchCore(),
    ...paths.map((path) => (path.endsWith('.wasm') ? fetchWasm : fetchFromSite)('Python', path)),
  ]);
  const pyodide = Object.fromEntries(PYODIDE_FILES.map((name, i) => [name, files[i]]));
  return { code: new TextDecoder().decode(code), supplies: { core, pyodide } as Supplies };
}

/** Kept, so that a restart after Stop needs no host. */
let fetched: Awaited<ReturnType<typeof fetchAll>> | undefined;

export class Sandbox {
  private readonly frame = document.createElement('iframe');
  private readonly channel = new MessageChannel();
  private readonly life = new AbortController();

  constructor(listen: (report: Report) => void) {
    const { signal } = this.life;
    let started = false;
    const hear = (report: Report): void => {
      if (signal.aborted) return;
      // A file may have come damaged.
      if (!started && report.event === 'failed') fetched = undefined;
      started = true;
      listen(report);
    };
    const hearFrame = ({ source }: MessageEvent): void => {
      if (source === this.frame.contentWindow)
        hear({ event: 'failed', reason: 'Its worker crashed, or came damaged.' });
    };
    addEventListener('message', hearFrame, { signal });
    this.channel.port1.onmessage = ({ data, ports: [replies] }) => {
      const request = replies && requestSchema.safeParse(data).data;
      if (request) return void serve(request, signal).then((reply) => replies.postMessage(reply));
      hear(
        reportSchema.safeParse(data).data ?? {
          event: 'failed',
          reason: 'The script sent output that is too large, or malformed.',
        },
      );
    };
    this.start().catch(({ message }: Error) => hear({ event: 'failed', reason: message }));
  }

  /** It may be called at once: the text waits until Python has started. */
  run(text: string): void {
    this.channel.port1.postMessage(text);
  }

  /** Ends the worker wherever it is. Nothing is heard from it afterwards. */
  close(): void {
    this.life.abort();
    this.channel.port1.close();
    this.frame.remove();
  }

  private async start(): Promise<void> {
    const { frame, channel } = this;
    const files = (fetched ??= await fetchAll());
    if (this.life.signal.aborted) return;
    frame.sandbox.add('allow-scripts');
    Object.assign(frame, { hidden: true, title: 'Python', srcdoc: FRAME });
    frame.onload = () => frame.contentWindow!.postMessage(files, '*', [channel.port2]);
    document.body.append(frame);
  }
}
