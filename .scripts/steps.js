// What the npm scripts share. These files use nothing but Node, since they run before any install.
import '../sim-engine/entry/cli/node-version.js';
import { execFile, spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
process.env.PATH = [join(process.cwd(), 'node_modules', '.bin'), process.env.PATH].join(delimiter);

const shell = process.platform === 'win32';

export function succeeds(command, ...args) {
  return spawnSync(command, args, { stdio: 'inherit', shell }).status === 0;
}

/** Announces a command and runs it. If it fails, so does the script. */
export function step(title, command, ...args) {
  console.log(`\n== ${title}`);
  if (!succeeds(command, ...args)) process.exit(1);
}

/** Runs a command beside the steps that follow. The function that it returns waits and reports. */
export function stepAside(title, command, ...args) {
  const ended = new Promise((resolve) =>
    execFile(command, args, { shell }, (error, ...output) => resolve({ error, output })),
  );
  return async () => {
    const { error, output } = await ended;
    console.log(`\n== ${title}\n${output.join('').trimEnd()}`);
    if (error) process.exit(1);
  };
}

export function installPackages() {
  const installed = 'node_modules/.package-lock.json';
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync('package-lock.json').mtimeMs)
    return;
  // Under another npm command, such as an install with --global, that one's settings are inherited.
  const here = ['--include=dev', '--global=false', '--location=project', '--dry-run=false'];
  step('Installing npm packages', 'npm', 'ci', ...here, '--no-audit', '--no-fund');
}

export function build() {
  step(
    'Building the command line',
    'vite',
    'build',
    '--config',
    'vite.cli.config.ts',
    '--logLevel',
    'warn',
  );
  step(
    'Building WebAssembly (a few minutes the first time, then cached)',
    'node',
    'dist/cli/build-wasm.js',
    'public',
  );
  step('Building the site', 'vite', 'build', '--logLevel', 'warn');
}
