import { expect, it } from 'vitest';
import { resolveChoice, withCurve } from './resolve';

const valueOf = (design: string, name: string, typed: string) =>
  resolveChoice({ design, parameters: { [name]: typed } }).values[name.toLowerCase()];

it.each([
  ['pontow-4', 'digit', ' 8 ', 8],
  ['pontow-4', 'Digit', '8 bits', 8],
  ['pontow-4', 'digit', '8.0', 8],
  ['pontow-4', 'clock', '12,5', 12.5],
  ['pontow-4', 'clock', '33.3MHz', 33.3],
  ['laue-huss', 'algorithm', 'Atomic Ladder', 'atomic-ladder'],
  ['laue-huss', 'word', '32', 32],
  ['saqib', 'taps', '1, 2, 4', '1-2-4'],
])('%s reads %s=%j', (design, name, typed, value) => {
  expect(valueOf(design, name, typed)).toBe(value);
});

it.each([
  ['pontow-4', 'digit', '', 'a whole number from 1 to 167'],
  ['pontow-4', 'digit', '2.5', 'a whole number'],
  ['pontow-4', 'digit', '168', 'from 1 to 167, not "168"'],
  ['pontow-4', 'clock', '1,000', 'a number from'],
  ['pontow-4', 'clock', '1 GHz', 'a number from'],
  ['pontow-4', 'clock', 'NaN', 'a number from'],
  ['laue-huss', 'word', '12', 'one of 8, 16, 32'],
  ['laue-huss', 'digit', '4', 'It has multipliers, memory'],
])('%s refuses %s=%j', (design, name, typed, cause) => {
  expect(() => valueOf(design, name, typed)).toThrow(cause);
});

it('carries parameters to another curve as far as they fit, and drops the scalar', () => {
  const moved = withCurve(
    { design: 'pontow-4', parameters: { digit: 32, clock: 50 }, scalar: 'abc' },
    'toy-2m',
  );
  expect(moved).toEqual({
    design: 'pontow-4',
    curve: 'toy-2m',
    parameters: { digit: 7, clock: 50, task: 'multiply' },
  });
  expect(resolveChoice(withCurve(moved, 'B-163')).values.digit).toBe(16);
});
