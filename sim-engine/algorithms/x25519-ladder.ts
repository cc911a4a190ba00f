import { at, block, type Program, type Variable } from '../model';
import {
  fieldConstant,
  formedConstant,
  montgomeryConstants,
  plainConstant,
  type MachineFacts,
} from './exchange';
import { X25519_STEP } from './formulas';
import { inversion25519 } from './inversion';
import { multiplication } from './multiplication';

/**
 * X25519, with RFC 7748's names. The shifter clamps the scalar. The multiplier reads only 255 bits
 * of x and reduces what it makes of them, which is all that the RFC asks for an unreduced x; and
 * infinity comes out as 0, since 0 is its own inverse here. A `projective` one stops at X and Z.
 */
export function x25519Ladder(target: MachineFacts, ending: 'affine' | 'projective'): Program {
  const inversion = inversion25519('den');
  const affine = ending === 'affine';
  const inForm = target.montgomeryBits > 0;
  const start = block({
    name: 'ladder-start',
    title: 'Start the ladder',
    text: `X2 = one; Z2 = nil; ${inForm ? 'xm = x * R2; X3 = xm' : 'X3 = x * one'}; Z3 = one`,
    outputs: {
      X2: at('X', 0),
      Z2: at('Z', 0),
      X3: at('X', 1),
      Z3: at('Z', 1),
      ...(inForm && { xm: 'xm' }),
    },
  });
  const [X2, Z2, X3, Z3] = [
    at('X', 0, 'bit'),
    at('Z', 0, 'bit'),
    at('X', 1, 'bit'),
    at('Z', 1, 'bit'),
  ];
  const step = block({
    name: 'step',
    title: 'Ladder step',
    role: 'step',
    text: X25519_STEP,
    inputs: { X2, Z2, X3, Z3, ...(inForm && { x: 'xm' }) },
    outputs: { Xdbl: X2, Zdbl: Z2, Xsum: X3, Zsum: Z3 },
    borrows: affine ? inversion.variables.map(({ name }) => name) : [],
  });
  const fetch = block({
    name: 'invert-start',
    title: 'Bring X and Z to the multiplier',
    text: 'den = Z2; num = X2',
    inputs: { X2: at('X', 0), Z2: at('Z', 0) },
    outputs: { den: 'den', num: 'num' },
  });
  const divide = block({
    name: 'affine',
    title: 'To the affine coordinate',
    text: inForm ? 'km = num * inv; kx = km * unit' : 'kx = num * inv',
    outputs: { kx: 'kx' },
  });
  const ladder = ['X', 'Z'].map((name): Variable => ({
    name,
    size: 2,
    names: [`${name}2`, `${name}3`],
    feeds: 'adder',
    exchange: affine ? undefined : { kind: 'output', output: name },
  }));
  const quotient = ['num', 'den'].map((name): Variable => ({ name, feeds: 'multiplier' }));
  return multiplication(target, {
    variables: [
      fieldConstant(target, 'one'),
      plainConstant('nil', 0n, '0'),
      formedConstant(target, 'a24', (target.curve.a - 2n) / 4n, '(a − 2) / 4'),
      ...(inForm
        ? [...montgomeryConstants(target), { name: 'xm', feeds: 'multiplier' as const }]
        : []),
      ...ladder,
      ...(affine ? [...quotient, ...inversion.variables] : []),
    ],
    setup: [start],
    loop: [{ kind: 'scan', of: 'scalar', digit: 'bit', count: target.shifterBits, body: [step] }],
    affine: affine ? [fetch, ...inversion.statements, divide] : [],
  });
}
