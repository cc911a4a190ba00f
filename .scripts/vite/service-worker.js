/* global BUILD */
// Keeps a copy of the site for use offline. While there is a network, a new release shows at the next
// load. A tab that is still on an older one keeps that release's files until it closes: it holds a
// lock, named after its first script. The large tools are kept once they are used, or asked for.
const { scope } = self.registration;
const PREFIX = `ladderscope ${scope} `;
const CACHE = PREFIX + BUILD.version;
const TOOL_CACHE = `${PREFIX}tools`;
const addressOf = (path) => new URL(path, scope).href;
const TOOLS = new Set(BUILD.tools.map(addressOf));
/** These are named after their content, so any release's copy is right. */
const LASTING = /^(assets\/|tools\/|wasm\/model-)/;
/** A network that is there but does not answer is waited for this long. */
const PATIENCE_MS = 3000;

/** Some hosts answer a request for a missing file with a page. */
const isFile = ({ ok, headers }) => ok && !headers.get('Content-Type')?.startsWith('text/html');

/** Storage that is damaged counts as empty. */
const kept = (request, options) =>
  caches.match(request, { ignoreVary: true, ...options }).catch(() => undefined);

/** Keeps all of this release, or none: the host may be halfway to another. */
async function keepSite() {
  const fetchOwn = async (path) => {
    const lasting = LASTING.test(path);
    const response = (lasting && (await kept(path))) || (await fetch(path, { cache: 'no-cache' }));
    // A body that is left unread holds its connection, and the browser has only six.
    const body = await response.clone().blob();
    const right = path === './' ? (await body.text()).includes(BUILD.entry) : isFile(response);
    if (!right) throw new Error(`The host does not have this release's ${path}.`);
    return response;
  };
  const paths = [...BUILD.files, './'];
  const responses = await Promise.all(paths.map(fetchOwn));
  const cache = await caches.open(CACHE);
  for (const [i, path] of paths.entries()) await cache.put(path, responses[i]);
}

async function dropUnused() {
  const { held } = await navigator.locks.query();
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== CACHE && name !== TOOL_CACHE,
  );
  // One of them would be the next release's.
  if (self.registration.installing || self.registration.waiting) return;
  let anyUsed = false;
  for (const cacheName of others) {
    const scripts = await Promise.all(held.map(({ name }) => kept(name, { cacheName })));
    if (scripts.some(Boolean)) anyUsed = true;
    else await caches.delete(cacheName);
  }
  if (anyUsed) return;
  const tools = await caches.open(TOOL_CACHE);
  for (const { url } of await tools.keys()) if (!TOOLS.has(url)) await tools.delete(url);
}

/** The browser, or a person, may have cleared the copy and left this worker. */
async function tidy() {
  await dropUnused();
  if (!(await kept('./', { cacheName: CACHE }))) await keepSite();
}

async function keepTool(url, response) {
  if (!isFile(response)) throw new Error(`The host does not have ${url}.`);
  await (await caches.open(TOOL_CACHE)).put(url, response);
}

async function fetchLasting(event) {
  const { request } = event;
  const copy = await kept(request);
  if (copy) return copy;
  const response = await fetch(request);
  // If the disk has no room for it, the tool still runs, and is fetched again next time.
  if (TOOLS.has(request.url))
    event.waitUntil(keepTool(request.url, response.clone()).catch(() => {}));
  return response;
}

async function fetchNewest(request) {
  const newest = fetch(request, { cache: 'no-cache' });
  const answer = await Promise.race([
    newest.catch(() => undefined),
    new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS)),
  ]);
  if (answer && answer.status < 400) return answer;
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, '/');
  return (await kept(url, { cacheName: CACHE, ignoreSearch: true })) ?? newest;
}

self.addEventListener('install', (event) =>
  event.waitUntil(keepSite().then(() => self.skipWaiting())),
);

self.addEventListener('activate', (event) => {
  const takeOver = async () => {
    await self.clients.claim();
    await dropUnused().catch(() => {});
    for (const tab of await self.clients.matchAll()) tab.postMessage(addressOf(BUILD.entry));
  };
  event.waitUntil(takeOver());
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const lasting = LASTING.test(request.url.slice(scope.length));
  event.respondWith(lasting ? fetchLasting(event) : fetchNewest(request));
  if (request.mode === 'navigate') event.waitUntil(tidy().catch(() => {}));
});

// A page asks whether the tools are kept, or that they be.
self.addEventListener('message', (event) => {
  const [port] = event.ports;
  const answer = async () => {
    const missing = [];
    for (const url of TOOLS) if (!(await kept(url))) missing.push(url);
    for (const url of event.data === 'keep tools' ? missing.splice(0) : [])
      await keepTool(url, await fetch(url));
    port.postMessage(missing.length === 0 ? 'kept' : 'missing');
  };
  event.waitUntil(answer().catch(() => port.postMessage('failed')));
});
