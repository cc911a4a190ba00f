// Serves the built site on loopback, and compiles the Verilator models that it lacks.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import sirv from 'sirv';
import { whyNoVerilator } from '../../../wasm/verilate';
import { InputError } from '../../base';
import { MAX_CONFIGURATION_BYTES, parseConfiguration, resolve } from '../../designs';
import { COMPILE_ROUTE, MODEL_INDEX_FILE, type ModelIndex } from '../../hardware';
import { CompileQueue } from './compile-queue';
import { SITE } from '../node/installation';
import { printJson } from './print';

export const DEFAULT_PORT = 5419;

function reply(
  response: ServerResponse,
  status: number,
  body: string | Uint8Array,
  type = 'text/plain; charset=utf-8',
): void {
  response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body);
}

/**
 * A page elsewhere can name this server, or rebind a name of its own to it; neither gets an answer.
 * Its scripts and images send no Origin, so they are known by their mode. It may link or frame the app.
 */
function isOwnRequest({ headers }: IncomingMessage): boolean {
  const { host = '', origin, 'sec-fetch-site': site = '', 'sec-fetch-mode': mode } = headers;
  return (
    /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host) &&
    (origin === undefined || origin === `http://${host}`) &&
    !(site.endsWith('-site') && mode === 'no-cors')
  );
}

async function compile(
  queue: CompileQueue,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (!(Number(request.headers['content-length']) <= MAX_CONFIGURATION_BYTES)) {
    return reply(response, 413, 'The request must state its length, and be at most 1 MB.');
  }
  const body = await buffer(request);
  if (queue.full)
    return reply(response, 503, 'The server is busy compiling other models. Try again shortly.');
  const configuration = parseConfiguration(body);
  if (configuration.own?.units)
    throw new InputError('The server takes no unit of your own. The page checks those itself.');
  const { noHardware } = resolve(configuration);
  if (noHardware) throw new InputError(noHardware);
  const gone = new AbortController();
  response.on('close', () => gone.abort());
  reply(response, 200, await queue.compile(configuration, gone.signal), 'application/wasm');
}

function parsePort(text: string): number {
  if (!/^\s*\d+\s*$/.test(text) || Number(text) > 65535) {
    throw new InputError('--port must be a whole number from 0 to 65535.');
  }
  return Number(text);
}

export async function serve(options: { port: string; json?: boolean }): Promise<void> {
  const port = parsePort(options.port);
  const built = JSON.parse(await readFile(join(SITE, MODEL_INDEX_FILE), 'utf8')) as ModelIndex;
  const obstacle = await whyNoVerilator();
  const index = { ...built, compiles: !obstacle };
  // With `dev` it looks at the folder for each request, so a build may replace the site meanwhile.
  const files = sirv(SITE, { dev: true, etag: true });
  const queue = new CompileQueue();
  const server = createServer((request, response) => {
    const route = `${request.method} ${request.url}`;
    if (!isOwnRequest(request))
      return reply(response, 403, 'This server answers only its own pages.');
    if (route === `GET /${MODEL_INDEX_FILE}`)
      return reply(response, 200, JSON.stringify(index), 'application/json');
    if (request.method === 'GET' || request.method === 'HEAD') {
      // A server may ignore a range, and sirv throws at one that runs backwards.
      delete request.headers.range;
      return files(request, response);
    }
    if (route !== `POST /${COMPILE_ROUTE}`) return reply(response, 404, 'There is no such route.');
    if (obstacle) return reply(response, 400, `This server builds no models: ${obstacle}.`);
    compile(queue, request, response).catch((error: Error) =>
      reply(response, error instanceof InputError ? 400 : 500, error.message),
    );
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EADDRINUSE') throw error;
      throw new InputError(`Port ${port} is in use. Choose another with --port.`);
    },
  );
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  if (options.json) return printJson({ url, compiles: index.compiles });
  console.log(`Ladderscope is at ${url}`);
  if (obstacle) console.log(`${obstacle}, so the page checks the RTL with its own engine.`);
}
