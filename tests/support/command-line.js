import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const EXECUTABLE = join(process.cwd(), 'dist/cli/ladderscope.js');

// The command line notes there which files it has written.
process.env.XDG_STATE_HOME = join(tmpdir(), 'ladderscope-test-state');

export function ladderscope(...args) {
  return spawnSync(process.execPath, [EXECUTABLE, ...args], { encoding: 'utf8' });
}

export function ladderscopeJson(...args) {
  const { status, stdout, stderr } = ladderscope(...args, '--json');
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

export async function startServer(env = process.env, executable = EXECUTABLE) {
  const server = spawn(process.execPath, [executable, 'serve', '--port', '0', '--json'], { env });
  const [output] = await once(server.stdout, 'data');
  return { url: JSON.parse(output).url, stop: () => server.kill() };
}

/** For `make`: the Yosys of our own packages, as the machine may have none. */
export const YOSYS = `YOSYS="${process.execPath}" "${resolve('tests/support/yosys.js')}"`;

/** Does not block, since a run under Icarus can outlast the test runner's heartbeat. */
export async function make(folder, ...args) {
  const child = spawn('make', ['--no-print-directory', ...args], { cwd: folder });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  const [status] = await once(child, 'close');
  return { status, output };
}

/** Runs `use` on a new, empty folder, and removes that afterwards. */
export async function inScratchFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), 'ladderscope-test-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
