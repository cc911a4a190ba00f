import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SEED } from '../../../tests/support/jobs';
import { VARIANTS } from '../../../tests/support/setups';
import { processorOf, record } from '../../../tests/support/simulator';
import { busyWindow } from '../../model/machine';
import { activitiesOf } from './activity';
import { usageIn } from './usage';

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

it.each(VARIANTS)('%s: usage adds up, and its work is that of the trace', (setup) => {
  const processor = processorOf(setup);
  const { run, outline } = record(processor);
  const { units } = activitiesOf(run);
  const addsUp = fc.property(fc.nat(run.cycles), fc.nat(run.cycles), (a, b) => {
    const [from, to] = [Math.min(a, b), Math.max(a, b)];
    const inFlight = run.between(from, to);
    usageIn(processor.machine, outline, { from, to }).forEach((totals, unit) => {
      const overlaps = inFlight
        .filter(({ issue }) => issue.unit === unit)
        .map(
          ({ start, timing }) =>
            Math.min(to, start + busyWindow(timing).to) -
            Math.max(from, start + busyWindow(timing).from),
        );
      expect(sum(Object.values(totals))).toBe(to - from);
      // `control` is the remainder, so cycles that were counted twice show there.
      expect(Math.min(...Object.values(totals))).toBeGreaterThanOrEqual(0);
      expect(totals.busy).toBe(sum(overlaps.filter((cycles) => cycles > 0)));
      expect(units[unit].before(to) - units[unit].before(from)).toBeCloseTo(totals.busy);
    });
  });
  fc.assert(addsUp, { seed: SEED, numRuns: 8, examples: [[0, run.cycles]] });
});
