// A module on wires, behind a link that fetches its operands, holds them, and writes its result.
// The tables describe ls_latched_link.v.
import {
  isSerial,
  onRegisters,
  type Access,
  type LinkWindow,
  type Role,
  type Timing,
  type Unit,
} from '../../model';
import type { Ability, UnitSite, WiredModule } from '../kind';
import { operandCount } from './wires';

interface Transfers {
  words: number;
  /** A RAM that moves whole elements has its address set up a cycle before each. */
  setup: number;
  paired: boolean;
}

function timingOf(ability: Ability, { words, setup, paired }: Transfers): Timing {
  const { opcode, squarings, latency: cycles = 1, writes: outputs = [0] } = ability;
  const inputs = ability.reads ?? Array<number>(operandCount(ability)).fill(0);
  const transfer = (link: number, from: number): LinkWindow => ({
    link,
    from,
    to: from + words + setup,
  });
  const moved = ({ link, from }: LinkWindow, role: Role): Access[] =>
    Array.from({ length: words }, (_, word) => ({
      offset: from + setup + word,
      link,
      role,
      word,
      write: role === 'result',
      ...(setup && { setup }),
    }));
  const reads = inputs.map((link, i) => ({
    ...transfer(link, i > 0 && link === inputs[0] ? words + setup : 0),
    shared: paired && opcode === 'mul',
  }));
  // The module starts once the last word is latched, and its result is written as it comes.
  const latched = reads.at(-1)!.to + 1;
  const writes = outputs.map((link) => transfer(link, latched + cycles - 1 - setup));
  const latency = writes[0].to;
  const computed = words > 1 ? writes[0].from : latency;
  return {
    opcode,
    squarings,
    latency,
    initiationInterval: Math.max(latency, ability.interval ?? 0),
    holds: [...reads, ...writes],
    reads,
    write: writes[0],
    accesses: [
      ...reads.flatMap((read, i) => moved(read, i === 0 ? 'a' : 'b')),
      ...writes.flatMap((write) => moved(write, 'result')),
    ].sort((a, b) => a.offset - b.offset),
    stages: [
      { kind: 'read' as const, from: 0, to: latched },
      { kind: 'compute' as const, from: latched, to: computed },
      { kind: 'write' as const, from: computed, to: latency },
    ].filter(({ kind, from, to }) => kind === 'compute' || from < to),
  };
}

export function latched(
  { abilities, links: given }: Pick<WiredModule, 'abilities' | 'links'>,
  { portsOf, wordBits, words, field, blueprint }: UnitSite,
): Pick<Unit, 'links' | 'timings'> {
  const [{ latency: cycles = 1, interval = Infinity, holds }] = abilities;
  const transfers = {
    words,
    setup: Number(wordBits === field.bits),
    paired: blueprint.issue === 'paired',
  };
  const loading = Math.max(
    ...abilities.map((ability) => timingOf(ability, transfers).reads.at(-1)!.to),
  );
  // It pays where the module is a pipeline, or quicker than its operands come. A delay line has two stages or more.
  const pays = (interval < cycles - 1 || interval <= loading) && loading + cycles > 2;
  const overlaps = pays && !holds && !isSerial(blueprint) && !onRegisters(blueprint);
  // A link remembers one instruction's slots, so overlapping operations write through a second.
  const links =
    given ?? ['mem', ...(overlaps ? ['out'] : [])].map((id) => ({ id, ports: portsOf('ports') }));
  const timings = abilities.map((ability) =>
    timingOf({ writes: [links.length - 1], ...ability }, transfers),
  );
  return {
    links: links.map((link) => ({ ...link, protocol: 'requests', wordBits, latch: { cycles } })),
    timings: overlaps
      ? timings.map((timing) => ({ ...timing, initiationInterval: Math.max(interval, loading) }))
      : timings,
  };
}
