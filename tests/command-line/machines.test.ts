// Machines that are not like ours: another Node, an old Verilator, a Python without venv, a strict host.
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { cacheDirectory } from '../../wasm/cache';
import { startServer } from '../support/command-line.js';
import { withFiles } from '../support/files';

const CLI = 'dist/cli/ladderscope.js';

const node = (args: string[], env = process.env) =>
  spawnSync(process.execPath, args, { encoding: 'utf8', env });

const asVersion = (version: string, ...args: string[]) =>
  node([
    '--import',
    `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`,
    ...args,
  ]);

/** Runs `use` with these shell scripts first on the path. */
function withPrograms<T>(
  scripts: Record<string, string>,
  use: (env: NodeJS.ProcessEnv, folder: string) => T,
) {
  const files = Object.entries(scripts).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`]);
  return withFiles(Object.fromEntries(files), (folder) => {
    for (const [name] of files) chmodSync(join(folder, name), 0o755);
    return use({ ...process.env, PATH: folder + delimiter + process.env.PATH }, folder);
  });
}

it.each([
  ['18.20.4', '.scripts/build.js'],
  ['20.18.3', CLI],
  ['21.7.3', '.scripts/start.js'],
  ['22.11.0', '.scripts/test.js'],
])('Node %s is named, and %s does nothing', (version, entry) => {
  expect(asVersion(version, entry)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: `error: This is Node ${version}. Ladderscope needs Node 20.19 or a later 20, or 22.12 or any later version.\n`,
  });
});

it.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s will do', (version) => {
  expect(asVersion(version, CLI, '--version').status).toBe(0);
});

it('those are the Nodes that the package and Vite allow', () => {
  const engines = (folder: string) =>
    JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).engines;
  for (const folder of ['.', 'node_modules/vite'])
    expect(engines(folder).node).toBe('^20.19.0 || >=22.12.0');
});

it.each([
  ['4.038', /Verilator 4\.038 is too old/, false],
  ['5.020', /%Error: broken/, true],
])('goes on without the models that Verilator %s fails to build', (version, cause, compiles) => {
  const verilator = `[ "$1" = --version ] && exec echo Verilator ${version}; echo %Error: broken >&2; exit 1`;
  return withPrograms({ verilator }, async (env, folder) => {
    // A cache that has the core, which takes long to compile, and no model.
    for (const name of readdirSync(cacheDirectory()).filter((each) => each.startsWith('reactor-')))
      symlinkSync(join(cacheDirectory(), name), join(folder, name));
    const bare = { ...env, LADDERSCOPE_CACHE: folder };
    const build = node(['dist/cli/build-wasm.js', folder], bare);
    expect([build.status, build.stdout]).toEqual([0, expect.stringMatching(cause)]);
    expect(readdirSync(join(folder, 'wasm'))).toEqual(['core.wasm', 'models.json']);
    expect(JSON.parse(readFileSync(join(folder, 'wasm/models.json'), 'utf8')).models).toEqual([]);

    const run = node([CLI, 'run', 'pontow-4', '--curve', 'toy-2m', '--engine', 'rtl'], bare);
    expect([run.status, run.stdout]).toEqual([0, expect.stringMatching(/netlist/)]);
    const server = await startServer(bare);
    const index = await fetch(`${server.url}wasm/models.json`)
      .then((answer) => answer.json())
      .finally(server.stop);
    expect(index.compiles).toBe(compiles);
  });
});

it('asks for python3-venv where Python lacks it', () =>
  withPrograms({ python3: 'exit 1', 'apt-get': 'exit 1' }, (env) => {
    const script = `import { requirePrograms } from './.scripts/programs.js'; await requirePrograms(['python3']);`;
    expect(node(['--input-type=module', '--eval', script], env)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/apt-get install .*python3-venv/),
    });
  }));

it('the site has no file that Cloudflare Pages refuses, or that GitHub Pages drops', () => {
  const paths = readdirSync('dist/site', { recursive: true, encoding: 'utf8' });
  expect(paths).toContain('index.html');
  const isDropped = (path: string) => /(^|\/)([_.#]|(vendor|node_modules)$)|~$/.test(path);
  expect(paths.filter(isDropped)).toEqual([]);
  expect(paths.filter((path) => statSync(join('dist/site', path)).size > 25 * 2 ** 20)).toEqual([]);
});
