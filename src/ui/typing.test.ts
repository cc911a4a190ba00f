import { expect, test } from 'vitest';
import { Typing } from './typing';

/** What a refusal of the last text goes back to, if all before it were accepted. */
function fallback(...texts: string[]): string {
  const typing = new Typing<string>();
  return texts
    .slice(1)
    .map((text, i) => typing.stroke(texts[i], text, texts[i]))
    .at(-1)!;
}

test.each([
  ['4', ['4', '9', '99', '999']],
  ['16', ['16', '1', '']],
  ['16', ['16', '1', '19', '199']],
  ['16', ['4', '1', '16', '9', '99', '999']],
  ['16', ['4', '1', '16', '1', '']],
  ['25', ['25', '215', '2115']],
])('goes back to %s after %j', (before, texts) => {
  expect(fallback(...texts)).toBe(before);
});

test('an entry that has ended is one to go back to', () => {
  const typing = new Typing<string>();
  typing.stroke('4', '41', '4');
  typing.end();
  expect(typing.stroke('41', '41x', '41')).toBe('41');
});
