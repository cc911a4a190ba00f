// The files that a class handed in. Paths stay bytes, since an archive may hold names in any encoding.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { InputError } from '../../base';
import { MAX_CONFIGURATION_BYTES, refuseOversize } from '../../designs';

export interface Submission {
  /** From the class's folder. */
  name: string;
  /** Throws if it cannot be read. */
  read(): Uint8Array;
}

/** What archivers and file managers leave behind. */
const LITTER = /^(\._.*|\.DS_Store|\.git|__MACOSX|Thumbs\.db|desktop\.ini)$/s;

const failing = (name: string, error: unknown): Submission => ({
  name,
  read() {
    throw error;
  },
});

function walk(folder: Buffer, prefix: string, isSkipped: (path: Buffer) => boolean): Submission[] {
  const entries = readdirSync(folder, { withFileTypes: true, encoding: 'buffer' });
  return entries.flatMap((entry): Submission | Submission[] => {
    if (LITTER.test(entry.name.toString())) return [];
    const path = Buffer.concat([folder, Buffer.from('/'), entry.name]);
    const name = prefix + entry.name.toString();
    try {
      if (entry.isDirectory()) {
        const inside = walk(path, `${name}/`, isSkipped);
        if (inside.length === 0) throw new InputError('The folder is empty.');
        return inside;
      }
      // A link could lead to another student's work, and a pipe would never end.
      if (!entry.isFile()) throw new InputError('It is a link or a device, not a file.');
      if (isSkipped(path)) return [];
      refuseOversize(statSync(path).size, 'It', MAX_CONFIGURATION_BYTES);
      return { name, read: () => readFileSync(path) };
    } catch (error) {
      return failing(name, error);
    }
  });
}

/** Every file at any depth but those in `except`, in the order of their names. */
export function findSubmissions(folder: string, except: string[]): Submission[] {
  if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file, not a folder.`);
  const skipped = except.flatMap(
    (path) => statSync(path, { bigint: true, throwIfNoEntry: false }) ?? [],
  );
  const isSkipped = (path: Buffer): boolean => {
    const { dev, ino } = statSync(path, { bigint: true });
    return skipped.some((other) => other.dev === dev && other.ino === ino);
  };
  const { compare } = new Intl.Collator('en', { numeric: true });
  return walk(Buffer.from(folder), '', isSkipped).sort((a, b) => compare(a.name, b.name));
}
