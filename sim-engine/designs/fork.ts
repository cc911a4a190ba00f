// A design on a machine of a person's own.
import { InputError } from '../base';
import type { Curve, TaskName } from '../math';
import type { Blueprint, Premise } from '../model';
import type { Design, Values } from './design';

const PREMISE: Premise = {
  source: 'assumed',
  text: 'The machine is your own fork, built from the unit library. What follows describes the design that it was forked from.',
};

export function settledByFork({ id, settles }: Design, fork: Blueprint): string[] {
  if (settles) return settles(fork);
  throw new InputError(
    `${id} keeps its values in a processor’s own memory and runs its program there, so it has no machine to fork.`,
    'machine',
  );
}

export function forked(design: Design, blueprint: Blueprint): Design {
  const settles = settledByFork(design, blueprint);
  const defaults = (curve: Curve, task: TaskName): Values =>
    Object.fromEntries(
      design
        .parameters(curve, task)
        .filter(({ name }) => settles.includes(name))
        .map((each) => [each.name, each.default]),
    );
  return {
    ...design,
    name: `${design.name}, forked`,
    shortName: `${design.shortName}, forked`,
    parameters: (curve, task) =>
      design.parameters(curve, task).filter(({ name }) => !settles.includes(name)),
    blueprint: () => blueprint,
    build(curve, values, _, writer) {
      const made = design.build(
        curve,
        { ...defaults(curve, values.task as TaskName), ...values },
        blueprint,
        writer,
      );
      return { ...made, premises: [PREMISE, ...made.premises] };
    },
  };
}
