import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import type { Target } from '../../sim-engine/designs/config/target';
import { withFiles } from '../support/files';
import { bundleOf } from '../support/simulator';
import { execute } from './board/pins-bench';

const TOY = 'pontow-4 curve=toy-2m';

/** `use` gets a function that runs one of the core's targets in the folder `work`. */
function withCore(
  setup: string,
  target: Target,
  use: (run: (...args: string[]) => Promise<string>, work: string) => Promise<void>,
): Promise<void> {
  const files = bundleOf(setup, target);
  const [, name] = /run --target sim (\w+)/.exec(files['README.md'])!;
  const config = { 'fusesoc.conf': '[main]\ncache_root = cache\n' };
  return withFiles({ ...files, ...config }, (folder) => {
    const flags = ['--config', 'fusesoc.conf', '--cores-root', '.', 'run', '--work-root', 'work'];
    const run = (...args: string[]) =>
      execute(folder, 'fusesoc', ...flags, '--clean', ...args, name);
    return use(run, join(folder, 'work'));
  });
}

it.each<[string, Target, RegExp]>([
  [TOY, {}, /right point/],
  ['laue-huss curve=toy-p', { board: 'zedboard', prefix: 'acme' }, /right point/],
  ['pontow-2 curve=toy-2m', { bus: 'apb' }, /right point/],
  ['puttmann-ncore curve=toy-2m ise=3', {}, /PASS/],
])('%s simulates and lints for %j', (setup, target, verdict) =>
  withCore(setup, target, async (run) => {
    expect(await run('--target', 'sim')).toMatch(verdict);
    await run('--target', 'lint');
  }),
);

it.each(['arty-a7-35', 'pynq-z2'])(
  'sets up a Vivado project for %s that the stand-ins accept',
  (board) =>
    withCore(TOY, { board }, async (run, work) => {
      await run('--target', 'bitstream', '--setup');
      const check = [
        'source ladderscope_pontow_4_toy_2m_0.tcl',
        'synth_design -top [get_property TOP [current_fileset]]',
        ...['opt_design', 'place_design', 'route_design'],
        'source [get_property STEPS.WRITE_BITSTREAM.TCL.PRE [get_runs impl_1]]',
        'write_bitstream board.bit',
      ];
      writeFileSync(join(work, 'check.tcl'), check.join('\n'));
      const vivado = resolve('tests/slow/board/vivado.tcl');
      expect(await execute(work, 'tclsh', vivado, '-source', 'check.tcl')).toContain(
        'Worst setup slack',
      );
    }),
);

it.each([
  ['hx8k', /--pcf \S+hx8k\.pcf/, '--hx8k --package ct256'],
  ['ulx3s-85', /--lpf \S+ulx3s-85\.lpf/, '--85k --package CABGA381'],
])('sets up the open flow for %s', (board, constraints, device) =>
  withCore(TOY, { board }, async (run, work) => {
    await run('--target', 'bitstream', '--setup');
    const makefile = readFileSync(join(work, 'Makefile'), 'utf8');
    expect(makefile).toMatch(constraints);
    expect(makefile).toContain(device);
  }),
);
