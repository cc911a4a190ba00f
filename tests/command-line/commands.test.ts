import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BOARDS } from '../../sim-engine/hardware/board/boards';
import { DESIGNS } from '../../sim-engine/designs/registry';
import { CURVES, findCurve } from '../../sim-engine/math/curves';
import { ladderscope, ladderscopeJson } from '../support/command-line.js';
import { withFiles } from '../support/files';
import { hasHardware } from '../support/setups';
import { commaSeparated, integers, randomVector, vectorPath, vectorsOf } from '../support/vectors';
import { SLOW } from '../support/slow';

const TOY = ['pontow-4', '--curve', 'toy-2m'];
const SAVED = 'tests/fixtures/configuration-v1.json';

describe.each(DESIGNS)('$id', ({ id, defaultCurve }) => {
  it.each(
    hasHardware(id) ? ['sim', ...(SLOW || id === 'pontow-4' ? ['rtl', 'lockstep'] : [])] : ['sim'],
  )('run --engine %s', (engine) => {
    const { scalar, point, result } = randomVector(defaultCurve);
    const job = ['--scalar', scalar, '--point', commaSeparated(point)];
    const report = ladderscopeJson('run', id, ...job, '--engine', engine, '--set', 'clock=50');
    const digits = Math.ceil(findCurve(defaultCurve).field.bits / 4);
    const padded = Object.entries(result).map(([name, hex]) => [name, hex.padStart(digits, '0')]);
    expect(report).toMatchObject({ design: id, curve: defaultCurve, engine });
    expect(report.result).toEqual(Object.fromEntries(padded));
    expect(report.microseconds).toBeCloseTo(report.cycles / 50);
    expect(Object.values<number>(report.phases).reduce((a, b) => a + b)).toBe(report.cycles);
    expect(['check', 'setup', 'precompute', 'loop', 'affine', 'confirm']).toEqual(
      expect.arrayContaining(Object.keys(report.phases)),
    );
  });

  it('run --vectors gives each case in order', () => {
    const { cases } = ladderscopeJson('run', id, '--vectors', vectorPath(defaultCurve));
    const gist = ({ name, result }: { name: string; result: object | string }) => [
      name,
      integers(result),
    ];
    expect(cases.map(gist)).toEqual(vectorsOf(defaultCurve).cases.map(gist));
  });

  it('schedule gives each block’s length and bound', () => {
    const { blocks } = ladderscopeJson('schedule', id);
    expect(blocks[0].name).toMatch(/^(double|add|step)$/);
    for (const { cycles, lowerBound, optimal } of blocks) {
      expect(cycles).toBeGreaterThanOrEqual(lowerBound);
      if (optimal) expect(cycles).toBe(lowerBound);
    }
  });
});

it('list names every design and curve, as JSON and as text', () => {
  const { designs, curves, boards } = ladderscopeJson('list');
  const ids = (rows: { id: string }[]) => rows.map(({ id }) => id);
  expect([ids(designs), ids(curves)]).toEqual([ids(DESIGNS), ids(CURVES)]);
  expect(ids(boards)).toEqual(ids(BOARDS));
  expect(boards[ids(boards).indexOf('hx8k')]).toMatchObject({
    part: 'iCE40HX8K-CT256',
    pins: { clock: 'J3' },
  });
  for (const { parameters } of designs) {
    expect(parameters.map(({ name }: { name: string }) => name)).toEqual(
      expect.arrayContaining(['schedule', 'clock']),
    );
  }
  const { stdout } = ladderscope('list');
  for (const id of ids([...DESIGNS, ...CURVES, ...BOARDS])) expect(stdout).toContain(id);
});

it('run prints for a person, and takes the curve from a vector file', () => {
  expect(ladderscope('run', ...TOY, '--scalar', '2').stdout).toMatch(
    /^x +7b\ny +4f\ncycles +\d+ \(simulated\)$/m,
  );
  const { stdout } = ladderscope('run', 'pontow-4', '--vectors', vectorPath('toy-2m'));
  expect(stdout).toMatch(/^k=n +right +\d+ +infinity$/m);
});

it('flags override a saved configuration', () => {
  const report = ladderscopeJson('run', SAVED, '--scalar', '0', '--set', 'Clock=1');
  expect(report).toMatchObject({ result: 'infinity', microseconds: report.cycles });
});

