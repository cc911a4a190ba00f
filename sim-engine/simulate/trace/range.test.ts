import { expect, it } from 'vitest';
import { parseRange } from './range';

it.each(['12345', ' 12,345 ', '12 345', '12_345', "12'345", '0x3039', '0X3039'])(
  'reads %j',
  (from) => expect(parseRange({ from }, 20_000)).toEqual({ from: 12_345, to: 20_000 }),
);

it('takes the run’s own ends for those that are missing or too late', () => {
  expect(parseRange({ from: ' ', to: '999' }, 100)).toEqual({ from: 0, to: 100 });
});

it.each([
  [{ from: '-1' }, 'from a whole cycle, not "-1"'],
  [{ to: '1.5' }, 'to a whole cycle, not "1.5"'],
  [{ to: '1,5' }, 'not "1,5"'],
  [{ from: '100' }, 'the run’s last is 99'],
  [{ from: '7', to: '7' }, 'holds no cycle'],
])('refuses %j', (text, cause) => expect(() => parseRange(text, 100)).toThrow(cause));
