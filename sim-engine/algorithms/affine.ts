import { at, block, type Statement } from '../model';
import { ACCUMULATOR, pointVariables, type CoordinateSystem } from './coordinates';
import { fieldConstant, type MachineFacts } from './exchange';
import { chainInversion } from './inversion';

/**
 * The textbook formulas on a binary curve, with an inversion along `chain` in every point operation.
 * Z only marks the point as finite: it is 1, or 0 after a division by zero.
 */
export function binaryAffine(target: MachineFacts, chain: number[]): CoordinateSystem {
  const invert: Statement = { kind: 'call', routine: 'invert' };
  const outputs = { X3: 'X', Y3: 'Y', Z3: 'Z' };
  const double = [
    block({
      name: 'double-start',
      title: 'Doubling: the denominator',
      text: 'den = X',
      outputs: { den: 'den' },
    }),
    invert,
    block({
      name: 'double',
      title: 'Point doubling',
      role: 'double',
      text: `finite = X * inv; Z3 = Z * finite; q = Y * inv; l = X + q; xx = X^2
        ll = l^2; t = ll + l; X3 = t + a; l1 = l + one; m = l1 * X3; Y3 = xx + m`,
      inputs: { inv: 'den' },
      outputs,
      borrows: ['num'],
    }),
  ];
  const add = [
    block({
      name: 'add-start',
      title: 'Addition: the slope’s two parts',
      text: 'den = X + x; num = Y + y',
      outputs: { den: 'den', num: 'num' },
    }),
    invert,
    block({
      name: 'add',
      title: 'Point addition',
      role: 'add',
      text: `dx = X + x; Z3 = dx * inv; l = num * inv; ll = l^2; t1 = ll + l; t2 = t1 + X; t3 = t2 + x; X3 = t3 + a
        s = x + X3; m = l * s; t4 = m + X3; Y3 = t4 + y; test(Z3)`,
      inputs: { inv: 'den' },
      outputs,
    }),
  ];
  return {
    variables: [
      fieldConstant(target, 'a'),
      fieldConstant(target, 'one'),
      ...pointVariables(ACCUMULATOR),
      { name: 'den' },
      { name: 'num' },
    ],
    enter: [],
    point: { X: 'x', Y: 'y', Z: 'one' },
    double,
    add,
    selfSumMark: 'num',
    routines: { invert: [chainInversion(target, chain, at('den'), at('den'))] },
    toAffine: [
      block({
        name: 'affine',
        title: 'Give the result',
        text: 'kx = X; ky = Y; test(Z)',
        outputs: { kx: 'kx', ky: 'ky' },
      }),
    ],
  };
}
