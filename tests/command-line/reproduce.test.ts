import { expect, it } from 'vitest';
import { DESIGNS } from '../../sim-engine/designs/registry';
import { ladderscope, ladderscopeJson } from '../support/command-line.js';
import { SLOW } from '../support/slow';

it.runIf(SLOW)('reproduces every paper when none is named', () => {
  const { papers, verdicts } = ladderscopeJson('reproduce');
  const ids = new Set(DESIGNS.flatMap(({ paper }) => (paper.ours ? [] : paper.id)));
  expect(papers.map(({ id }: { id: string }) => id)).toEqual([...ids]);
  expect(verdicts).toMatchObject({ missed: 0, wrong: 0 });
});

it('takes a design for its paper, and agrees with run', () => {
  const { papers } = ladderscopeJson('reproduce', 'Sasdrich-Single');
  expect(papers).toMatchObject([{ id: 'sasdrich' }]);
  expect(papers[0].figures[0]).toMatchObject({
    published: 79400,
    simulated: ladderscopeJson('run', 'sasdrich-single').cycles,
    unit: 'cycles',
    verdict: 'holds',
  });
});

it('prints figures, reasons, premises and misprints', () => {
  const { status, stdout } = ladderscope('reproduce', 'saqib');
  expect(status).toBe(0);
  expect(stdout).toMatch(/published +simulated +difference +tolerance/);
  expect(stdout).toMatch(/Total +59\.26 µs +[\d.]+ µs +\+[\d.]+ % +± 10 % +holds +\[1\]/);
  expect(stdout).toMatch(/\[1\] The paper adds up[^]+assumed[^]+Misprints/);
});

it('says what is not reproduced, counts fits apart, and still exits 0', () => {
  const { status, stdout } = ladderscope('reproduce', 'puttmann');
  expect(status).toBe(0);
  expect(stdout).toMatch(/No extension +57\.59 ms .* ± 25 % +not reproduced/);
  expect(stdout).toMatch(/7\.2 µs .* holds \(fitted\)/);
  expect(stdout).toContain('0 of 4 independent figures, and 1 of 1 that rest on a fit');
});

it('does not call another core’s measured cycles published', () => {
  const { papers, tally } = ladderscopeJson('reproduce', 'sasdrich', '--set', 'inversion=euclid');
  expect(papers[0].figures).toMatchObject([{ published: null, measured: 69377, verdict: 'shown' }]);
  expect(tally).toEqual({ independent: { holds: 0, of: 0 }, fitted: { holds: 0, of: 0 } });
});

it('picks figures by curve and parameters', () => {
  const flags = ['--curve', 'pontow-167', '--set', 'digit=8'];
  const [{ figures }] = ladderscopeJson('reproduce', 'pontow', ...flags).papers;
  for (const figure of figures) {
    expect(figure).toMatchObject({ curve: 'pontow-167', parameters: { digit: 8 } });
  }
});

it.each([
  [['nobody'], 'There is no paper "nobody"'],
  [['saqib', '--curve', 'P-256'], 'No published figure'],
  [['saqib', '--set', 'strategy=x'], 'strategy must be'],
  [['saqib', 'pontow'], 'too many arguments'],
])('refuses %j', (args, message) => {
  const { status, stdout, stderr } = ladderscope('reproduce', ...args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});
