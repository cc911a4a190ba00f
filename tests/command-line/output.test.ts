// No command destroys a file that it did not write, or one that was edited since.
import { unzipSync } from 'fflate';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { claimFile } from '../../sim-engine/entry/cli/output/file';
import { digestOf } from '../../sim-engine/entry/cli/output/guard';
import { ladderscope, ladderscopeJson } from '../support/command-line.js';
import { withFiles } from '../support/files';

const [THREE, FOUR] = ['pontow-3', 'pontow-4'].map((design) => [design, '--curve', 'toy-2m']);
const ASSIGNMENT = 'tests/fixtures/assignment-v1.json';
const SUBMISSION = JSON.stringify({ format: 'ladderscope', version: 1, design: 'pontow-4' });
const MANIFEST = 'ladderscope.sha256';

function contentsOf(folder: string): Record<string, string> {
  const paths = fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path), fs.readFileSync(path, 'latin1')]),
  );
}

function expectRefusal(folder: string, words: string[], message: string | RegExp): void {
  const before = contentsOf(folder);
  const { status, stderr } = ladderscope(...words);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
  expect(contentsOf(folder)).toEqual(before);
}

const fresh: Record<string, string> = await withFiles({}, (folder) => {
  ladderscopeJson('export', ...FOUR, '--out', folder);
  return contentsOf(folder);
});

describe('a folder', () => {
  it('keeps somebody’s README, until --force; their other files stay even then', () =>
    withFiles({ 'README.md': 'Mine', 'rtl/mine.v': '// Mine' }, (folder) => {
      const words = ['export', ...FOUR, '--out', folder];
      expectRefusal(folder, words, /README\.md is not known as this command’s output.*--force/);
      ladderscopeJson(...words, '--force');
      expect(contentsOf(folder)).toEqual({ ...fresh, 'rtl/mine.v': '// Mine' });
      expect(spawnSync('sha256sum', ['--check', MANIFEST], { cwd: folder }).status).toBe(0);
    }));

  it('loses what is no longer made, but nothing that was edited', () =>
    withFiles({}, (folder) => {
      ladderscopeJson('export', ...THREE, '--board', 'basys3', '--out', folder);
      const words = ['export', ...FOUR, '--out', folder];
      for (const name of ['Makefile', 'boards/basys3.xdc'])
        fs.appendFileSync(join(folder, name), '# Mine\n');
      expectRefusal(folder, words, /Makefile was edited.*\n.*xdc was edited.*no longer made/);
      const { removed } = ladderscopeJson(...words, '--force');
      expect(removed).toContain('boards/basys3.xdc');
      expect(contentsOf(folder)).toEqual(fresh);
      expect(fs.existsSync(join(folder, 'boards/lint'))).toBe(false);
    }));

  it('is known after a ZIP, and after git has changed its line endings', () =>
    withFiles({}, async (folder) => {
      ladderscopeJson('export', ...THREE, '--out', join(folder, 'core.zip'));
      const cloned = Object.entries(unzipSync(fs.readFileSync(join(folder, 'core.zip')))).map(
        ([name, bytes]) => [name, Buffer.from(bytes).toString().replaceAll('\n', '\r\n')],
      );
      await withFiles(Object.fromEntries(cloned), (clone) => {
        ladderscopeJson('export', ...FOUR, '--out', clone);
        expect(contentsOf(clone)).toEqual(fresh);
      });
    }));

  it.each(['../outside', 'rtl/../../outside', 'link/outside'])(
    'leaves %s alone, though its manifest lists it',
    (name) =>
      withFiles(
        { outside: 'Mine', [`core/${MANIFEST}`]: `${digestOf('Mine')}  ${name}\n` },
        (folder) => {
          fs.symlinkSync('..', join(folder, 'core/link'));
          ladderscopeJson('export', ...FOUR, '--out', join(folder, 'core'), '--force');
          expect(fs.readFileSync(join(folder, 'outside'), 'utf8')).toBe('Mine');
        },
      ),
  );

  it('never takes over the program that it was given', () =>
    withFiles({ 'program.asm': fs.readFileSync('tests/fixtures/program-v1.asm') }, (folder) => {
      const program = join(folder, 'program.asm');
      ladderscopeJson('export', ...FOUR, '--program', program, '--out', folder);
      ladderscopeJson('export', ...FOUR, '--out', folder);
      expect(fs.existsSync(program)).toBe(true);
    }));

  it('does not write through a link in a file’s place', () =>
    withFiles({ terms: 'Mine' }, (folder) => {
      fs.symlinkSync('terms', join(folder, 'LICENSE'));
      const words = ['export', ...FOUR, '--out', folder];
      expectRefusal(folder, words, 'LICENSE is a link');
      ladderscopeJson(...words, '--force');
      expect(contentsOf(folder)).toEqual({ ...fresh, terms: 'Mine' });
    }));

  it.each([
    ['tb/run.sh/notes', 'run.sh is a folder, not a file'],
    ['tb', 'tb is a file, not a folder'],
  ])('is not forced over %s', (name, message) =>
    withFiles({ [name]: 'Mine' }, (folder) =>
      expectRefusal(folder, ['export', ...FOUR, '--out', folder, '--force'], message),
    ),
  );

  it('of a site is kept in the same way, before any model is compiled', () =>
    withFiles({ 'index.html': 'Mine', CNAME: 'mine' }, (folder) => {
      const words = ['site', '--no-published', '--out', folder];
      const { status, stdout, stderr } = ladderscope(...words, ...FOUR, '--set', 'digit=5');
      expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('index.html')]);
      ladderscopeJson(...words, '--force');
      ladderscopeJson(...words);
      expect(fs.readFileSync(join(folder, 'CNAME'), 'utf8')).toBe('mine');
    }));
});

