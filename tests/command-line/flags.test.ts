// Each flag and each stored field is used, or refused by name.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { ourText, systemsFor } from '../../sim-engine/algorithms/own/systems';
import { findCurve } from '../../sim-engine/math/curves';
import { ladderscope, ladderscopeJson } from '../support/command-line.js';
import { CURVES_OF_ONES_OWN, DOUBLE_MINUS_3 } from '../support/own';
import { vectorPath, vectorsOf } from '../support/vectors';

const PROGRAM = 'tests/fixtures/program-v1.asm';
const saved = (body: object) => JSON.stringify({ format: 'ladderscope', version: 1, ...body });
const ours = (role: 'double' | 'add' | 'step') =>
  ourText(systemsFor(findCurve('toy-p'), role)[0], role);
const [rfc] = vectorsOf('curve25519').cases;
const TOY = { design: 'pontow-4', curve: 'toy-2m' };

const folder = mkdtempSync(join(tmpdir(), 'ladderscope-test-'));
afterAll(() => rmSync(folder, { recursive: true }));
for (const [name, text] of Object.entries({
  'program.json': saved({ ...TOY, program: readFileSync(PROGRAM, 'utf8') }),
  'job.json': saved({ ...TOY, scalar: '2', point: '047b4f' }),
  'wide.json': saved({ design: 'pontow-4', scalar: 'abcd', parameters: { digit: 32 } }),
  'random.json': saved({
    design: 'laue-huss',
    curve: 'toy-p',
    parameters: { algorithm: 'atomic-ladder', randomise: 'on' },
  }),
  'twice.json': saved({ ...TOY, parameters: { digit: 2, Digit: 3 } }),
  'textbook.json': saved({ design: 'laue-huss', own: { curve: CURVES_OF_ONES_OWN.p17 } }),
  'rfc.json': JSON.stringify({
    cases: [{ scalar: rfc.scalar_le, point: { x: rfc.point_le }, result: { x: rfc.result_le } }],
  }),
  'tens.json': JSON.stringify({
    cases: [{ scalar: '10', point: '5,1', result: '7,11', reslt: '' }],
  }),
  'double.op3': ours('double'),
  'minus-3.op3': DOUBLE_MINUS_3.text,
  'step.op3': ours('step'),
}))
  writeFileSync(join(folder, name), text);

/** `%` stands for the folder of those files. */
const split = (words: string) => words.split(' ').map((word) => word.replace('%', `${folder}/`));
const json = (words: string) => ladderscopeJson(...split(words));
const swept = (words: string) => json(`sweep ${words}`).points;

it.each([
  `pontow-4 --curve toy-2m --program ${PROGRAM}`,
  '%program.json',
  '%job.json',
  'pontow-4 --curve toy-2m --scalar 10 --decimal',
])('sweep counts what run counts: %s', (words) => {
  const { cycles } = json(`run ${words}`);
  expect(swept(words)).toMatchObject([{ status: 'ok', cycles }]);
  expect(cycles).not.toBe(json('run pontow-4 --curve toy-2m').cycles);
});

it('a sweep keeps a curve that takes none of the values, and says why', () => {
  expect(swept('pontow-4 --vary curve=toy-2m,sect163r2 --set digit=32')).toMatchObject([
    { curve: 'B-163', status: 'ok' },
    { curve: 'toy-2m', status: 'refused', note: expect.stringContaining('digit must be') },
  ]);
});

it('--curve keeps a saved program, scalar and parameter', () => {
  const blocks = (words: string) => json(`schedule pontow-4 --curve B-163${words}`).blocks;
  expect(json('schedule %program.json --curve B-163').blocks).toEqual(
    blocks(` --program ${PROGRAM}`),
  );
  expect(blocks(` --program ${PROGRAM}`)).not.toEqual(blocks(''));
  expect(json('run %wide.json --curve B-163')).toEqual(
    json('run pontow-4 --curve B-163 --scalar abcd --set digit=32'),
  );
  expect(json('run %job.json --curve B-163 --point base')).toEqual(
    json('run pontow-4 --curve B-163 --scalar 2'),
  );
});

it('--bytes reads a vector file’s inputs as byte strings too', () => {
  for (const file of ['%rfc.json', vectorPath('curve25519')])
    expect(json(`run sasdrich-single --bytes --vectors ${file}`).cases[0].result.x).toBe(
      'c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552',
    );
});

