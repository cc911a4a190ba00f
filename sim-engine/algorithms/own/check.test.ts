import { describe, expect, it } from 'vitest';
import {
  AFFINE_DOUBLE,
  BINARY_STEP,
  DOUBLE_MINUS_3,
  MIXED_ADD,
  PRODUCT_STEP,
  X25519_STEPS,
  type Sample,
} from '../../../tests/support/own';
import { findCurve } from '../../math/curves';
import { checkFormula, requireFormula } from './check';
import { FORMULA_LIMITS, parseOp3 } from './op3';
import { FORMULA_ROLES, ourText, systemsFor } from './systems';

const check = (curve: string, { role, ...formula }: Sample) =>
  checkFormula(findCurve(curve), role, formula);
const changed = (sample: Sample, from: string | RegExp, to: string): Sample => ({
  ...sample,
  text: sample.text.replace(from, to),
});

describe('the text', () => {
  it.each([
    ['u*v', '*', ['u', 'v']],
    ['u+v', '+', ['u', 'v']],
    ['u-v', '-', ['u', 'v']],
    ['u^4', '^', ['u', 4n]],
    ['8*u', '*', [8n, 'u']],
    ['u', '=', ['u']],
    ['-u', '-', [0n, 'u']],
    ['1', '=', [1n]],
    ['1/u', '/', [1n, 'u']],
    ['1+u', '+', [1n, 'u']],
    ['2-u', '-', [2n, 'u']],
    ['u+1', '+', ['u', 1n]],
    ['u-1', '-', ['u', 1n]],
  ])('has the right-hand side %s', (right, operator, operands) => {
    expect(parseOp3(`t = ${right}`)).toEqual({
      lines: [{ line: 1, name: 't', operator, operands }],
      problems: [],
    });
  });

  it('reads the same from a file of Windows, a typeset page or a program', () => {
    const { lines } = parseOp3('\nt = u*v\nt = t-u\nt = t^2');
    expect(parseOp3('\ufeff# dbl\r\n\tt=u · v \r\nt := t − u;\r\nt = t²\r\n\r\n').lines).toEqual(
      lines,
    );
    expect(parseOp3('// dbl\nt = u * v;\nt = t - u;\nt = t ** 2;').lines).toEqual(lines);
  });

  it('names every line that is wrong', () => {
    const { problems } = parseOp3('t = u*v*w\nt = u\nu+v\n\ncompute X3 = u v\nt = u^v\nt =');
    expect(problems.map(({ line, message }) => `${line} ${message}`)).toEqual([
      expect.stringMatching(/^1 "u\*v\*w" is not one operation/),
      expect.stringMatching(/^3 "u\+v" is not of the form/),
      expect.stringMatching(/^5 .*summary.*\.op3/),
      expect.stringMatching(/^6 An exponent/),
      '7 Nothing is assigned to t.',
    ]);
  });

  it.each([
    ['', 'empty'],
    ['t = u\n'.repeat(FORMULA_LIMITS.operations + 1), 'the most is 500'],
    [' '.repeat(FORMULA_LIMITS.characters + 1), 'longer than 30000'],
  ])('is refused whole, case %#', (text, cause) => {
    expect(parseOp3(text).problems).toEqual([{ message: expect.stringContaining(cause) }]);
  });
});

describe.each(['toy-p', 'secp256k1', 'toy-2m', 'B-163', 'curve25519'])('on %s', (id) => {
  const ours = FORMULA_ROLES.flatMap((role) =>
    systemsFor(findCurve(id), role).map((system) => ({
      role,
      coordinates: system.id,
      text: ourText(system, role),
    })),
  );
  it.each(ours)('our $role in $coordinates is right, and wrong if a product is a sum', (sample) => {
    expect(check(id, sample).problems).toEqual([]);
    expect(check(id, changed(sample, /\*(?=[^*]*$)/, '+')).counterexample).toBeDefined();
  });
});

it('gives a counterexample that can be worked by hand', () => {
  const { counterexample, problems } = check(
    'toy-p',
    changed(DOUBLE_MINUS_3, 'Y3 = Y3-d', 'Y3 = Y3+d'),
  );
  const [X, Y, Z] = counterexample!.inputs.values();
  const mod = (value: bigint) => ((value % 211n) + 211n) % 211n;
  const [m, s] = [3n * (X * X - Z ** 4n), 4n * X * Y * Y];
  const lead = m * (3n * s - m * m);
  expect(counterexample!.faults).toEqual([
    { name: 'Y3', got: mod(lead + 8n * Y ** 4n), expected: mod(lead - 8n * Y ** 4n) },
  ]);
  expect(problems[0].line).toBe(17);
});

it.each<[string, Sample, number | undefined, string]>([
  ['secp256k1', DOUBLE_MINUS_3, 11, 'right on curves with a = −3'],
  ['P-192', changed(MIXED_ADD, /^/, 'Z1 = 1\n'), 14, 'right where every Z is 1'],
  [
    'P-192',
    { ...DOUBLE_MINUS_3, coordinates: 'projective' },
    11,
    'right as the doubling in Jacobian',
  ],
  ['P-192', changed(DOUBLE_MINUS_3, 'X1^2', 'x1^2'), 2, 'is it X1?'],
  ['P-192', changed(DOUBLE_MINUS_3, 'c = Z1^4', 'c = d*Z1'), 1, 'another shape of curve'],
  ['P-192', changed(DOUBLE_MINUS_3, 'Z3 =', 'Z4 ='), undefined, 'Nothing is assigned to Z3'],
  ['P-192', changed(DOUBLE_MINUS_3, /$/, '\nZ3 = Z3-Z3'), undefined, 'a Z of zero'],
  ['P-192', changed(AFFINE_DOUBLE, 'd = 2*Y1', 'd = Y1-Y1'), undefined, 'divides by zero'],
  [
    'B-163',
    changed(BINARY_STEP, /$/, '\nX5 = X5*Z2\nZ5 = Z5*Z2'),
    undefined,
    'also meets infinity',
  ],
  ['B-163', { ...DOUBLE_MINUS_3, coordinates: 'xyzz' }, undefined, 'There are lopez-dahab'],
  ['curve25519', DOUBLE_MINUS_3, undefined, 'no place for your own doubling'],
  [
    'curve25519',
    changed(X25519_STEPS['121666 with BB'], '121666', '121665'),
    14,
    'X4 comes out wrong for its Z4',
  ],
])('says why a formula is refused on %s, case %#', (curve, sample, line, cause) => {
  expect(check(curve, sample).problems[0]).toEqual({
    line,
    message: expect.stringContaining(cause),
  });
  expect(() => requireFormula(findCurve(curve), sample.role, sample)).toThrow(cause);
});

it('reads a24 as the formula means it', () => {
  const a24 = (sample: Sample) => check('curve25519', sample).checked!.constants.get('a24')!.value;
  expect(a24(X25519_STEPS['a24 with BB'])).toBe(121666n);
  expect(a24(X25519_STEPS['a24 with AA'])).toBe(121665n);
});

it('finds what a right formula assumes, and the lines that it does not need', () => {
  expect(check('P-192', MIXED_ADD).checked!.mixed).toBe(true);
  expect(check('P-192', AFFINE_DOUBLE).unusedLines).toEqual([18]);
  // b is a square mod p on P-256, so it has a point with x = 0. On secp256k1 it is not.
  expect(check('P-256', PRODUCT_STEP).checked!.hasGaps).toBe(true);
  expect(check('secp256k1', PRODUCT_STEP).checked!.hasGaps).toBe(false);
});
