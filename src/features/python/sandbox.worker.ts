// Runs inside the sandbox, where nothing can be fetched: the page hands it every file.
import type * as Loader from 'pyodide';
import { Core } from '../../../sim-engine/simulate';
import type { Examiner } from '../../../sim-engine/hardware';
import { createInterpreter, type RunScript } from '../../../sim-engine/entry';
import type { Supplies } from './files';
import type { Report } from './sandbox';
import type { UnitReply, UnitRequest } from './unit-requests';

/** No host has this name. It only gives Pyodide something to resolve its file names against. */
const INDEX = 'https://supplies.invalid/';

/** Each answer comes on a channel of its own. */
function examinerAt(port: MessagePort): Examiner {
  const ask = <T>(request: Omit<UnitRequest, 'event'>): Promise<T> =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<UnitReply>) =>
        'error' in data ? reject(Object.assign(new Error(), data.error)) : resolve(data.value as T);
      port.postMessage({ event: 'unit', ...request }, [port2]);
    });
  return {
    examine: (source, field) => ask({ work: 'examine', source, field }),
    area: (source, _, field) => ask({ work: 'area', source, field }),
  };
}

async function start({ pyodide: files, core }: Supplies, port: MessagePort): Promise<RunScript> {
  const importFile = (bytes: ArrayBuffer): Promise<unknown> =>
    import(/* @vite-ignore */ URL.createObjectURL(new Blob([bytes], { type: 'text/javascript' })));
  const { loadPyodide } = (await importFile(files['pyodide.mjs'])) as typeof Loader;
  const runtime = (await importFile(files['pyodide.asm.mjs'])) as {
    default: Loader.PyodideConfig['createPyodideModule'];
  };
  const { fetch } = self;
  self.fetch = async (url) =>
    new Response(files[String(url).slice(INDEX.length) as keyof typeof files], {
      headers: { 'Content-Type': 'application/wasm' },
    });
  const pyodide = await loadPyodide({ indexURL: INDEX, createPyodideModule: runtime.default });
  self.fetch = fetch;
  return createInterpreter(pyodide, await Core.load(core), examinerAt(port));
}

self.onmessage = ({ data, ports: [port] }: MessageEvent<Supplies>) => {
  const report = (message: Report): void => port.postMessage(message);
  const fail = (error: unknown): void => report({ event: 'failed', reason: String(error) });
  // Python's event loop runs a script, so a fatal error surfaces here and not in its promise.
  self.onerror = (message) => (fail(message), true);
  self.onunhandledrejection = (event) => (event.preventDefault(), fail(event.reason));
  const started = start(data, port);
  port.onmessage = async ({ data: text }: MessageEvent<string>) => {
    const run = await started;
    report({ event: 'running' });
    await run(text, (output) => report({ event: 'output', output }));
    report({ event: 'done' });
  };
};
