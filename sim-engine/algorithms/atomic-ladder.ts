import { at, block, flagInfinity, type Program } from '../model';
import { enterMontgomeryForm } from './coordinates';
import { fieldConstant, montgomeryConstants, type MachineFacts } from './exchange';
import { FISCHER_RECOVER, FISCHER_STEP } from './formulas';
import { fermatInversion } from './inversion';
import { multiplication } from './multiplication';

/**
 * The Montgomery ladder on x alone, from R0 = infinity and R1 = P. Scalar bit e chooses addresses,
 * never instructions: R[e] is doubled and R[1 − e] takes the sum. Nothing here branches.
 */
export function atomicLadder(target: MachineFacts): Program {
  const inversion = fermatInversion(target, 'den');
  const [XQ, ZQ] = [at('RX', 0, 'bit'), at('RZ', 0, 'bit')];
  const [XP, ZP] = [at('RX', 1, 'bit'), at('RZ', 1, 'bit')];
  const [X1, Z1, X2, Z2] = [at('RX', 0), at('RZ', 0), at('RX', 1), at('RZ', 1)];
  // SX[0], SY[0] is the recovered point; SX[1], SY[1] is −P, the answer if (k + 1)P is infinity.
  const xm = at('SX', 1);
  const start = block({
    name: 'ladder-start',
    title: 'Start the ladder',
    text: 'X1 = one; Z1 = one - one; X2 = x; Z2 = one; ny = Z1 - y',
    inputs: { x: xm, y: 'ym' },
    outputs: { X1, Z1, X2, Z2, ny: at('SY', 1) },
  });
  const step = block({
    name: 'step',
    title: 'Ladder step',
    role: 'step',
    text: FISCHER_STEP,
    inputs: { XP, ZP, XQ, ZQ, xD: xm },
    outputs: { Xsum: XP, Zsum: ZP, Xdbl: XQ, Zdbl: ZQ },
  });
  const recover = block({
    name: 'recover',
    title: 'Recover y',
    text: FISCHER_RECOVER,
    inputs: { X1, Z1, X2, Z2, x: xm, y: 'ym' },
    outputs: { xg: at('SX', 0), num: at('SY', 0), den: 'den' },
  });
  const divide = block({
    name: 'affine',
    title: 'To affine coordinates',
    text: 'xk = xg * inv; yk = num * inv; test(Z2)',
    inputs: { xg: at('SX', 0), num: at('SY', 0), Z2 },
    outputs: { xk: at('SX', 0), yk: at('SY', 0) },
  });
  const leave = block({
    name: 'leave',
    title: 'Select, and leave Montgomery form',
    text: 'kx = xk * unit; ky = yk * unit',
    inputs: { xk: at('SX', 0, 'zero'), yk: at('SY', 0, 'zero') },
    outputs: { kx: 'kx', ky: 'ky' },
  });
  return multiplication(target, {
    variables: [
      ...(['a', 'b', 'one'] as const).map((name) => fieldConstant(target, name)),
      ...montgomeryConstants(target),
      ...inversion.variables,
      { name: 'ym' },
      { name: 'den' },
      ...['RX', 'RZ', 'SX', 'SY'].map((name) => ({ name, size: 2 })),
    ],
    setup: [enterMontgomeryForm(xm, 'ym'), start],
    loop: [{ kind: 'scan', of: 'scalar', digit: 'bit', count: target.shifterBits, body: [step] }],
    affine: [recover, ...inversion.statements, divide, leave, flagInfinity(Z1)],
  });
}
