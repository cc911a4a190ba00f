// The list of a folder's files with their SHA-256, as `sha256sum --check` reads it. By this list a
// later command tells its own untouched output from anybody else's files.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Files } from '../verilog/rtl-files';

export const BUNDLE_MANIFEST = 'ladderscope.sha256';

/** The digests by path. */
export type Manifest = Map<string, string>;

export const formatManifest = (manifest: Manifest): string =>
  [...manifest.keys()]
    .sort()
    .map((path) => `${manifest.get(path)}  ${path}\n`)
    .join('');

export function withManifest(files: Files): Files {
  const digests = Object.entries(files).map(
    ([path, text]) => [path, bytesToHex(sha256(text))] as const,
  );
  return { ...files, [BUNDLE_MANIFEST]: formatManifest(new Map(digests)) };
}

/** No part of a path is empty, `.` or `..`, so none leads out of the folder. */
const LINE = /^([0-9a-f]{64}) {2}((?!(?:.*\/)?\.\.?(?:\/|$))[\w.+@-]+(?:\/[\w.+@-]+)*)$/;

/** Nothing, if the text is not a manifest. */
export function parseManifest(text: string): Manifest | undefined {
  const lines = text.split(/\r?\n/);
  if (lines.pop() !== '') return undefined;
  const entries = lines.map((line) => LINE.exec(line));
  if (!entries.every((entry) => entry !== null)) return undefined;
  return new Map(entries.map(([, digest, path]) => [path, digest]));
}
