// The tarball, unpacked outside the checkout. tests/slow/install.test.ts has npm install it.
import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../../dist/cli/library.js';
import { inScratchFolder, ladderscopeJson } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { expectCommandsToWork, expectExampleToWork, pack, sh, TOY } from '../support/installed.js';

const SMALL = { design: 'pontow-4', curve: 'toy-2m' };

test('the packed commands and library work away from the checkout and its packages', () =>
  inScratchFolder(async (project: string) => {
    const { path, size } = pack(project);
    expect(size).toBeLessThan(60e6);
    const home = join(project, 'node_modules/ladderscope');
    mkdirSync(home, { recursive: true });
    sh(home, 'tar', ['-xzf', path, '--strip-components=1']);
    const { bin } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
    chmodSync(join(home, bin.ladderscope), 0o755);
    await expectCommandsToWork(project, join(home, bin.ladderscope));
    expectExampleToWork(project);
  }));

test('the library exports what its types declare', () => {
  const types = readFileSync('sim-engine/entry/api/public.d.ts', 'utf8');
  const declared = [...types.matchAll(/^export (?:function|class) (\w+)/gm)].map(
    ([, name]) => name,
  );
  expect(Object.keys(library).sort()).toEqual(declared.sort());
});

test('the library and the command line give the same JSON and files', async () => {
  expect(await library.list({ curve: 'p256' })).toEqual(ladderscopeJson('list', '--curve', 'p256'));
  expect(await library.schedule(SMALL)).toStrictEqual(ladderscopeJson('schedule', ...TOY));
  const saved = await library.configure({ ...SMALL, scalar: '0x2A', target: { bus: 'apb' } });
  const [report, files] = [await library.run(saved), await library.bundle(saved)];
  await withFiles({ 'a.json': JSON.stringify(saved) }, (folder) => {
    expect(report).toStrictEqual(ladderscopeJson('run', `${folder}/a.json`));
    const names: string[] = ladderscopeJson('export', `${folder}/a.json`, '--out', folder).files;
    const written = names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
    expect(files).toEqual(Object.fromEntries(written));
  });
});

test.each([
  ['pontow-4', {}, /is an object/],
  [{ ...SMALL, scalar: 2n }, {}, /scalar is a BigInt/],
  [{ ...SMALL, digit: 2 }, {}, /digit/],
  [{ ...SMALL, version: 3 }, {}, /version 3/],
  [SMALL, { engine: 'fast' }, /one of sim, rtl, lockstep/],
])('the library names the cause of bad input: %#', async (configuration, options, cause) => {
  const error = await library.run(configuration, options).catch((thrown: Error) => thrown);
  expect(error).toBeInstanceOf(library.InputError);
  expect(error.message).toMatch(cause);
});
