// A design on a machine of a person's own.
import { InputError } from '../base/errors';
import type { Curve } from '../math/curve';
import type { Premise } from '../model/premise';
import type { Blueprint } from '../units/fork/blueprint';
import type { Design, Forking, Values } from './design';
import { randomisable } from './randomisable';

const PREMISE: Premise = {
  source: 'assumed',
  text: 'The machine is your own fork, built from the unit library. What follows describes the design that it was forked from.',
};

export function forkingOf({ id, forking }: Design): Forking {
  if (forking) return forking;
  throw new InputError(
    `${id} keeps its values in a processor’s own memory and runs its program there, so it has no machine to fork.`,
    'machine',
  );
}

export function forked(design: Design, blueprint: Blueprint): Design {
  const { settles, build } = forkingOf(design);
  const defaults = (curve: Curve): Values =>
    Object.fromEntries(design.parameters(curve).map((each) => [each.name, each.default]));
  return {
    ...design,
    name: `${design.name}, forked`,
    shortName: `${design.shortName}, forked`,
    parameters: (curve) => design.parameters(curve).filter(({ name }) => !settles.includes(name)),
    build: randomisable({
      ...design,
      build(curve, values) {
        const made = build(curve, { ...defaults(curve), ...values }, blueprint);
        return { ...made, premises: [PREMISE, ...made.premises] };
      },
    }).build,
  };
}
