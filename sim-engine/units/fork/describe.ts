// From a machine to the blueprint that a fork of it starts as.
import { isDirect, type Link, type Machine, type Unit } from '../../model/machine';
import {
  portsByMemory,
  UNIT_TYPES,
  type Blueprint,
  type UnitFamily,
  type UnitPlan,
} from './blueprint';

export function blueprintOf(family: UnitFamily, whole: Machine): Blueprint {
  const peripheral = whole.host?.peripheral;
  const machine = peripheral?.kind === 'datapath' ? peripheral.datapath : whole;
  const { ports, units, slots, workingSlots, sequencer } = machine;
  const direct = isDirect(machine);
  const own = (memory: number, only: 'read' | 'write'): number[] =>
    ports.flatMap((port, i) => (port.memory === memory && port.only === only ? i : []));
  const shell: Blueprint = {
    memories: machine.memories.map(({ kind }, i) =>
      direct
        ? { kind: 'registers', reads: own(i, 'read').length }
        : { kind: kind as 'ram' | 'twin' },
    ),
    writePorts: direct ? own(0, 'write').length : undefined,
    busBits: units[0].links[0].buffer && machine.wordBits,
    slots,
    workingSlots,
    issue: sequencer.issue,
    fetch: sequencer.fetch,
    programDepth: sequencer.programDepth,
    units: [],
  };
  const readable = [...ports.keys()].filter((port) => ports[port].only !== 'write');
  const nameOf = (port: number): string =>
    portsByMemory(shell).flat()[readable.indexOf(port)] ?? `W${own(0, 'write').indexOf(port) + 1}`;
  const end = ({ ports: [port], from }: Link): string =>
    from === undefined ? nameOf(port) : units[from].id;

  const describe = ({ id, rtl, links, timings }: Unit, index: number): UnitPlan => {
    const [type, { wires, settings }] = Object.entries(UNIT_TYPES[family]).find(
      ([, { module }]) => module === rtl.module,
    )!;
    const named = (pattern: RegExp): string[] =>
      links.filter((link) => pattern.test(link.id)).map(end);
    const all = {
      ports: () => links[0].ports.map(nameOf),
      a: () => named(/^a(_|$)/),
      b: () => named(/^b(_|$)/),
      writes: () => named(/^(out|plain|corrected)/),
    };
    const idle = timings[0].stages.find(({ kind }) => kind === 'idle');
    return {
      id,
      type,
      field: 1 + sequencer.fields.findIndex((members) => members.includes(index)),
      ...Object.fromEntries(wires.map((wire) => [wire, all[wire]()])),
      idle: (idle && idle.to - idle.from) || undefined,
      taps: settings.includes('taps')
        ? [...new Set(timings.map(({ squarings = 1 }) => squarings))]
        : undefined,
    };
  };
  return { ...shell, units: units.map(describe) };
}
