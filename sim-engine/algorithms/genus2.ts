import { block, ifZero, type Program, type Statement } from '../model';
import { fieldConstant, plainConstant, type MachineFacts } from './exchange';
import { GENUS2_ADD, GENUS2_DOUBLE, GENUS2_SHORT_DOUBLE } from './genus2-formulas';
import { itohTsujiiInversion } from './inversion';
import { multiplication } from './multiplication';

const ACCUMULATOR = ['U1', 'U0', 'V1', 'V0', 'Z'];
const OUTPUTS = Object.fromEntries(ACCUMULATOR.map((name) => [`${name}n`, name]));

/**
 * Left-to-right double-and-add on divisors of weight 2. The zero divisor has no coordinates, so
 * `begun` tells k = 0 from a run that left the frequent case: both end with Z = 0.
 */
export function divisorDoubleAndAdd(target: MachineFacts, doubling: 'lange' | 'short'): Program {
  const short = doubling === 'short';
  const clear = block({
    name: 'clear',
    title: 'Start from the zero divisor',
    text: 'Z = one - one; begun = Z',
    outputs: { Z: 'Z', begun: 'begun' },
  });
  const take = block({
    name: 'copy-point',
    title: 'Take the input divisor',
    text: 'U1n = u1; U0n = u0; V1n = v1; V0n = v0; Zn = one; begun = one',
    outputs: { ...OUTPUTS, begun: 'begun' },
  });
  const double = block({
    name: 'double',
    title: 'Divisor doubling',
    role: 'double',
    text: short ? GENUS2_SHORT_DOUBLE : GENUS2_DOUBLE,
    outputs: OUTPUTS,
  });
  const add = block({
    name: 'add',
    title: 'Divisor addition',
    role: 'add',
    text: GENUS2_ADD,
    inputs: { a1: 'u1', a0: 'u0', b1: 'v1', b0: 'v0' },
    outputs: OUTPUTS,
  });
  const scale = block({
    name: 'affine',
    title: 'To affine coordinates',
    text: 'ku1 = U1 * inv; ku0 = U0 * inv; kv1 = V1 * inv; kv0 = V0 * inv',
    outputs: { ku1: 'ku1', ku0: 'ku0', kv1: 'kv1', kv0: 'kv0' },
  });
  const body: Statement[] = [double, { kind: 'if', on: 'bit', then: [add], otherwise: [] }];
  const { a: f1, b: f0 } = target.curve;
  return multiplication(target, {
    variables: [
      fieldConstant(target, 'one'),
      ...(short
        ? [plainConstant('f1', f1, "the curve's f1"), plainConstant('f0', f0, "the curve's f0")]
        : []),
      ...[...ACCUMULATOR, 'begun', 'inv', 'pow'].map((name) => ({ name })),
    ],
    setup: [clear],
    loop: [
      {
        kind: 'scan',
        of: 'scalar',
        digit: 'bit',
        count: target.shifterBits,
        first: [take],
        body,
      },
    ],
    affine: ifZero('Z', ifZero('begun', [], [{ kind: 'refuse' }]), [
      ...itohTsujiiInversion(target, 'Z'),
      scale,
    ]),
  });
}
