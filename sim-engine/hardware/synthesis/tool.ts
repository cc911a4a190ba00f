// Runs one of the FPGA tools, which are WebAssembly, on files in memory.
import type { Command, Tree } from '@yowasp/yosys';
import { CheckError } from '../../base';

export interface ToolProgress {
  stage: 'load' | 'synthesise' | 'place' | 'route' | 'pack' | 'test';
  /** A few words on what the tool is doing. */
  doing: string;
  /** Of this stage, where the tool's log tells it. */
  fraction?: number;
}

export const FIRST_STEP: ToolProgress = { stage: 'load', doing: 'Generating the files' };

export interface Watcher {
  log?(line: string): void;
  progress?(progress: ToolProgress): void;
}

export interface Tool {
  name: string;
  command: Command;
  /** What a line of its log says of its progress. */
  read(line: string): ToolProgress | undefined;
}

/** From paths with slashes to folders within folders. */
export function treeOf(files: Record<string, string | Uint8Array>): Tree {
  const root: Tree = {};
  for (const [path, content] of Object.entries(files)) {
    const folders = path.split('/');
    const name = folders.pop()!;
    folders.reduce((tree, folder) => (tree[folder] ??= {}) as Tree, root)[name] = content;
  }
  return root;
}

export const parseOutput = <T>(file: Tree[string]): T =>
  JSON.parse(new TextDecoder().decode(file as Uint8Array)) as T;

function lineByLine(take: (line: string) => void): (bytes: Uint8Array | null) => void {
  const decoder = new TextDecoder();
  let rest = '';
  return (bytes) => {
    if (!bytes) return;
    const lines = (rest + decoder.decode(bytes, { stream: true })).split('\n');
    rest = lines.pop()!;
    for (const line of lines) take(line);
  };
}

/** Gives the folder as the tool left it. Throws a CheckError, in the tool's words, if it fails. */
export async function runTool(
  { name, command, read }: Tool,
  args: string[],
  files: Tree,
  watcher: Watcher,
): Promise<Tree> {
  let complaint: string | undefined;
  const take = (line: string): void => {
    complaint ??= /\bERROR: (.*)/.exec(line)?.[1];
    watcher.log?.(line);
    const progress = read(line);
    if (progress) watcher.progress?.(progress);
  };
  try {
    const tree = await command(args, files, {
      stdout: lineByLine(take),
      stderr: lineByLine(take),
      decodeASCII: false,
    });
    return tree!;
  } catch (error) {
    if (complaint !== undefined) throw new CheckError(`${name} stopped: ${complaint}`);
    if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
    throw new CheckError(
      `${name} crashed (${error.message}), perhaps for lack of memory. The bundle’s Makefile can run a native one.`,
    );
  }
}
