// One file of output. A table or a bitstream has no room for a mark, so who wrote it, and its digest,
// are noted in the user's state folder.
import { Console } from 'node:console';
import {
  createWriteStream,
  existsSync,
  fstatSync,
  readFileSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../../base';
import {
  digestOf,
  digestsOf,
  checkOverwrite,
  type Content,
  refuseToDestroy,
  replaceFile,
  requireRoomFor,
  type ForceOption,
} from './guard';

export type WriteFile = (pieces: Iterable<Content>) => Promise<void>;

interface FileOptions extends ForceOption {
  /** What will be written, if that is known already. A file that holds just this is no loss. */
  content?: Content;
}

function noteOf(command: string, path: string): string {
  const state = process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state');
  return join(state, 'ladderscope', 'written', `${command}-${digestOf(realpathSync(path))}`);
}

/** A reader such as `head` may close the pipe early, and that is no error. */
export function unlessReaderLeft(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}

/** Standard output, a pipe or a terminal holds nothing that could be lost. */
function streamAt(path: string): WriteFile | undefined {
  if (!existsSync(path)) return undefined;
  const [found, output] = [statSync(path, { bigint: true }), fstatSync(1, { bigint: true })];
  if (/^\/(dev|proc)\//.test(path) && found.dev === output.dev && found.ino === output.ino) {
    // What the command has to say must not end up in the file.
    globalThis.console = new Console(process.stderr);
    return (pieces) => pipeline(pieces, process.stdout, { end: false }).catch(unlessReaderLeft);
  }
  if (!found.isCharacterDevice() && !found.isFIFO()) return undefined;
  return (pieces) => pipeline(pieces, createWriteStream(path)).catch(unlessReaderLeft);
}

/**
 * Throws if `command` may not write the file, so call it before any long work. What it returns looks
 * again, and then writes.
 */
export async function claimFile(
  command: string,
  path: string,
  { force, content }: FileOptions,
): Promise<WriteFile> {
  if (!path.trim()) throw new InputError('The name of the file to write is empty.');
  const stream = streamAt(path);
  if (stream) return stream;
  if (/[\\/]$/.test(path) || existsSync(`${path}/`))
    throw new InputError(`${path} is a folder, not a file.`);
  // A link that the user names stands for the file that it leads to.
  const file = existsSync(path) ? realpathSync(path) : path;
  const check = async (): Promise<void> => {
    requireRoomFor(file);
    if (force) return;
    const note = existsSync(file) ? noteOf(command, file) : '';
    const written = existsSync(note) ? readFileSync(note, 'utf8') : undefined;
    const { objection } = await checkOverwrite(file, written, content && digestOf(content));
    refuseToDestroy(objection ? [`${path} ${objection}`] : []);
  };
  await check();
  return async (pieces) => {
    await check();
    await replaceFile(file, pieces);
    const [digest] = await digestsOf(file);
    await replaceFile(noteOf(command, file), [digest]).catch(({ message }: Error) =>
      console.error(`warning: Writing ${path} again will need --force: ${message}`),
    );
  };
}
