import { expect, it } from 'vitest';
import { choiceOf, CORNERS, VARIANTS } from '../../tests/support/setups';
import { resolve } from '../designs/config/resolve';
import type { Access, LinkWindow, Machine, Timing } from './machine';

function faultsOf({ words }: Machine, timing: Timing): string[] {
  const { accesses, holds, reads, write, stages, latency } = timing;
  const within = ({ link, offset }: Access, window?: LinkWindow) =>
    window?.link === link && offset >= window.from && offset < window.to;
  // A result may go through several links at once, and a register takes it as its cycle ends.
  const windowOf = ({ role, link }: Access) =>
    ({
      a: reads[0],
      b: reads[1] ?? reads[0],
      result: write && { link, from: Math.min(write.from, write.to - 1), to: write.to },
    })[role as 'a'];
  const written = new Set(
    accesses.filter((each) => each.write && each.role === 'result').map(({ word }) => word),
  );
  const rules = {
    'accesses are in order': accesses.every(
      (each, i) => each.offset >= (accesses[i - 1]?.offset ?? 0),
    ),
    'a link carries one word a cycle':
      new Set(accesses.map(({ link, offset }) => `${link} ${offset}`)).size === accesses.length,
    'a link is held while it is used': accesses.every((each) =>
      holds.some((hold) => within(each, hold)),
    ),
    'operands and result move inside their windows': accesses.every(
      (each) => !['a', 'b', 'result'].includes(each.role) || within(each, windowOf(each)),
    ),
    'every word of the result is written': written.size === (write ? words : 0),
    'windows end by the latency': [...holds, ...reads, ...(write ? [write] : [])].every(
      ({ from, to }) => from >= 0 && from <= to && to <= latency,
    ),
    'stages follow on to the latency':
      stages.every(({ from }, i) => from === (stages[i - 1]?.to ?? 0)) &&
      stages.at(-1)!.to === latency,
  };
  return Object.entries(rules).flatMap(([rule, holds]) => (holds ? [] : rule));
}

it.each([...VARIANTS, ...CORNERS])('%s has sound timing tables', (setup) => {
  const { machine } = resolve(choiceOf(setup));
  for (const { id, timings } of machine.units) {
    for (const timing of timings)
      expect(faultsOf(machine, timing), `${id} ${timing.opcode}`).toEqual([]);
  }
});
