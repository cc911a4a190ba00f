import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ladderscope, ladderscopeJson } from '../support/command-line.js';
import { withFiles } from '../support/files';

const TOY = ['laue-huss', '--curve', 'toy-p'];

it('takes the constant-time algorithm unless one is named, and says which it is', () =>
  withFiles(
    { 'saved.json': '{"format":"ladderscope","version":1,"design":"laue-huss","curve":"toy-p"}' },
    (folder) => {
      const out = ['--out', join(folder, 'core')];
      const usual = ladderscope('export', ...TOY, ...out, '--json');
      expect(JSON.parse(usual.stdout).constantTime).toBe(true);
      expect(usual.stderr).toContain('runs the constant-time algorithm');
      const saved = join(folder, 'saved.json');
      expect(ladderscopeJson('export', saved, ...out).constantTime).toBe(false);
      expect(ladderscope('export', saved, ...out).stdout).toContain('for public scalars only');
    },
  ));

it('says where a key from a file ends up', () =>
  withFiles({ key: '5b' }, (folder) => {
    const words = ['--scalar', `@${folder}/key`, '--out', join(folder, 'core')];
    expect(ladderscope('export', ...TOY, ...words).stdout).toContain('key is now in the bundle');
  }));

it('writes nothing for a board that cannot hold the core', () =>
  withFiles({}, (folder) => {
    const words = ['sasdrich-multi', '--board', 'basys3', '--out', folder, '--force'];
    expect(ladderscope('export', ...words)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: It does not fit the xc7a35t.* DSPs .* has 90/),
    });
    expect(readdirSync(folder)).toEqual([]);
  }));

it('names what a saved target loses to another board', () =>
  withFiles({}, (folder) => {
    ladderscopeJson('export', ...TOY, '--board', 'basys3', '--pin', 'led=E19', '--out', folder);
    const again = ['export', join(folder, 'ladderscope.json'), '--out', folder];
    expect(ladderscope(...again, '--board', 'arty-a7-35')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('leaves behind what was saved: the pins.'),
    });
  }));