it('export writes the same files to a folder and to a ZIP', async () => {
  await withFiles({}, (folder) => {
    const { files } = ladderscopeJson('export', ...TOY, '--out', join(folder, 'new', 'core'));
    ladderscopeJson('export', ...TOY, '--out', join(folder, 'core.zip'));
    const zipped = unzipSync(readFileSync(join(folder, 'core.zip')));
    expect(files).toEqual(
      expect.arrayContaining(['README.md', 'LICENSE', 'ladderscope.json', 'Makefile']),
    );
    expect(Object.keys(zipped)).toEqual(files);
    for (const name of files) {
      expect(readFileSync(join(folder, 'new', 'core', name)).equals(zipped[name]), name).toBe(true);
    }
  });
});

it('export takes a target from flags, keeps it in ladderscope.json, and lets flags change it', async () => {
  await withFiles({}, (folder) => {
    const own = ['--pin', 'LED=!h17, button=none', '--clock', '62,5 MHz', '--prefix', 'acme'];
    const report = ladderscopeJson('export', ...TOY, '--board', 'Basys 3', ...own, '--out', folder);
    expect(report).toMatchObject({
      bus: 'uart',
      top: 'acme_uart',
      clockMHz: 62.5,
      fit: { verdict: 'fits' },
    });
    const saved = join(folder, 'ladderscope.json');
    ladderscopeJson('export', saved, '--out', join(folder, 'again.zip'));
    const again = unzipSync(readFileSync(join(folder, 'again.zip')));
    expect(Object.keys(again)).toEqual(report.files);
    for (const name of report.files)
      expect(readFileSync(join(folder, name)).equals(again[name]), name).toBe(true);

    ladderscopeJson('export', saved, '--board', 'zedboard', '--out', folder);
    const { target } = JSON.parse(readFileSync(saved, 'utf8'));
    expect(target).toEqual({ bus: 'axi-lite', board: 'zedboard', clock: 62.5, prefix: 'acme' });
  });
});

it('exits 1 on a result that is not the expected one, and checks none that is left out', async () => {
  const cases = [{ scalar: '1' }, { name: 'mistaken', scalar: '2', result: 'infinity' }];
  await withFiles({ 'cases.json': JSON.stringify({ cases }) }, (folder) => {
    const { status, stdout, stderr } = ladderscope(
      'run',
      ...TOY,
      '--vectors',
      join(folder, 'cases.json'),
    );
    expect(stdout).toMatch(/case 1 +unchecked.*\nmistaken +WRONG/);
    expect(stderr).toMatch(/^error: .*mistaken.*\n$/);
    expect(status).toBe(1);
  });
});

it.each([
  ['run nonesuch', 'There is no design "nonesuch"'],
  ['run pontow-4 --curve P-999', 'There is no curve'],
  ['run pontow-4 --curve P-256', 'cannot run the weierstrass curve'],
  ['run pontow-4 --set digit=0', 'digit must be a whole number from 1 to 167'],
  ['run pontow-4 --set digits=4', 'has no parameter "digits"'],
  ['run pontow-4 --set digit', 'NAME=VALUE'],
  ['run laue-huss --set issue=simd --set multipliers=3', 'exactly 2 multipliers'],
  ['run pontow-4 --scalar xyz', 'not hexadecimal'],
  ['run pontow-4 --point 1,2', 'not on the curve'],
  ['run pontow-4 --engine fpga', 'sim, rtl, lockstep'],
  ['run missing.json', 'missing.json'],
  ['run package.json', 'not a Ladderscope configuration'],
  ['run pontow-4 --vectors LICENSE', 'not valid JSON'],
  [`run pontow-4 --curve B-163 --vectors ${vectorPath('toy-2m')}`, 'is for toy-2m, not B-163'],
  ['run', 'design'],
  ['export pontow-4', '--out'],
  ['export pontow-4 --out x --board zedboard --bus uart', 'no serial pins'],
  ['export pontow-4 --out x --board hx8k --pin J3', 'NAME=SITE'],
  ['export pontow-4 --out x --clock fast', 'clock must be a number'],
  ['serve --port 70000', '--port'],
  ['frobnicate', 'unknown command'],
])('exits 2 with one line for: %s', (words, cause) => {
  const { status, stdout, stderr } = ladderscope(...words.split(' '));
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect([status, stdout]).toEqual([2, '']);
});

it.each([[['run', 'pontow-1', '--engine', 'rtl']], [['export', 'pontow-1', '--out', 'nowhere']]])(
  '%j says that there is no hardware',
  (args) => {
    expect(ladderscope(...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no hardware'),
    });
  },
);
