// A folder of output. Its manifest lies in it, so it is still known after a move, a ZIP or a clone.
import { readdirSync, readFileSync, realpathSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { InputError } from '../../../base';
import { formatManifest, parseManifest, type Manifest } from '../../../hardware';
import {
  digestOf,
  digestsOf,
  entryAt,
  checkOverwrite,
  refuseToDestroy,
  replaceFile,
  requireRoomFor,
  type Content,
  type ForceOption,
} from './guard';

export interface Folder {
  path: string;
  /** The name of the file that lists the others. */
  manifest: string;
  files: Record<string, Content>;
}

function readManifest({ path, manifest }: Folder): Manifest | undefined {
  const file = join(path, manifest);
  return entryAt(file)?.isFile() ? parseManifest(readFileSync(file, 'utf8')) : undefined;
}

/** What an earlier run wrote and this one does not make. A linked folder's files are not ours to remove. */
function staleNames({ path, files }: Folder, written?: Manifest): string[] {
  const isInside = (file: string): boolean =>
    realpathSync(file).startsWith(join(realpathSync(path), sep));
  return [...(written?.keys() ?? [])].filter(
    (name) =>
      !Object.hasOwn(files, name) &&
      entryAt(join(path, name))?.isFile() &&
      isInside(join(path, name)),
  );
}

interface FolderChanges {
  /** What the folder's manifest is to list. */
  own: Manifest;
  stale: string[];
}

/** Throws if writing the folder would destroy anything. */
export async function checkFolder(folder: Folder, { force }: ForceOption): Promise<FolderChanges> {
  const { path, manifest, files } = folder;
  if (!path.trim()) throw new InputError('--out must name a folder.');
  const names = Object.keys(files).filter((name) => name !== manifest);
  for (const name of [...names, manifest]) requireRoomFor(join(path, name));
  const own = new Map(names.map((name) => [name, digestOf(files[name])]));
  const written = readManifest(folder);
  const stale = staleNames(folder, written);
  const kept: string[] = [];
  for (const name of force ? [] : [...names, ...stale, ...(written ? [] : [manifest])]) {
    const file = join(path, name);
    const { objection, isTwin } = await checkOverwrite(file, written?.get(name), own.get(name));
    if (objection)
      kept.push(`${file} ${objection}${stale.includes(name) ? ', and is no longer made' : ''}`);
    // Such as the program.asm that --program names. It stays its author's, so no later run removes it.
    if (isTwin) own.delete(name);
  }
  refuseToDestroy(kept);
  return { own, stale };
}

function remove(root: string, name: string): void {
  rmSync(join(root, name));
  for (let folder = dirname(name); folder !== '.'; folder = dirname(folder)) {
    const path = join(root, folder);
    if (entryAt(path)?.isDirectory() && readdirSync(path).length === 0) rmdirSync(path);
  }
}

/** Returns the names that it removed. A file that is already right keeps its date. */
export async function writeFolder(folder: Folder, options: ForceOption): Promise<string[]> {
  const { path, manifest, files } = folder;
  const { own, stale } = await checkFolder(folder, options);
  for (const name of stale) remove(path, name);
  for (const [name, digest] of own) {
    const file = join(path, name);
    const [found] = entryAt(file)?.isFile() ? await digestsOf(file) : [];
    if (found !== digest) await replaceFile(file, [files[name]]);
  }
  await replaceFile(join(path, manifest), [formatManifest(own)]);
  return stale;
}
