// A module on wires, behind a link that fetches its operands one after the other and holds them.
// The tables describe ls_latched_link.v.
import type { Timing, Unit } from '../../model';
import type { Ability, UnitSite } from '../kind';
import { busTiming } from '../parts/bus-timing';
import { operandCount } from './wires';

function timingOf(ability: Ability, paired: boolean): Timing {
  const { opcode, squarings, latency = 1 } = ability;
  const timing = busTiming(opcode, operandCount(ability), latency - 1, paired && opcode === 'mul');
  // The module starts once the last operand is latched, and its result is written as it comes.
  const latched = timing.reads.at(-1)!.to + 1;
  return {
    ...timing,
    squarings,
    stages: [
      { kind: 'read', from: 0, to: latched },
      { kind: 'compute', from: latched, to: timing.latency },
    ],
  };
}

export function latched(
  abilities: Ability[],
  { portsOf, wordBits, blueprint }: UnitSite,
): Pick<Unit, 'links' | 'timings'> {
  const latch = { cycles: abilities[0].latency ?? 1 };
  return {
    links: [{ id: 'mem', ports: portsOf('ports'), protocol: 'requests', wordBits, latch }],
    timings: abilities.map((ability) => timingOf(ability, blueprint.issue === 'paired')),
  };
}
