import { block, ifZero, type Program, type Statement } from '../model';
import { ACCUMULATOR, copyPoint, type CoordinateSystem } from './coordinates';
import type { MachineFacts } from './exchange';
import { multiplication } from './multiplication';

/** Left to right: double for every bit below the top one, and add the point where the bit is set. */
export function doubleAndAdd(target: MachineFacts, system: CoordinateSystem): Program {
  const clear = block({
    name: 'clear',
    title: 'Start from infinity',
    text: 'Z = one - one; X = one; Y = one',
    outputs: ACCUMULATOR,
  });
  const takePoint = copyPoint('Take the input point', system.point, ACCUMULATOR);
  // A sum with Z = 0 is truly infinite unless it is marked as P + P.
  const mendSum = ifZero(system.selfSumMark, [takePoint, ...system.double], []);
  const addPoint = ifZero(
    'Z',
    [takePoint],
    [...system.add, { kind: 'if', on: 'zero', then: mendSum, otherwise: [] }],
  );
  const scan: Statement = {
    kind: 'scan',
    of: 'scalar',
    digit: 'bit',
    count: target.shifterBits,
    first: [takePoint],
    body: [...system.double, { kind: 'if', on: 'bit', then: addPoint, otherwise: [] }],
  };
  return multiplication(target, {
    variables: system.variables,
    setup: [...system.enter, clear],
    loop: [scan],
    affine: system.toAffine,
    routines: system.routines,
  });
}
