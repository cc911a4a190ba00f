// What the page and its workers fetch from the site that serves them.
// Imported, it gets a name from its content, so that code never meets another release's core.
import CORE_URL from '../../../public/wasm/core.wasm?url&no-inline';
import { Core } from '../../../sim-engine/simulate';

/** Every script lies one folder below the site's root, which may be any sub-path. */
const ROOT = new URL(/* @vite-ignore */ import.meta.env.DEV ? '/' : '..', import.meta.url);

const ADVICE = 'Check the connection, or reload the page.';

/** `what` begins the message of a failure. */
export async function fetchFromSite(
  what: string,
  path: string,
  init?: RequestInit,
): Promise<ArrayBuffer> {
  const fail = (): never => {
    throw new Error(`${what} could not be fetched. ${ADVICE}`);
  };
  const response = await fetch(new URL(path, ROOT), init).catch(fail);
  const type = response.headers.get('Content-Type') ?? '';
  // Some hosts and networks answer any request with a page of their own.
  if (response.ok && !type.startsWith('text/html')) return response.arrayBuffer().catch(fail);
  if (init?.method === 'POST' && type.startsWith('text/plain'))
    throw new Error(await response.text());
  return fail();
}

export async function fetchWasm(
  what: string,
  path: string,
  init?: RequestInit,
): Promise<ArrayBuffer> {
  const bytes = await fetchFromSite(what, path, init);
  if (!WebAssembly.validate(bytes))
    throw new Error(`${what} came damaged, or this browser is too old to run it. ${ADVICE}`);
  return bytes;
}

export const fetchCore = (): Promise<ArrayBuffer> => fetchWasm('The simulator’s core', CORE_URL);

let core: Promise<Core> | undefined;

/** A failed download is not remembered, so the next call tries again. */
export function loadCore(): Promise<Core> {
  core ??= fetchCore()
    .then(Core.load)
    .catch((error: unknown) => {
      core = undefined;
      throw error;
    });
  return core;
}
