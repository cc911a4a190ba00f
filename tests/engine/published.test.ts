// The papers' figures, each counted from runs that also gave the right point.
import { afterEach, describe, expect, it, vi } from 'vitest';
import { CheckError } from '../../sim-engine/base/errors';
import { compile } from '../../sim-engine/compile/compile';
import { loadStudies } from '../../sim-engine/designs/across-papers/load-studies';
import { PARALLELISM } from '../../sim-engine/designs/across-papers/parallelism';
import { buildProcessor } from '../../sim-engine/designs/config/processor';
import { resolve } from '../../sim-engine/designs/config/resolve';
import type { PublishedFigure } from '../../sim-engine/designs/published';
import { DESIGNS } from '../../sim-engine/designs/registry';
import { reportStudies } from '../../sim-engine/entry/cli/reproduce';
import type { Core } from '../../sim-engine/simulate/core/core';
import { locate } from '../../sim-engine/simulate/trace/anchor';
import { Reproducer } from '../../sim-engine/studies/reproduce/reproduce';
import { figuresOf, findStudy } from '../../sim-engine/studies/reproduce/study';
import { tallyOf } from '../../sim-engine/studies/reproduce/tally';
import { isWithinTolerance } from '../../sim-engine/studies/reproduce/tolerance';
import { core, record, tampered } from '../support/simulator';

const studies = await loadStudies();
const reproducer = new Reproducer(core);

describe.each(studies)('$paper.id', (study) => {
  describe.each(study.groups)('$title', ({ figures }) => {
    it.each(figures)('$label', (figure) => {
      const finding = reproducer.reproduce(figure);
      const judged = figure.knownMiss ? 'not reproduced' : 'holds';
      expect(finding.verdict, JSON.stringify(finding)).toBe(figure.tolerance ? judged : 'shown');
      expect(finding).toMatchObject({ simulated: expect.toSatisfy(Number.isFinite) });
    });

    it('names each figure once', () => {
      expect(new Set(figures.map(({ label }) => label)).size).toBe(figures.length);
    });
  });

  it('calls a figure fitted only where the model has a fit, and every whole time that has one', () => {
    for (const { label, choice, measure, basis } of figuresOf(study)) {
      const hasFit = resolve(choice).premises.some(({ source }) => source === 'fitted');
      // The shared divider takes the place of the fitted inversion.
      const divides = resolve(choice).system?.kind === 'multi-core';
      if (basis === 'fitted') expect(hasFit, label).toBe(true);
      else if (measure.of === 'run' && !divides) expect(hasFit, label).toBe(false);
    }
  });

  it('has a headline, and tables whose rows are full', () => {
    expect(figuresOf(study).some(({ headline }) => headline)).toBe(true);
    for (const { columns, rows } of [study.area, study.context]) {
      for (const row of rows) expect(row).toHaveLength(columns.length);
    }
  });
});

it.each(DESIGNS.filter(({ paper }) => !paper.ours))(
  '$id has figures, and its levels of parallelism',
  ({ id }) => {
    expect(figuresOf(findStudy(studies, id)).map(({ choice }) => choice.design)).toContain(id);
    expect(PARALLELISM).toHaveProperty(id);
  },
);

const saqib = findStudy(studies, 'saqib');
const named = (name: string) => figuresOf(saqib).find(({ label }) => label === name)!;

it.each(['Ladder', 'Inversion'])('the link of "%s" measures just what was counted', (label) => {
  const finding = reproducer.reproduce(named(label));
  if (finding.verdict === 'wrong') throw new Error(finding.problem);
  const { outline } = record(buildProcessor(named(label).choice));
  const [from, to] = finding.view.range!.map((anchor) => locate(outline, anchor).cycle);
  expect(to - from).toBe(finding.simulated);
  expect(locate(outline, finding.view.cursor!).cycle).toBe(from);
});

const simulatedOf = (figure: PublishedFigure, by = reproducer): number =>
  (by.reproduce(figure) as { simulated: number }).simulated;

