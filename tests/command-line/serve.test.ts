import { once } from 'node:events';
import { request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, expect, it } from 'vitest';
import { formatConfiguration } from '../../sim-engine/designs/config/configuration';
import { finish, RtlCore } from '../../sim-engine/hardware/lockstep/rtl-core';
import { ladderscope, startServer } from '../support/command-line.js';
import { jobOf } from '../support/jobs';
import { processorOf } from '../support/simulator';
import { integers, randomVector } from '../support/vectors';

const server = await startServer();
afterAll(() => void server.stop());
const { port, origin } = new URL(server.url);

/** Not `fetch`, which will not send a Host of our choosing. */
async function ask(
  path: string,
  headers: OutgoingHttpHeaders = {},
  body?: string,
  url = server.url,
) {
  const method = body === undefined ? 'GET' : 'POST';
  const sent = request(url, { path: `/${path}`, method, headers, agent: false }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  const bytes = await buffer(response);
  return { status: response.statusCode, bytes, text: bytes.toString() };
}

const stored = (fields: object) => JSON.stringify({ format: 'ladderscope', version: 1, ...fields });

it('serves the app on loopback', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await ask('')).text).toContain('<title>Ladderscope');
  expect((await ask('', { host: `localhost:${port}` })).status).toBe(200);
  expect((await ask('nothing.js')).status).toBe(404);
  expect(JSON.parse((await ask('wasm/models.json')).text).compiles).toBe(true);
});

it.each([
  { host: `elsewhere.test:${port}` },
  { host: `localhost.elsewhere.test:${port}` },
  { origin: 'http://elsewhere.test' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'null' },
  { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'no-cors' },
  { 'sec-fetch-site': 'same-site', 'sec-fetch-mode': 'no-cors' },
])('refuses a request with the header %o', async (headers) => {
  expect((await ask('', headers)).status).toBe(403);
  expect((await ask('api/model', headers, stored({ design: 'pontow-4' }))).status).toBe(403);
});

it('lets another site link to the app', async () => {
  const headers = { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate' };
  expect((await ask('', headers)).status).toBe(200);
});

it.each([
  '../cli/ladderscope.js',
  '%2e%2e/cli/ladderscope.js',
  '..%2fcli%2fladderscope.js',
  '..\\cli\\ladderscope.js',
  'wasm/../../../package.json',
  resolve('package.json'),
  'index.html%00',
  '%',
  'wasm/',
])('serves nothing at /%s', async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404, text: '' });
});

it('outlives a range that runs backwards, and a post to a file', async () => {
  expect((await ask('', { range: 'bytes=9-2' })).text).toContain('<title>Ladderscope');
  expect((await ask('index.html', {}, 'text')).status).toBe(404);
});

it('turns compiles away while its queue is full, and takes them again after', async () => {
  const post = () => ask('api/model', {}, stored({ design: 'saqib' }));
  // Each waits for a thread to start, which takes far longer than a request on loopback.
  const answers = await Promise.all(Array.from({ length: 30 }, post));
  const statuses = answers.map(({ status }) => status);
  expect(new Set(statuses)).toEqual(new Set([200, 503]));
  expect(answers[statuses.indexOf(503)].text).toContain('busy');
  expect((await post()).status).toBe(200);
});

it('compiles a model that gives the right point', async () => {
  const processor = processorOf('pontow-4 curve=toy-2m digit=2');
  const body = formatConfiguration(processor.configuration);
  const { status, bytes } = await ask('api/model', { origin }, body);
  expect(status).toBe(200);
  const rtl = await RtlCore.load(new Uint8Array(bytes), processor);
  const vector = randomVector('toy-2m');
  expect(finish(rtl.run(jobOf(processor.curve, vector))).result).toEqual(integers(vector.result));
});

it.each([
  ['module top; endmodule', 'not valid JSON'],
  [stored({ design: 'pontow-4', verilog: '' }), 'verilog'],
  [stored({ design: 'pontow-4', parameters: { digit: 'four' } }), 'digit must be'],
])('compiles nothing but a valid configuration: %s', async (body, cause) => {
  const { status, text } = await ask('api/model', {}, body);
  expect(text).toContain(cause);
  expect(status).toBe(400);
});

it('refuses a body that is too long', async () => {
  expect((await ask('api/model', { 'content-length': 1_000_001 }, '')).status).toBe(413);
  expect((await ask('api/model', { 'transfer-encoding': 'chunked' }, '{}')).status).toBe(413);
});

it('says that its port is taken', () => {
  const { status, stderr } = ladderscope('serve', '--port', port);
  expect(stderr).toBe(`error: Port ${port} is in use. Choose another with --port.\n`);
  expect(status).toBe(2);
});

it('still serves without Verilator, and says that it cannot compile', async () => {
  const bare = await startServer({ PATH: '' });
  try {
    const { text } = await ask('wasm/models.json', {}, undefined, bare.url);
    expect(JSON.parse(text).compiles).toBe(false);
  } finally {
    bare.stop();
  }
});
