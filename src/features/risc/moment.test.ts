import { expect, it } from 'vitest';
import { replayOf } from '../../../tests/support/risc';
import { momentAt } from './moment';

const replay = replayOf('B-163', 'serial');
const rows = replay.between(50_000, 55_000).rows();
const first = (mnemonic: string) =>
  rows.find(({ pc }) => replay.decoded[pc].mnemonic === mnemonic)!;

it('writes the two words of a product one after the other, after its 32 steps', () => {
  const row = first('mulgf2');
  const { rd, rs } = replay.decoded[row.pc];
  const seen = [31, 32, 33].map((offset) => {
    const { written, registers } = momentAt(replay, row.start + offset);
    return [written, registers[rd!], registers[rs!]];
  });
  expect(seen).toEqual([
    [undefined, row.rdBefore, row.rsBefore],
    [rd, row.rdAfter, row.rsBefore],
    [rs, row.rdAfter, row.rsAfter],
  ]);
});

it('shows the way back in r15 while the pipeline refills behind a call', () => {
  const row = first('call');
  const { registers, work, written } = momentAt(replay, row.start + 1);
  expect([registers[15], work, written]).toEqual([row.pc + 1, undefined, undefined]);
});

it('names the word that the first load of a sum reads', () => {
  // The check of the point begins with y + x.
  const { start } = replay.nearest(replay.firmware.codeLabels.sum, 0)!;
  expect(momentAt(replay, start).access).toEqual({
    region: 'elements',
    word: 'y[0]',
    store: false,
  });
});
