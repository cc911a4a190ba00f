import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SEED } from '../../../tests/support/jobs';
import { InputError } from '../../base/errors';
import { parseExpression } from './expression';
import { parseAnswer } from './judge';
import { lookupIn } from './readings';

const valueOf = (text: string) =>
  parseExpression(text).evaluate(lookupIn({ n: 7, wide: 1n << 80n }));

it.each([
  ['1 + 2 * 3', 7],
  ['(1 + 2) * 3', 9],
  ['8 - 2 - 1', 5],
  ['8 / 2 / 2', 2],
  ['-3 % n', 4],
  ['0x1F + 0.5', 31.5],
  ["not n == 8 and 'a b' == 'a b'", true],
  ['n < 7 or n >= 8', false],
  ['n == 7 or missing', true],
  ['wide == 0x100000000000000000000', true],
  ['hex(wide)', '100000000000000000000'],
])('%s is %s', (text, value) => expect(valueOf(text)).toBe(value));

it.each([
  ['1 +', 'ends too early'],
  ['1 2', 'out of place'],
  ['n = 7', 'out of place'],
  ['wide + 1', 'not a number'],
  ['constructor', 'earlier step'],
  ['cycles', 'no run'],
])('%s is refused', (text, cause) => expect(() => valueOf(text)).toThrow(cause));

it('gives any text a value or a message', () => {
  const token = fc.constantFrom(
    ...`( ) , + - * / % == < and or not true n wide hex 1 0x 0xf 2.5 1e3 'a' ' { _ é`.split(' '),
  );
  const attempt = (tokens: string[], gap: string) => {
    try {
      valueOf(tokens.join(gap));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  };
  fc.assert(fc.property(fc.array(token, { maxLength: 7 }), fc.constantFrom('', ' '), attempt), {
    seed: SEED,
    numRuns: 5000,
  });
});

it.each([
  [' 1,005,737 ', 1005737],
  ['1 005 737 cycles', 1005737],
  ['1,75', 1.75],
  ['0,125', 0.125],
  ['1.75×', 1.75],
  ['87 %', 87],
  ['61.8 µs', 61.8],
  ['0X1f', 31],
])('an answer typed as "%s" is %d', (typed, value) => expect(parseAnswer(typed)).toBe(value));

it.each(['1f', 'many', '1.2.3'])('"%s" is not a decimal answer', (typed) =>
  expect(() => parseAnswer(typed)).toThrow('not a decimal number'),
);