describe('a file', () => {
  const trace = ['trace', ...FOUR, '--format', 'csv'];

  it.each([
    ['core.zip', ['export', ...FOUR], ['--bus', 'apb']],
    ['run.csv', trace, ['--to', '50']],
    ['grades.csv', ['grade', ASSIGNMENT, 'FOLDER'], ['--json']],
  ])('%s is written again with other options, but not once it is edited', (name, given, other) =>
    withFiles({ 'a.json': SUBMISSION }, (folder) => {
      const out = join(folder, name);
      const words = [...given.map((word) => word.replace('FOLDER', folder)), '--out', out];
      const written = (...more: string[]): string => {
        expect(ladderscope(...words, ...more).status).toBe(0);
        return fs.readFileSync(out, 'latin1');
      };
      const first = written();
      expect(written(...other)).not.toBe(first);
      fs.appendFileSync(out, 'Mine');
      expectRefusal(folder, words, `${name} was edited`);
      expect(written('--force')).toBe(first);
      expect(fs.readdirSync(folder).sort()).toEqual(['a.json', name]);
    }),
  );

  it('is never an input, a link to one, or another command’s output', () =>
    withFiles({ 'subs/x.json': SUBMISSION, 'task.json': fs.readFileSync(ASSIGNMENT) }, (folder) => {
      const at = (name: string): string => join(folder, name);
      fs.symlinkSync('subs/x.json', at('link'));
      ladderscopeJson(...trace, '--out', at('run.csv'));
      for (const name of ['subs/x.json', 'task.json', 'link', 'run.csv']) {
        const words = ['grade', at('task.json'), at('subs'), '--out', at(name)];
        expectRefusal(folder, words, `${name} is not known`);
      }
      const synth = ['synth', ...FOUR, '--board', 'hx8k', '--bitstream', at('task.json')];
      expectRefusal(folder, synth, 'task.json is not known');
    }));

  it('may be empty, or standard output, which then holds nothing else', () =>
    withFiles({ empty: '' }, (folder) => {
      ladderscopeJson(...trace, '--out', join(folder, 'empty'));
      expect(ladderscope(...trace, '--out', '/dev/stdout')).toMatchObject({
        status: 0,
        stdout: fs.readFileSync(join(folder, 'empty'), 'utf8'),
        stderr: expect.stringMatching(/^Wrote cycles/),
      });
    }));

  it('may be a pipe whose reader leaves early', () => {
    const line = `"${process.execPath}" dist/cli/ladderscope.js trace pontow-4 --format csv --out /dev/stdout | head -1`;
    expect(spawnSync('sh', ['-c', line], { encoding: 'utf8' }).stderr).toMatch(/^Wrote cycles/);
  });

  it('is kept if it appears during the work, and if the work fails halfway', () =>
    withFiles({}, async (folder) => {
      const out = join(folder, 'out');
      const write = await claimFile('test', out, {});
      await write(['old']);
      function* failing() {
        yield 'half';
        throw new Error('Halfway');
      }
      await expect(write(failing())).rejects.toThrow('Halfway');
      expect(contentsOf(folder)).toEqual({ out: 'old' });
      fs.writeFileSync(out, 'Mine');
      await expect(write(['new'])).rejects.toThrow('was edited');
    }));

  it('is written, with a warning, where no note of it can be kept', () =>
    withFiles({ state: 'a file' }, (folder) => {
      vi.stubEnv('XDG_STATE_HOME', join(folder, 'state'));
      expect(ladderscope(...trace, '--out', join(folder, 'out'))).toMatchObject({
        status: 0,
        stderr: expect.stringMatching(/^warning: .* will need --force/),
      });
    }));
});
