// The page of cores says what the cores of today do.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { MEASURES, OUR_CORES } from '../../.scripts/cores/measure';
import measured from '../../sim-engine/designs/across-papers/cores/measured.json';
import type { Measured } from '../../sim-engine/designs/across-papers/cores/ours';
import { coreTable } from '../../sim-engine/designs/across-papers/cores/table';
import { saferChoice } from '../../sim-engine/designs/config/for-hardware';

const stored = measured as Record<string, Measured>;
const rowsOf = (table = coreTable()) => table.groups.flatMap(({ rows }) => rows);

it.each(OUR_CORES)('$id is as an export gives it, and its stored cycles are current', (core) => {
  const advice = `Run: npm run cores -- ${core.id}`;
  expect(stored[core.id].simulated, advice).toEqual(MEASURES.cycles(core).simulated);
  if (core.work !== 'verify') expect(saferChoice(core.choice)).toBeUndefined();
});

it('shows no figure of ours that was not measured, and calls none published', () => {
  const ours = (table = coreTable()) => rowsOf(table).filter(({ whose }) => whose === 'ours');
  const figures = ({ cycles, area, clock }: ReturnType<typeof ours>[number]) =>
    [cycles, area, clock].flatMap((figure) => figure?.source ?? []);
  expect(ours(coreTable({})).flatMap(figures)).toEqual([]);
  expect(new Set(ours().flatMap(figures))).toEqual(new Set(['simulated', 'synthesised']));
});

it('works a paper’s cycles out from its time and its clock', () => {
  const cycles = (name: string) => rowsOf().find((row) => row.name.startsWith(name))!.cycles;
  // 490 MHz at 2,020 a second, and 397 µs at 200 MHz.
  expect(cycles('Güneysu and Paar')).toMatchObject({ text: 'about 243,000', source: 'published' });
  expect(cycles('Sasdrich and Güneysu')!.text).toBe('about 79,400');
});

it('has the README’s headline figures', () => {
  const { simulated, area } = stored['pipelined-prime/P-256'];
  const [cycles, luts] = [simulated!.cycles, area!.luts].map((each) => each.toLocaleString('en'));
  expect(readFileSync('README.md', 'utf8')).toContain(
    `${cycles} cycles (simulated), on ${luts} LUTs and ${area!.dsps} DSP blocks`,
  );
});