describe('Puttmann et al.', () => {
  const figures = figuresOf(findStudy(studies, 'puttmann'));
  const labelled = (text: string) => figures.filter(({ label }) => label.includes(text));

  it('has one figure that rests on a fit, and four that are not reproduced', () => {
    const findings = new Map(figures.map((figure) => [figure, reproducer.reproduce(figure)]));
    expect(tallyOf(figures, findings)).toEqual({
      independent: { holds: 0, of: 4 },
      fitted: { holds: 1, of: 1 },
    });
  });

  it('has the smaller part of the N-Core’s gap closed by Karatsuba’s method', () => {
    const shares = labelled('gap closed').map((figure) => simulatedOf(figure));
    expect(shares.map(Math.round)).toEqual([35, 7]);
  });

  it('leaves the check of the input out, however long it takes', () => {
    const slowly: Core['runAlone'] = (processor, job) => {
      const { result, cycles, phases } = core.runAlone(processor, job);
      return { result, cycles: cycles + 999, phases: { ...phases, check: phases.check! + 999 } };
    };
    const slow = new Reproducer({
      runAlone: slowly,
      trace: (processor, job) => core.trace(processor, job),
      complete: (processor, alone) => core.complete(processor, alone),
    });
    for (const figure of [...labelled('65 nm'), ...labelled('Network')])
      expect(simulatedOf(figure, slow), figure.label).toBe(simulatedOf(figure));
  });
});

it('Sasdrich’s inversion needs the fitted route to hold, and the ladder does not', () => {
  const figures = figuresOf(findStudy(studies, 'sasdrich'));
  const [step, inversion] = ['Ladder step', 'Inversion'].map((name) =>
    figures.find(({ label }) => label === name)!,
  );
  const { machine, program } = resolve(step.choice);
  const units = machine.units.map((unit) => ({
    ...unit,
    timings: unit.timings.filter(({ holds }) =>
      holds.every(({ link }) => unit.links[link].id !== 'back'),
    ),
  }));
  const { schedules } = compile({ ...machine, units }, program, { patience: 500 }).image;
  const lengthOf = (block: string): number => schedules.find(({ name }) => name === block)!.cycles;
  expect(isWithinTolerance(step, lengthOf('step'))).toBe(true);
  expect(isWithinTolerance(inversion, 266 * lengthOf('invert-square'))).toBe(false);
});

describe('a figure that fails', () => {
  afterEach(() => vi.restoreAllMocks());

  const tooFast: PublishedFigure = { ...named('Total'), published: 50 };

  /** Its ladder stops a step short. */
  const short = (processor: Parameters<Core['run']>[0]) =>
    tampered(processor, ({ instructions }) => {
      instructions.find(({ counter }) => counter === 'load')!.immediate--;
    });
  const broken = new Reproducer({
    runAlone: (processor, job) => core.runAlone(short(processor), job),
    complete: (processor, alone) => core.complete(processor, alone),
    trace: (processor, job) => core.trace(short(processor), job),
  });

  function report(figure: PublishedFigure, by: Reproducer, json: boolean): string {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    log.mockClear();
    const study = { ...saqib, groups: [{ ...saqib.groups[0], figures: [figure] }] };
    expect(() => reportStudies([study], by, json)).toThrow(CheckError);
    return log.mock.calls.join('\n');
  }

  it('misses its tolerance on either side, and knowing that does not make it miss', () => {
    const tooSlow = { ...tooFast, published: 80 };
    const known = [tooSlow, named('Total')].map((figure) => ({ ...figure, knownMiss: true }));
    const verdicts = [tooFast, tooSlow, ...known].map((each) => reproducer.reproduce(each).verdict);
    expect(verdicts).toEqual(['missed', 'missed', 'not reproduced', 'holds']);
  });

  it.each(['Total', 'Inversion'])('"%s" has no number if its run is wrong', (label) => {
    expect(broken.reproduce(named(label))).toEqual({
      verdict: 'wrong',
      problem: expect.stringContaining('The result is wrong'),
    });
  });

  it('is printed, and then fails the command', () => {
    expect(report(tooFast, reproducer, false)).toContain('MISSED');
    expect(report(named('Total'), broken, false)).toContain('WRONG');
    const { papers, verdicts } = JSON.parse(report(named('Total'), broken, true));
    expect(papers[0].figures[0]).toMatchObject({ verdict: 'wrong', simulated: null });
    expect(verdicts.wrong).toBe(1);
  });
});
