import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

export type Bytes = Uint8Array<ArrayBuffer>;

export function cacheDirectory(): string {
  const { LADDERSCOPE_CACHE, XDG_CACHE_HOME } = process.env;
  return LADDERSCOPE_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'ladderscope');
}

/** By path. Each thread has its own. */
const pending = new Map<string, Promise<void>>();

async function store(path: string, make: () => Promise<Bytes>): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const bytes = await make();
  // A rename is atomic, so nobody reads half a file.
  const partial = `${path}.${randomUUID()}`;
  try {
    await writeFile(partial, bytes);
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    // Windows will not replace a file that is being read, and that one is as good as ours.
    if (!existsSync(path)) throw error;
  }
}

/**
 * Returns the file `name` from the cache, making it first if it is not there. Two threads or
 * processes may both make it, so the name must stand for all that goes into it.
 */
export async function cached(name: string, make: () => Promise<Bytes>): Promise<Bytes> {
  const path = join(cacheDirectory(), name);
  if (!pending.has(path) && !existsSync(path)) {
    const stored = store(path, make).finally(() => pending.delete(path));
    pending.set(path, stored);
  }
  await pending.get(path);
  return readFile(path);
}
