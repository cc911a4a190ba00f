// What operations compete for: units, memory ports and the fields of the instruction word.
import { portName, type Machine, type Timing, type Window } from './machine';

export interface Claim extends Window {
  resource: number;
  /** For a read that others may join: which operand it fetches. */
  sharedOperand?: number;
}

export interface Resource {
  kind: 'unit' | 'port' | 'field';
  name: string;
}

/** Units first, then ports, then fields. */
export function resources(machine: Machine): Resource[] {
  return [
    ...machine.units.map(({ name }): Resource => ({ kind: 'unit', name })),
    ...machine.ports.map((_, port): Resource => ({ kind: 'port', name: portName(machine, port) })),
    ...machine.sequencer.fields.map((): Resource => ({ kind: 'field', name: 'the sequencer' })),
  ];
}

/** Everything that one operation holds. The first claim is on its unit. */
export function claims(machine: Machine, unit: number, timing: Timing): Claim[] {
  const { units, ports, sequencer } = machine;
  const field = sequencer.fields.findIndex((members) => members.includes(unit));
  return [
    { resource: unit, from: 0, to: timing.initiationInterval },
    ...timing.holds.flatMap(({ link, from, to, shared }) => {
      const sharedOperand = shared
        ? timing.reads.findIndex((read) => read.link === link && read.from === from)
        : undefined;
      return units[unit].links[link].ports.map((port) => ({
        resource: units.length + port,
        from,
        to,
        sharedOperand,
      }));
    }),
    { resource: units.length + ports.length + field, from: 0, to: Math.max(1, sequencer.fetch) },
  ];
}
