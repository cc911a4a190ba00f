// The files that a class handed in. Paths stay bytes, since an archive may hold names in any encoding.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { decodeText, InputError } from '../../base';
import { MAX_CONFIGURATION_BYTES, refuseOversize } from '../../designs';
import { isHdl, unitFiles, type Files } from '../../hardware';

/** A configuration, or the files of a unit. */
export type Work = Uint8Array | Files;

export interface Submission<Read extends Work = Uint8Array> {
  /** From the class's folder. */
  name: string;
  /** Throws if it cannot be read. */
  read(): Read;
  /** The files of a student's folder that are no HDL. */
  unread?: string[];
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

/** Each file or folder at the top is one student's unit. */
export function byStudent(files: Submission[]): Submission<Files>[] {
  const studentOf = ({ name }: Submission): string => name.split('/')[0];
  return [...new Set(files.map(studentOf))].map((name) => {
    const own = files.filter((file) => studentOf(file) === name);
    const sources = own.filter((file) => isHdl(file.name));
    const read = (): Files => {
      if (sources.length > 0)
        return unitFiles(sources.map((file) => [file.name, decodeText(file.read())]));
      // An empty folder says so itself.
      own[0].read();
      throw new InputError('It has no Verilog or VHDL.');
    };
    return {
      name,
      read,
      unread: own.flatMap((file) =>
        sources.length > 0 && !sources.includes(file) ? file.name.slice(name.length + 1) : [],
      ),
    };
  });
}
