import { expect, it } from 'vitest';
import { formatAssignment, parseFormula } from './formula';

it.each([
  ['c = a * b', 'mul', ['a', 'b']],
  ['c=a^2', 'sqr', ['a']],
  ['c = a+b', 'add', ['a', 'b']],
  ['\tc = X_1 - b ', 'sub', ['X_1', 'b']],
  ['c = half( a )', 'half', ['a']],
  ['c = a', 'copy', ['a']],
  ['test(Z)', 'test', ['Z']],
])('reads %j', (text, opcode, operands) => {
  expect(parseFormula(text).assignments).toMatchObject([{ opcode, operands }]);
});

it('takes comments, semicolons, blank lines and any line ending', () => {
  const { assignments, inputs } = parseFormula(
    '# c = d; e\r\nu = x^2; v = u * y # why\r\rw = v + x;\n',
  );
  expect(assignments.map(formatAssignment)).toEqual(['u = x²', 'v = u · y', 'w = v + x']);
  expect(inputs).toEqual(['x', 'y']);
});

it('gives a name that is assigned again a prime, and reads the latest', () => {
  const { assignments, finals } = parseFormula('x = x + y; x = x * x; z = x');
  expect(assignments.map(formatAssignment)).toEqual(["x' = x + y", "x'' = x' · x'", "z = x''"]);
  expect(finals.get('x')).toBe("x''");
});

it.each([
  ['a = b\r\n\r\nc = a * b * b', /^Line 3: "a \* b \* b" is not one operation/],
  ['c = a^3', /^Line 1: .* not one operation/],
  ['c =', /^Line 1: .* not one operation/],
  ['# note\na + b', /^Line 2: "a \+ b" is not of the form/],
])('names the line of the error in %j', (text, message) => {
  expect(() => parseFormula(text)).toThrow(message);
});
