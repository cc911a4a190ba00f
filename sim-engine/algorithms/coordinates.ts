// Projective coordinate systems. The accumulator is always the variables X, Y and Z.
import {
  at,
  block,
  type Fragment,
  type Place,
  type Program,
  type Statement,
  type Variable,
} from '../model';
import { fieldConstant, montgomeryConstants, type MachineFacts } from './exchange';
import { JACOBIAN_ADD, JACOBIAN_DOUBLE, LOPEZ_DAHAB_ADD, LOPEZ_DAHAB_DOUBLE } from './formulas';
import { fermatInversion, type Inverter } from './inversion';

export type PointPlace = Record<'X' | 'Y' | 'Z', Place | string>;

export const ACCUMULATOR = { X: 'X', Y: 'Y', Z: 'Z' } as const;

export interface CoordinateSystem {
  variables: Variable[];
  /** Makes the input point ready to be read at `point`. */
  enter: Statement[];
  point: PointPlace;
  /** Doubles the accumulator. */
  double: Statement[];
  /** Adds the input point to the accumulator, and tests the sum's Z. */
  add: Statement[];
  /** After a sum with Z = 0, this variable is zero if the point was added to itself. */
  selfSumMark: string;
  routines?: Program['routines'];
  /** Writes the outputs from the accumulator, and tests its Z. */
  toAffine: Statement[];
}

export function pointVariables(point: Record<string, string>, size?: number): Variable[] {
  return Object.values(point).map((name) => ({ name, size }));
}

export function copyPoint(title: string, from: PointPlace, to: PointPlace): Statement {
  return block({
    name: 'copy-point',
    title,
    text: 'X2 = X1; Y2 = Y1; Z2 = Z1',
    inputs: { X1: from.X, Y1: from.Y, Z1: from.Z },
    outputs: { X2: to.X, Y2: to.Y, Z2: to.Z },
  });
}

function doubling(
  text: string,
  from: PointPlace,
  to: PointPlace,
  name: string,
  borrows?: string[],
): Statement {
  const outputs = { X3: to.X, Y3: to.Y, Z3: to.Z };
  return block({
    name,
    title: 'Point doubling',
    role: 'double',
    text,
    inputs: from,
    outputs,
    borrows,
  });
}

function addition(
  text: string,
  inputs: Record<string, Place | string>,
  borrows?: string[],
): Statement {
  return block({
    name: 'add',
    title: 'Point addition',
    role: 'add',
    text: `${text}; test(Z3)`,
    inputs,
    outputs: { X3: 'X', Y3: 'Y', Z3: 'Z' },
    borrows,
  });
}

export function jacobianDouble(from: PointPlace, to: PointPlace, name = 'double'): Statement {
  return doubling(JACOBIAN_DOUBLE, from, to, name);
}

/** Writes P + Q to the accumulator, and tests its Z. */
export function jacobianAdd(P: PointPlace, Q: PointPlace): Statement {
  return addition(JACOBIAN_ADD, { X1: P.X, Y1: P.Y, Z1: P.Z, X2: Q.X, Y2: Q.Y, Z2: Q.Z });
}

export function enterMontgomeryForm(xm: Place | string, ym: Place | string): Statement {
  return block({
    name: 'enter',
    title: 'Into Montgomery form',
    text: 'xm = x * R2; ym = y * R2',
    outputs: { xm, ym },
  });
}

/** The accumulator, the constants that Jacobian formulas read, and the way back to affine. */
export function jacobianAffine(target: MachineFacts): Fragment {
  const inversion = fermatInversion(target, 'Z');
  const scale = block({
    name: 'affine',
    title: 'To affine coordinates',
    text: `i2 = inv * inv; i3 = i2 * inv; xm = X * i2; ym = Y * i3
           kx = xm * unit; ky = ym * unit; test(Z)`,
    outputs: { kx: 'kx', ky: 'ky' },
  });
  return {
    variables: [
      fieldConstant(target, 'a'),
      fieldConstant(target, 'one'),
      ...montgomeryConstants(target),
      ...inversion.variables,
      ...pointVariables(ACCUMULATOR),
    ],
    statements: [...inversion.statements, scale],
  };
}

export function jacobian(target: MachineFacts): CoordinateSystem {
  const affine = jacobianAffine(target);
  const point = { X: 'xm', Y: 'ym', Z: 'one' };
  return {
    variables: [...affine.variables, { name: 'xm' }, { name: 'ym' }],
    enter: [enterMontgomeryForm('xm', 'ym')],
    point,
    double: [jacobianDouble(ACCUMULATOR, ACCUMULATOR)],
    add: [jacobianAdd(ACCUMULATOR, point)],
    selfSumMark: 'X',
    toAffine: affine.statements,
  };
}

export function lopezDahab(target: MachineFacts, invert: Inverter): CoordinateSystem {
  const inversion = invert(at('Z'), at('inv'), at('pow'));
  const idle = ['inv', 'pow'];
  const scale = block({
    name: 'affine',
    title: 'To affine coordinates',
    text: 'kx = X * inv; i2 = inv^2; ky = Y * i2; test(Z)',
    outputs: { kx: 'kx', ky: 'ky' },
  });
  return {
    variables: [
      ...(['a', 'b', 'one'] as const).map((name) => fieldConstant(target, name)),
      ...pointVariables(ACCUMULATOR),
      { name: 'inv' },
      { name: 'pow' },
    ],
    enter: [],
    point: { X: 'x', Y: 'y', Z: 'one' },
    double: [doubling(LOPEZ_DAHAB_DOUBLE, ACCUMULATOR, ACCUMULATOR, 'double', idle)],
    add: [addition(LOPEZ_DAHAB_ADD, { X1: 'X', Y1: 'Y', Z1: 'Z', x2: 'x', y2: 'y' }, idle)],
    selfSumMark: 'X',
    toAffine: [...inversion, scale],
  };
}
