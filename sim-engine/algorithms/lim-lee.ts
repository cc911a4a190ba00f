import { at, block, ifZero, type Index, type Program, type Statement } from '../model';
import {
  ACCUMULATOR,
  copyPoint,
  enterMontgomeryForm,
  jacobianAdd,
  jacobianAffine,
  jacobianDouble,
  pointVariables,
  type PointPlace,
} from './coordinates';
import type { MachineFacts } from './exchange';
import { multiplication } from './multiplication';

export const COMB_TEETH = 3;

const TABLE = { X: 'TX', Y: 'TY', Z: 'TZ' };
/** The two summands of an addition, which outlive it so that its exceptions can be mended. */
const LEFT = { X: 'UX', Y: 'UY', Z: 'UZ' };
const RIGHT = { X: 'VX', Y: 'VY', Z: 'VZ' };

function entry(element: number, index: Index = 'direct'): PointPlace {
  const place = (variable: string): PointPlace['X'] => at(variable, element, index);
  return { X: place(TABLE.X), Y: place(TABLE.Y), Z: place(TABLE.Z) };
}

/** Follows an addition whose Z came out zero, and leaves LEFT + RIGHT in the accumulator. */
const MEND_SUM = ifZero(
  LEFT.Z,
  [copyPoint('Infinity plus a point', RIGHT, ACCUMULATOR)],
  ifZero(
    RIGHT.Z,
    [copyPoint('A point plus infinity', LEFT, ACCUMULATOR)],
    ifZero('X', [jacobianDouble(LEFT, ACCUMULATOR)], []),
  ),
);

const CALL_ADD: Statement = { kind: 'call', routine: 'add' };
const CALL_DOUBLE: Statement = { kind: 'call', routine: 'double' };

/** Entry d is (1 + d0 + d1·2^c + d2·2^2c)·P, for c columns and the bits d2 d1 d0 of d. */
function buildTable(columns: number): Statement[] {
  const extend = (filled: number): Statement[] => [
    copyPoint('Keep the tooth’s point', ACCUMULATOR, RIGHT),
    ...Array.from({ length: filled }, (_, i) => [
      copyPoint(`Fetch table point ${i}`, entry(i), LEFT),
      CALL_ADD,
      copyPoint(`Store table point ${filled + i}`, ACCUMULATOR, entry(filled + i)),
    ]).flat(),
  ];
  return [
    enterMontgomeryForm('X', 'Y'),
    block({ name: 'lift', title: 'Set Z to one', text: 'Z = one', outputs: { Z: 'Z' } }),
    copyPoint('Store table point 0', ACCUMULATOR, entry(0)),
    CALL_DOUBLE,
    copyPoint('Store table point 1', ACCUMULATOR, entry(1)),
    { kind: 'repeat', count: columns - 1, body: [CALL_DOUBLE] },
    ...extend(2),
    copyPoint('Resume doubling', RIGHT, ACCUMULATOR),
    { kind: 'repeat', count: columns, body: [CALL_DOUBLE] },
    ...extend(4),
  ];
}

/**
 * Lim and Lee's comb with eight table points and a real addition in every column. Each entry
 * carries one extra P, so that the all-zero column has a point to add. Starting from −P keeps the
 * accumulator exactly P short throughout, and one last addition makes that up.
 */
export function limLee(target: MachineFacts): Program {
  const columns = Math.ceil(target.shifterBits / COMB_TEETH);
  const affine = jacobianAffine(target);
  const column = entry(0, 'column');
  const start = block({
    name: 'negate',
    title: 'Start from −P',
    text: 'X = X1; nil = Y1 - Y1; Y = nil - Y1; Z = one',
    inputs: { X1: entry(0).X, Y1: entry(0).Y },
    outputs: ACCUMULATOR,
  });
  const whenZero = (then: Statement[]): Statement => ({
    kind: 'if',
    on: 'zero',
    then,
    otherwise: [],
  });
  const body = [
    jacobianDouble(ACCUMULATOR, LEFT),
    jacobianAdd(LEFT, column),
    whenZero([copyPoint('Fetch the column’s point', column, RIGHT), ...MEND_SUM]),
  ];
  return multiplication(target, {
    variables: [
      ...affine.variables,
      ...pointVariables(LEFT),
      ...pointVariables(RIGHT),
      ...pointVariables(TABLE, 2 ** COMB_TEETH),
    ],
    precompute: [{ kind: 'if', on: 'reuse', then: [], otherwise: buildTable(columns) }],
    loop: [
      start,
      { kind: 'scan', of: 'scalar', digit: 'column', count: columns, body },
      copyPoint('Keep the sum', ACCUMULATOR, LEFT),
      copyPoint('Fetch table point 0', entry(0), RIGHT),
      CALL_ADD,
    ],
    affine: affine.statements,
    routines: {
      double: [jacobianDouble(ACCUMULATOR, ACCUMULATOR, 'table-double')],
      add: [jacobianAdd(LEFT, RIGHT), whenZero(MEND_SUM)],
    },
  });
}
