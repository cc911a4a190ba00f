// The ways to align the runs from the timeline itself.
import { spanAt } from '../../../sim-engine/simulate';
import { operationsOf, passesOf } from '../../../sim-engine/studies';
import { compared } from './comparison';
import { change } from './comparison-address';
import type { Compared } from './shared-axis';

/** Only the main loop has moments that designs share. */
export function alignOn({ outline }: Compared, cycle: number, row?: number): void {
  const pass = spanAt(outline.iterations, cycle);
  if (pass.of !== 'scalar' || !pass.digit) return;
  const digit = pass.digit.position;
  const found = operationsOf(outline, pass).find((each) => each.row === row);
  change({
    alignment: found
      ? { on: 'operation', digit, operation: { block: found.block, name: found.name } }
      : { on: 'iteration', digit },
  });
}

/** Aligns on the next pass of the first run; when aligned on the start, only moves the cursor. */
export function stepAligned(direction: 1 | -1): void {
  const { comparison, shown } = compared.get();
  const { alignment } = comparison;
  if (alignment.on === 'start') return compared.axis.step(direction, 'iteration');
  const [first] = shown!.runs;
  const passes = passesOf(first.outline);
  const next = passes[passes.indexOf(first.pass) + direction];
  if (next) change({ alignment: { ...alignment, digit: next.digit!.position } }, 'digit');
}
