import { readdirSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { inScratchFolder } from '../tests/support/command-line.js';
import { cached } from './cache';

const inEmptyCache = (use: (folder: string) => Promise<void>) =>
  inScratchFolder((folder: string) => {
    vi.stubEnv('LADDERSCOPE_CACHE', folder);
    return use(folder);
  });

it('makes a file once for all who ask, now or later', () =>
  inEmptyCache(async (folder) => {
    const make = vi.fn(async () => Uint8Array.of(7));
    const all = await Promise.all([1, 2, 3].map(() => cached('model', make)));
    all.push(await cached('model', make));
    expect(all.map((bytes) => [...bytes])).toEqual([[7], [7], [7], [7]]);
    expect([make.mock.calls.length, readdirSync(folder)]).toEqual([1, ['model']]);
  }));

it('keeps nothing of a build that failed, and tries again', () =>
  inEmptyCache(async (folder) => {
    const broken = cached('model', () => Promise.reject(new Error('broken')));
    await expect(broken).rejects.toThrow('broken');
    expect(readdirSync(folder)).toEqual([]);
    expect([...(await cached('model', async () => Uint8Array.of(7)))]).toEqual([7]);
  }));

it('gives a whole file to builders that know nothing of each other', () =>
  inEmptyCache(async (folder) => {
    // A copy of the module stands for another thread or process.
    const other = await import('./cache?other');
    const SIZE = 4_000_000;
    const make = vi.fn(async () => new Uint8Array(SIZE));
    const all = await Promise.all([cached('model', make), other.cached('model', make)]);
    expect(all.map(({ length }) => length)).toEqual([SIZE, SIZE]);
    expect([make.mock.calls.length, readdirSync(folder)]).toEqual([2, ['model']]);
  }));
