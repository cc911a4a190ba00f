import { expect, test } from 'vitest';
import { merge } from './library';

const list = (text: string) =>
  text
    .split(' ')
    .flatMap((each) => (each ? { name: `${each.slice(0, -1)}.py`, text: each.at(-1)! } : []));

test.each([
  ['each tab edits a script of its own', 'a0 b0', 'a1 b0', 'a0 b2', 'a1 b2'],
  ['each adds one', '', 'a1', 'b2', 'a1 b2'],
  ['each deletes one', 'a0 b0 c0', 'b0 c0', 'a0 c0', 'c0'],
  ['one edits what the other deletes', 'a0 b0', 'a1', 'b2', 'a1 b2'],
  ['both make the same edit', 'a0', 'a1', 'a1', 'a1'],
  ['both edit one script', 'a0', 'a1', 'a2 a-23', 'a1 a-32 a-23'],
])('no text is lost when %s', (_, base, ours, theirs, merged) => {
  expect(merge(list(base), list(ours), list(theirs))).toEqual(list(merged));
});
