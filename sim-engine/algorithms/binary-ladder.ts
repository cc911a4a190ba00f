import { squareRootPolynomial } from '../math';
import { at, block, flagInfinity, type Program } from '../model';
import { fieldConstant, plainConstant, type MachineFacts } from './exchange';
import { BINARY_RECOVER, binaryLadderStep } from './formulas';
import type { Inverter } from './inversion';
import { multiplication } from './multiplication';

export interface LadderOptions {
  /** See `binaryLadderStep`. */
  squareTwice: boolean;
  invert: Inverter;
}

/**
 * The Montgomery ladder over GF(2^m), affine in and out, from (X1, Z1) = infinity and (X2, Z2) = P.
 * Nothing branches, and six variables hold all that passes from block to block.
 */
export function binaryLadder(
  target: MachineFacts,
  { squareTwice, invert }: LadderOptions,
): Program {
  const { b, field } = target.curve;
  const [X1, Z1, X2, Z2] = [at('X', 0), at('Z', 0), at('X', 1), at('Z', 1)];
  const [Xd, Zd, Xa, Za] = [
    at('X', 0, 'bit'),
    at('Z', 0, 'bit'),
    at('X', 1, 'bit'),
    at('Z', 1, 'bit'),
  ];
  const [inv, scratch] = [at('W', 0), at('W', 1)];
  const start = block({
    name: 'ladder-start',
    title: 'Start the ladder',
    text: 'X1 = one; Z1 = one - one; X2 = x; Z2 = one',
    outputs: { X1, Z1, X2, Z2 },
  });
  const step = block({
    name: 'step',
    title: 'Ladder step',
    role: 'step',
    text: binaryLadderStep(squareTwice),
    inputs: { Xa, Za, Xd, Zd },
    outputs: { Xsum: Xa, Zsum: Za, Xdbl: Xd, Zdbl: Zd },
    borrows: ['W'],
  });
  const recover = block({
    name: 'recover',
    title: 'Recover y',
    text: `test(Z2); ${BINARY_RECOVER}`,
    inputs: { X1, Z1, X2, Z2 },
    outputs: { l5: X1, l10: X2, l11: Z2 },
    borrows: ['W'],
  });
  // If (k + 1)P is infinity this divides by zero and gives (0, y), where −P = (x, x + y) is right.
  // The zero flag then picks x, in place of 0, as what to add to both coordinates.
  const divide = block({
    name: 'affine',
    title: 'To affine coordinates',
    text: 'xk = l5 * inv; l13 = inv * l10; l15 = xk + x; l16 = l15 * l13; yk = l16 + y; nil = x - x; fix = x',
    inputs: { l5: X1, l10: X2, inv },
    outputs: { xk: X1, l13: Z2, yk: X2, nil: inv, fix: scratch },
  });
  const select = block({
    name: 'select',
    title: 'Mend the case kP = −P',
    text: 'kx = xk + fix; ky = yk + fix',
    inputs: { xk: X1, yk: X2, fix: at('W', 0, 'zero') },
    outputs: { kx: 'kx', ky: 'ky' },
  });
  return multiplication(target, {
    variables: [
      plainConstant('c', squareRootPolynomial(b, field), "the square root of the curve's b"),
      fieldConstant(target, 'one'),
      ...['X', 'Z', 'W'].map((name) => ({ name, size: 2, names: [`${name}1`, `${name}2`] })),
    ],
    setup: [start],
    loop: [{ kind: 'scan', of: 'scalar', digit: 'bit', count: target.shifterBits, body: [step] }],
    affine: [recover, ...invert(Z2, inv, scratch), divide, select, flagInfinity(Z1)],
  });
}