// On y² = x³ + 2x + 2 mod 17, with G = (5, 1): 3G = (10, 6), 10G = (7, 11), 11G = (13, 10), 16G = (10, 11).
it('run echoes what it read, and --decimal reads and prints decimal', () => {
  expect(ladderscope(...split('run %textbook.json --scalar 10')).stdout).toMatch(
    /^scalar +10 \(16 in decimal\)\npoint +05,01 \(5,1 in decimal\)\nresult +0a,0b \(10,11 in decimal\)$/m,
  );
  expect(json('run %textbook.json --decimal --scalar 10 --point 10,6')).toMatchObject({
    scalar: '10',
    point: { x: '10', y: '6' },
    result: { x: '13', y: '10' },
  });
  const { stdout, stderr } = ladderscope(
    ...split('run %textbook.json --decimal --vectors %tens.json'),
  );
  expect(stdout).toMatch(/right +\d+ +7,11$/m);
  expect(stderr).toContain('Skipped what is under "reslt"');
});

it('run says whether the time is constant', () => {
  const run = (algorithm: string) =>
    json(`run laue-huss --curve toy-p --set algorithm=${algorithm}`);
  expect([run('binary').constantTime, run('atomic-ladder').constantTime]).toEqual([false, true]);
});

it('takes the database’s names for coordinates', () => {
  const run = (name: string) =>
    json(`run laue-huss --curve toy-p --formula double:${name}=%minus-3.op3`);
  expect(run('jacobian-3')).toEqual(run('jacobian'));
});

it.each([
  [
    'run %textbook.json --point 10,6',
    'would be right as decimal: for that, write 0a,06. Or add --decimal.',
  ],
  ['run sasdrich-single --bytes --decimal', "'--decimal' cannot be used with option '--bytes'"],
  ['run %job.json --curve B-163', 'The saved point does not suit B-163'],
  ['run %wide.json --curve toy-2m --set digit=2', 'The saved scalar does not suit toy-2m'],
  ['schedule %wide.json --curve toy-2m', 'digit must be a whole number from 1 to 7, not "32"'],
  ['run laue-huss --formula double=%double.op3 --formula step=%step.op3', 'cannot go together'],
  ['sweep laue-huss --formula step=%step.op3 --formula double=%double.op3', 'cannot go together'],
  ['run laue-huss --formula double=%double.op3 --formula double=%minus-3.op3', 'Two formulas'],
  ['run %program.json --formula double=%double.op3', 'your formula would not be used'],
  ['run %random.json --formula double=%double.op3', 'Set randomise to off'],
  ['run pontow-4 --scalar 1 --scalar 2', '--scalar is given twice: "1" and "2"'],
  ['run pontow-4 --set digit=2 --set DIGIT=3', 'digit is given twice: 2 and 3'],
  ['run pontow-4 --set digit=2 --set digit=3', 'digit is given twice: 2 and 3'],
  ['run %twice.json', 'digit is given twice'],
  ['run puttmann-accelerator --set jobs=3', 'jobs has no effect while coupling is none'],
  ['sweep puttmann-accelerator --vary jobs=3,16', 'jobs has no effect while coupling is none'],
  ['run sasdrich-multi --set jobs=3 --vectors %rfc.json', 'jobs has no effect with --vectors'],
  ['sweep pontow-4 --curve toy-2m --vary curve=B-163', 'curve is given twice'],
  ['sweep pontow-4 --set clock=5 --clock 10', 'no effect beside --clock 10'],
  [`sweep pontow-3 --curve toy-2m --program ${PROGRAM}`, 'program'],
  ['list --set digit=2', "unknown option '--set'"],
  ['serve --curve P-256', "unknown option '--curve'"],
  [`reproduce --program ${PROGRAM}`, "unknown option '--program'"],
])('refuses %s', (words, cause) => {
  const { status, stdout, stderr } = ladderscope(...split(words));
  expect(stderr).toContain(cause);
  expect([status, stdout]).toEqual([2, '']);
});

it('prints a vector file of 130,000 cases', () => {
  writeFileSync(
    join(folder, 'many.json'),
    JSON.stringify({ cases: Array(130_000).fill({ scalar: '2', result: '7b,4f' }) }),
  );
  const words = split('dist/cli/ladderscope.js run pontow-4 --curve toy-2m --vectors %many.json');
  const { status, stdout } = spawnSync(process.execPath, words, {
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  expect([status, stdout.match(/ right /g)!.length]).toEqual([0, 130_000]);
});
