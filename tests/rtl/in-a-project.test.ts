// A bundle among other people's files, under git, and beside another bundle.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import type { Files } from '../../sim-engine/hardware/verilog/rtl-files';
import { make } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { bundleOf } from '../support/simulator';
import { SLOW } from '../support/slow';

const [THREE, FOUR] = ['pontow-3 curve=toy-2m', 'pontow-4 curve=toy-2m'];
const ZIP_DATE = new Date(2000, 0, 1);

function unpack(files: Files, folder: string): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
    utimesSync(join(folder, name), ZIP_DATE, ZIP_DATE);
  }
}

async function passes(folder: string, ...words: string[]): Promise<string> {
  const { status, output } = await make(folder, ...words);
  expect(status, output).toBe(0);
  return output;
}

const sh = (cwd: string, script: string): string =>
  execFileSync('sh', ['-ec', script], { cwd, encoding: 'utf8', stdio: 'pipe' });

it('simulates the new core, once its ZIP is unpacked over an old one and a stranger’s files', () =>
  withFiles({ 'rtl/theirs.v': 'nonsense', 'tb/theirs.v': 'nonsense' }, async (folder) => {
    unpack(bundleOf(THREE), folder);
    const old = await passes(folder, 'sim');
    unpack(bundleOf(FOUR), folder);
    const output = await passes(folder, 'sim', 'lint', 'TOP=theirs', 'RTL=rtl/theirs.v');
    expect(output).toContain('PASS');
    expect(output).not.toContain(old);
    await passes(folder, 'sim', 'IVERILOG=false');
  }));

it.runIf(SLOW)('runs under Verilator in a folder with a space, and fails there on a fault', () =>
  withFiles({}, async (parent) => {
    const [folder, files] = [join(parent, 'my cores'), bundleOf(FOUR)];
    unpack(files, folder);
    expect(await passes(folder, 'sim-verilator')).toContain('PASS');
    expect(await passes(folder, 'sim-verilator', 'SCALAR=2')).toContain('RESULT 7b,4f');
    const adder = 'rtl/ls_binary_adder.v';
    unpack({ [adder]: files[adder].replace(' ^ ', ' | ') }, folder);
    expect((await make(folder, 'sim-verilator')).status).toBe(2);
  }),
);

it('never loads the bitstream of other sources, and builds no more than it must', () =>
  withFiles({ 'build/theirs.o': '' }, async (folder) => {
    // Stand-ins for the tools: the bitstream is the constraints.
    const tools = [
      'YOSYS=cp boards/hx8k.pcf $@; true',
      'NEXTPNR=cp $< $@; touch build/place.log; true',
      'ICEPACK=cp',
      'LOADER=cat',
    ];
    for (const led of ['B5', 'B4']) {
      unpack(bundleOf(FOUR, { board: 'hx8k', pins: { led } }), folder);
      expect(await passes(folder, 'program', ...tools)).toContain(`led_o ${led}`);
    }
    writeFileSync(join(folder, 'tb/testbench.v'), '');
    await passes(folder, 'program', ...tools, 'YOSYS=false');
    await passes(folder, 'clean');
    expect(sh(folder, 'ls build')).toBe('theirs.o\n');
  }));

it('keeps its bytes in a clone with core.autocrlf, and simulates even if they change', () =>
  withFiles({}, async (folder) => {
    const files = bundleOf(FOUR, { prefix: 'acme' });
    unpack({ ...files, 'theirs.txt': 'text\n' }, join(folder, 'project/ip'));
    sh(
      folder,
      `cd project; git init; git add .
      git -c user.name=Test -c user.email=test@example.invalid commit --no-gpg-sign -m All
      git clone -c core.autocrlf=true . ../clone; cd ../clone/ip; sha256sum -c ladderscope.sha256`,
    );
    const clone = join(folder, 'clone/ip');
    expect(readFileSync(join(clone, 'theirs.txt'), 'utf8')).toBe('text\r\n');
    for (const [name, text] of Object.entries(files))
      writeFileSync(join(clone, name), text.replaceAll('\n', '\r\n'));
    expect(await passes(clone, 'sim', 'lint')).toContain('PASS');
    expect(await passes(clone, 'sim', 'SCALAR=2')).toContain('RESULT 7b,4f');
  }));

it.runIf(existsSync('.git'))('Ladderscope’s own sources keep their line feeds in any clone', () => {
  const kept = sh('.', 'git ls-files --eol').trim().split('\n');
  expect(kept.filter((line) => !line.includes('eol=lf'))).toEqual([]);
});

it('shares a design and a firmware with a bundle of another prefix', () =>
  withFiles({}, (folder) => {
    unpack(bundleOf(FOUR, { bus: 'apb' }), join(folder, 'a'));
    unpack(bundleOf('laue-huss curve=toy-p', { bus: 'apb', prefix: 'b' }), join(folder, 'b'));
    unpack(bundleOf(THREE, { bus: 'apb', prefix: 'c' }), join(folder, 'c'));
    writeFileSync(join(folder, 'main.c'), 'int main(void) { return 0; }\n');
    sh(folder, 'iverilog -g2005 -o all.vvp ?/rtl/*.v');
    sh(folder, 'gcc -o firmware main.c ?/sw/ladderscope.c ?/sw/platform.c');
    expect(
      sh(folder, 'nm firmware')
        .match(/\w*ladderscope_init$/gm)!
        .sort(),
    ).toEqual(['b_', 'c_', ''].map((prefix) => `${prefix}ladderscope_init`));
  }));
