// What the page shows of a run holds for every task and algorithm: its text, and the inside of its products.
import { describe, expect, it } from 'vitest';
import { wholeText } from '../../sim-engine/algorithms';
import {
  buildProcessor,
  DESIGNS,
  resolveChoice,
  sourceOf,
  withAlgorithm,
} from '../../sim-engine/designs';
import { findCurve, tasksOn } from '../../sim-engine/math';
import { isMultiplication, openUnit } from '../../sim-engine/simulate';
import { core, record } from '../support/simulator';

const TOYS = ['toy-p', 'toy-2m', 'toy-edwards'].map(findCurve);

const choices = DESIGNS.flatMap((design) =>
  TOYS.filter(({ kind }) => design.curveKinds.includes(kind)).flatMap((curve) =>
    tasksOn(curve).flatMap((task) => {
      const menu = design.parameters(curve, task).find(({ name }) => name === 'algorithm');
      const settings =
        menu?.kind === 'choice' ? menu.choices.map(({ value }) => ({ algorithm: value })) : [{}];
      return settings.map((each) => ({
        design: design.id,
        curve: curve.id,
        parameters: { task, ...each },
      }));
    }),
  ),
);

describe.each(choices)('$design on $curve, $parameters', (choice) => {
  it('runs a copy of its text as it runs the text', () => {
    const { curve, values } = resolveChoice(choice);
    const copy = withAlgorithm(choice, wholeText(sourceOf(curve, values)));
    const [ours, theirs] = [choice, copy]
      .map(buildProcessor)
      .map((each) => core.run(each, each.job));
    expect(theirs).toEqual(ours);
  });

  it('opens every product to its traced result, also modulo the order', () => {
    const { run } = record({ ...buildProcessor(choice), firmware: undefined });
    const wrong = Array.from({ length: run.rows }, (_, row) => row).filter(
      (row) =>
        isMultiplication(run, row) &&
        (openUnit(run, row)?.result ?? run.value(row)) !== run.value(row),
    );
    expect(wrong).toEqual([]);
  });
});
