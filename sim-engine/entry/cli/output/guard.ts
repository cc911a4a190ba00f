// The rule for all that a command writes: it replaces or removes only its own untouched output.
import { createHash } from 'node:crypto';
import {
  accessSync,
  constants,
  createReadStream,
  createWriteStream,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Option } from 'commander';
import { InputError } from '../../../base';

export type Content = string | Uint8Array;

export interface ForceOption {
  force?: boolean;
}

export const forceOption = (): Option =>
  new Option('--force', 'write over files that were edited, or that this command did not write');

const MOST_NAMED = 12;

/** What is at a path, without following a link there. */
export const entryAt = (path: string): Stats | undefined =>
  existsSync(`${dirname(path)}/`) ? lstatSync(path, { throwIfNoEntry: false }) : undefined;

export const digestOf = (content: Content): string =>
  createHash('sha256').update(content).digest('hex');

/**
 * The file's SHA-256, and the same without carriage returns: git and editors change line endings by
 * themselves, and that is no edit.
 */
export async function digestsOf(path: string): Promise<string[]> {
  const [whole, plain] = [createHash('sha256'), createHash('sha256')];
  for await (const text of createReadStream(path, 'latin1') as AsyncIterable<string>) {
    whole.update(text, 'latin1');
    plain.update(text.replaceAll('\r', ''), 'latin1');
  }
  return [whole.digest('hex'), plain.digest('hex')];
}

export interface OverwriteCheck {
  /** Why it must not be replaced, if it must not. */
  objection?: string;
  /** Somebody else's, but just what would be written. */
  isTwin?: boolean;
}

/** Judges what is at `path` by the digests of what was written there, and of what is to be. */
export async function checkOverwrite(
  path: string,
  written?: string,
  wanted?: string,
): Promise<OverwriteCheck> {
  const found = entryAt(path);
  if (found && !found.isFile()) return { objection: 'is a link or a device' };
  // An empty file, as mktemp makes it, has nothing to lose.
  if (!found?.size) return {};
  const digests: unknown[] = await digestsOf(path);
  if (digests.includes(written)) return {};
  if (digests.includes(wanted)) return { isTwin: true };
  return {
    objection: written
      ? 'was edited since it was written'
      : 'is not known as this command’s output',
  };
}

/** Each of `kept` is a path and the reason to keep it. */
export function refuseToDestroy(kept: string[]): void {
  if (kept.length === 0) return;
  const more = kept.length - MOST_NAMED;
  const lines = [...kept.slice(0, MOST_NAMED), ...(more > 0 ? [`and ${more} more`] : [])];
  const [what, them] =
    kept.length === 1
      ? [`${kept[0]}. `, 'it']
      : [`These files would be lost:\n${lines.map((line) => `  ${line}\n`).join('')}`, 'them'];
  throw new InputError(
    `${what}Nothing was changed. Write somewhere else, or add --force to overwrite ${them}.`,
  );
}

/** Refuses what not even --force clears away: a folder in the file's place, or a file in its folder's. */
export function requireRoomFor(path: string): void {
  let folder = dirname(path);
  while (!entryAt(folder) && folder !== dirname(folder)) folder = dirname(folder);
  if (!existsSync(folder)) throw new InputError(`${folder} is a link that leads nowhere.`);
  if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file, not a folder.`);
  if (entryAt(path)?.isDirectory()) throw new InputError(`${path} is a folder, not a file.`);
  accessSync(folder, constants.W_OK);
}

/** The old file stays whole until the new one is. A link is replaced, not written through. */
export async function replaceFile(path: string, pieces: Iterable<Content>): Promise<void> {
  const old = entryAt(path);
  const partial = join(dirname(path), `ladderscope-${process.pid}.partial`);
  mkdirSync(dirname(path), { recursive: true });
  try {
    const mode = old?.isFile() ? old.mode : undefined;
    // A stream opens its file late, which could be after a failure has cleared it away.
    await pipeline(pieces, createWriteStream(partial, { fd: openSync(partial, 'w', mode) }));
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}
