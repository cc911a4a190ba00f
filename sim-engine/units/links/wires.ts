// A module wired straight to the ports of registers, or to other units. It has one timing table for
// each setting of the multiplexers around it.
import { endsOf, hasResult, type Access, type Link, type Timing, type Unit } from '../../model';
import type { Ability, UnitSite } from '../kind';

/** A flag or a scalar bit is stored as its cycle ends, and can steer the jump that ends the next. */
export const CONTROL_LATENCY = 2;

export const operandCount = ({ opcode }: Ability): number =>
  ['mul', 'add', 'sub'].includes(opcode) ? 2 : 1;

function timingOf(
  links: Link[],
  { opcode, squarings, latency = 1, interval = latency }: Ability,
  inputs: number[],
  output?: number,
): Timing {
  const reads = inputs.map((link) => ({ link, from: 0, to: 1, shared: true }));
  const fetched = reads.filter(({ link }) => links[link].from === undefined);
  const stored = output === undefined ? [] : [{ link: output, from: latency - 1, to: latency }];
  return {
    opcode,
    squarings,
    latency,
    initiationInterval: hasResult(opcode) ? interval : 1,
    holds: [...fetched, ...stored],
    reads,
    write: output === undefined ? undefined : { link: output, from: latency, to: latency },
    accesses: [
      ...fetched.map((read): Access => ({
        offset: 0,
        link: read.link,
        role: read === reads[0] ? 'a' : 'b',
        word: 0,
        write: false,
      })),
      ...stored.map(({ link, from }): Access => ({
        offset: from,
        link,
        role: 'result',
        word: 0,
        write: true,
      })),
    ],
    stages: [{ kind: 'compute', from: 0, to: latency }],
  };
}

export function onWires(
  abilities: Ability[],
  { plan, blueprint: { units }, wordBits }: UnitSite,
  portsNamed: (name: string) => number[],
): Pick<Unit, 'links' | 'timings'> {
  const links: Link[] = [];
  const join = (id: string, ports: number[], from?: number): number =>
    links.push({ id, ports, from, protocol: 'wires', wordBits }) - 1;
  const [first, second] = (['a', 'b'] as const).map((operand) =>
    (plan[operand] ?? []).map((end) => {
      const from = units.findIndex(({ id }) => id === end);
      return from < 0
        ? join(`${operand}_port`, portsNamed(end))
        : join(`${operand}_${end}`, [], from);
    }),
  );
  const outputs = (plan.writes ?? []).map((end, i, all) =>
    join(all.length > 1 ? `out${i + 1}` : 'out', portsNamed(end)),
  );
  const feedsOthers = units.some((other) => endsOf(other).includes(plan.id));
  const timings = abilities.flatMap((ability) => {
    const choices = first.flatMap((x) =>
      operandCount(ability) > 1 ? second.map((y) => [x, y]) : [[x]],
    );
    const ways = hasResult(ability.opcode)
      ? [...(feedsOthers ? [undefined] : []), ...outputs]
      : [undefined];
    return choices.flatMap((inputs) =>
      ways.map((output) => timingOf(links, ability, inputs, output)),
    );
  });
  return { links, timings };
}
