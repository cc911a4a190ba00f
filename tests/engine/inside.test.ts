import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { BitRow, InnerFigure, WordGrid } from '../../sim-engine/units/figure';
import { karatsuba, leavesOf } from '../../sim-engine/units/parts/karatsuba-steps';
import { limbColumns } from '../../sim-engine/units/kinds/limb-multiplier/steps';
import { multiplicationFrom, openUnit } from '../../sim-engine/simulate/trace/open-unit';
import { xorOf } from '../../sim-engine/units/parts/reduction-steps';
import { joinWords } from '../../sim-engine/units/parts/word-cells';
import { elementReader, wordOf } from '../../sim-engine/simulate/trace/traffic';
import { anyJob, SEED } from '../support/jobs';
import { DEFAULTS, on, smallestCurve } from '../support/setups';
import { processorOf, record } from '../support/simulator';

const wordsIn = ({ rows }: WordGrid, label: string) =>
  rows.find((row) => row.label === label)!.cells.map((cell) => cell && BigInt(`0x${cell.text}`));

/** What the last figure shows as the result. */
function drawnResult(figure: InnerFigure, wordBits: number): bigint {
  if (figure.kind === 'words') return joinWords(wordsIn(figure, 'result') as bigint[], wordBits);
  return figure.rows.find(({ label }) => label === 'result')!.value;
}

/** Each row under a rule is the XOR of those above it, and no value overflows its strip. */
function expectSound(figure: InnerFigure): void {
  if (figure.kind === 'words') return;
  let group: BitRow[] = [];
  for (const row of figure.rows) {
    const fits = row.value >> BigInt(row.bits) === 0n && row.bits + (row.shift ?? 0) <= figure.span;
    if (!fits || (row.total && row.value !== xorOf(group)))
      expect.fail(`Row ${row.label} is wrong.`);
    group = row.gap ? [row] : [...group, row];
  }
}

describe.each([
  ...new Set([...DEFAULTS, ...DEFAULTS.map((id) => on(id, smallestCurve(id)))]),
  'laue-huss curve=P-256 word=8',
  'laue-huss curve=P-224 word=32 memory=central',
  'pontow-4 curve=B-163 digit=1',
  'pontow-4 curve=B-283 digit=283',
  'pontow-4 curve=toy-2m digit=2 schedule=best',
  'pontow-2 curve=pontow-hec81 multipliers=2 digit=32',
  'pontow-3 curve=toy-2m multipliers=2 digit=3',
  'saqib curve=B-283',
  'puttmann-accelerator curve=B-163',
])('inside %s', (setup) => {
  it('every multiplication ends in the traced result, within its own cycles', () => {
    const processor = processorOf(setup);
    const { machine, curve } = processor;
    const path = fc.array(fc.nat(2), { maxLength: 6 });
    const places = fc.array(fc.tuple(fc.nat(), path), { minLength: 4, maxLength: 4 });
    const ends = fc.property(fc.noBias(anyJob(curve)), places, (job, chosen) => {
      const { run } = record({ ...processor, firmware: undefined }, job);
      for (const [place, path] of chosen) {
        const row = multiplicationFrom(run, place % run.rows, -1) ?? multiplicationFrom(run, 0, 1)!;
        const { start, end, issue } = run.executed(row);
        const { purpose, rtl } = machine.units[issue.unit];
        const unit = openUnit(run, row);
        expect(unit === undefined).toBe(purpose === 'host');
        if (!unit) continue;
        const figures = unit.steps.slice(-40).map((step) => step.figure(path));
        figures.forEach(expectSound);
        expect(unit.result).toBe(run.value(row));
        expect(drawnResult(figures.at(-1)!, Number(rtl.parameters.WORD ?? 17))).toBe(
          run.value(row),
        );
        const cycles = [start, ...unit.cycles, end - 1];
        expect(cycles).toEqual(cycles.toSorted((a, b) => a - b));
      }
    });
    fc.assert(ends, { seed: SEED, numRuns: 2 });
  });
});

it('Montgomery’s steps store the words that the port carries, in the same cycles', () => {
  const { run } = record(processorOf('laue-huss'));
  const executed = run.executed(multiplicationFrom(run, 500, 1)!);
  const { steps, cycles } = openUnit(run, executed.row)!;
  const elementOf = elementReader(run, executed);
  const stores = executed.timing.accesses.filter(({ role, write }) => write && role === 'partial');
  expect(stores).toHaveLength(100);
  for (const access of stores) {
    const figure = steps[cycles.indexOf(executed.start + access.offset)].figure([]) as WordGrid;
    const carried = wordOf(run.processor.machine, elementOf(access), access.word);
    expect(wordsIn(figure, 'next t')[access.word]).toBe(carried);
  }
});

it('the limbs’ reduction is right on both sides of p', () => {
  const p = 2n ** 255n - 19n;
  const edges = [0n, 1n, 2n, p - 1n, p, p + 18n, (p + 1n) / 2n];
  const titles = new Set<string>();
  for (const [a, b] of edges.flatMap((a) => edges.map((b) => [a, b]))) {
    const { result, steps } = limbColumns(a, b);
    expect(result).toBe((a * b) % p);
    titles.add(steps.at(-1)!.title);
  }
  expect(titles.size).toBe(2);
});

it('191 bits split into 128 and 63, as in the paper', () => {
  const root = karatsuba(0n, 0n, 191);
  expect([root.parts.map(({ bits }) => bits), leavesOf(root)]).toEqual([[128, 63, 128], 63]);
});
