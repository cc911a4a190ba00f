// Every row of Papers, against the run that its link opens.
import { expect, test } from 'vitest';
import { buildProcessor, loadStudies } from '../../sim-engine/designs';
import { locate, timeStream } from '../../sim-engine/simulate';
import {
  figuresOf,
  formatLink,
  leftOutBy,
  openedText,
  parseLink,
  Reproducer,
  simulatedText,
} from '../../sim-engine/studies';
import { cyclesIn } from '../../sim-engine/studies/reproduce/counted';
import { inUnit } from '../../sim-engine/studies/reproduce/measure';
import { core, record } from '../support/simulator';

const studies = await loadStudies();
const reproducer = new Reproducer(core);

test.each(studies)(
  '$paper.id: a row has the figure of its run, or says how they differ',
  (study) => {
    for (const figure of figuresOf(study)) {
      const { label, choice, measure, unit, against, gapOf, headline } = figure;
      const finding = reproducer.reproduce(figure);
      if (finding.verdict === 'wrong') throw new Error(finding.problem);
      const { simulated, opened } = finding;
      const link = parseLink(formatLink({ configuration: choice, view: finding.view }));
      const processor = buildProcessor(link.configuration);
      const { outcome, outline } = record(processor);
      expect([opened.cycles, opened.clockMHz], label).toEqual([outcome.cycles, processor.clockMHz]);
      if (against || gapOf) continue;

      const shown = (cycles: number) => inUnit(unit, cycles, cyclesIn(outcome), processor.clockMHz);
      if (['phase', 'pass', 'block', 'latency', 'interval'].includes(measure.of)) {
        const [from, to] = link.view.range!.map((anchor) => locate(outline, anchor).cycle);
        expect(shown(to - from), label).toBeCloseTo(opened.value, 6);
      }
      if (measure.of === 'throughput')
        expect(timeStream(core, processor).throughput, label).toBe(opened.value);
      if (headline)
        expect(shown(cyclesIn(outcome, leftOutBy(studies, choice.design))), label).toBe(
          opened.value,
        );

      const seen = measure.of === 'run' ? shown(outcome.cycles) : opened.value;
      if (simulatedText(figure, seen) !== simulatedText(figure, simulated))
        expect(openedText(figure, finding), label).toBeDefined();
    }
  },
  300_000,
);
