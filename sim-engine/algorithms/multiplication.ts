// What all programs for k·P share: their inputs, their outputs and their phases.
import { modelOf } from '../math';
import type { Input, Program, Statement, Variable } from '../model';
import { inputVariables, loadShifter, outputVariable, type MachineFacts } from './exchange';

interface Parts {
  /** Those among them that are outputs stand in for the result's coordinates. */
  variables: Variable[];
  /** The scalar is in the shifter before this begins. */
  setup?: Statement[];
  precompute?: Statement[];
  loop: Statement[];
  affine: Statement[];
  routines?: Program['routines'];
}

/**
 * The inputs have the names of a `Job`'s fields, so a job is their values as it stands. The parts
 * find the point in (x, y) and leave the result in (kx, ky), and likewise for other coordinates.
 */
export function multiplication(target: MachineFacts, parts: Parts): Program {
  const { variables, setup = [], precompute = [], loop, affine, routines = {} } = parts;
  const { coordinates } = modelOf(target.curve);
  const scalar: Input = { name: 'scalar', secret: true, bits: target.shifterBits };
  const point: Input = { name: 'point', secret: false, elements: coordinates };
  const k = inputVariables(target, scalar, 'k');
  const own = variables.flatMap(({ exchange }) =>
    exchange?.kind === 'output' ? exchange.output : [],
  );
  const result = own.length > 0 ? [] : coordinates;
  return {
    inputs: [scalar, point],
    outputs: [...result, ...own],
    variables: [
      ...inputVariables(target, point),
      ...result.map((name) => outputVariable(name, `k${name}`)),
      ...k,
      ...variables,
    ],
    phases: [
      { name: 'setup', title: 'Setup', body: [loadShifter('scalar', k), ...setup] },
      { name: 'precompute', title: 'Precomputation', body: precompute },
      { name: 'loop', title: 'Main loop', body: loop },
      { name: 'affine', title: 'To affine', body: affine },
    ],
    routines,
  };
}
