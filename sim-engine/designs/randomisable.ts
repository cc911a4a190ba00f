// The countermeasure that any design with a ladder can take.
import { InputError } from '../base';
import type { Premise } from '../model';
import { isLambda, ladderStep, randomised } from '../algorithms';
import { choices, type ChoiceParameter, type Design } from './design';
import { factsOf, verifies } from './programs';

const RANDOMISE: ChoiceParameter = {
  kind: 'choice',
  name: 'randomise',
  label: 'Randomised coordinates',
  help: 'The run first multiplies its coordinates by a random λ from the host. That stops a correlation attack on its values, and no other attack.',
  choices: choices({ off: 'Off', on: 'On' }),
  default: 'off',
  defence: true,
  advanced: true,
};

const premiseFor = ({ paper }: Design): Premise => ({
  source: 'assumed',
  text: `${paper.ours ? '' : 'The randomisation is ours, not the paper’s. '}The host must write a fresh random λ before each run; the run shown has a fixed one.`,
});

/** Asked for and not possible is an error: nobody should believe in a defence that is not there. */
function refuse(message: string): never {
  throw new InputError(message, RANDOMISE.name);
}

export function randomisable(design: Design): Design {
  const parameter = design.paper.ours ? { ...RANDOMISE, default: 'on' } : RANDOMISE;
  return {
    ...design,
    parameters(curve, task = 'multiply') {
      const own = design.parameters(curve, task);
      const before = own.findIndex(({ name }) => name === 'schedule');
      return curve.kind === 'genus2' || verifies(task) ? own : own.toSpliced(before, 0, parameter);
    },
    build(curve, values, blueprint, writer) {
      const build = design.build(curve, values, blueprint, writer);
      if (values.randomise !== 'on') return build;
      const premises = [...build.premises, premiseFor(design)];
      // Its text has seen to it.
      if (build.program.variables.some(isLambda)) return { ...build, premises };
      const step =
        ladderStep(build.program) ??
        refuse(
          'algorithm' in values
            ? 'Only a ladder can have randomised coordinates. Set randomise to off.'
            : 'Your algorithm does not use lambda, and has no ladder’s step, so its coordinates cannot be randomised. Set randomise to off, or multiply them by the constant lambda.',
        );
      if (build.system?.kind === 'multi-core')
        refuse(
          'With Euclid’s inversion the host hands over whole jobs and cannot write the core’s memory. A job has a scalar and an x, but no λ. Set inversion to fermat, or randomise to off.',
        );
      return {
        ...build,
        program: randomised(build.program, step, factsOf(build.machine, curve)),
        premises,
      };
    },
  };
}
