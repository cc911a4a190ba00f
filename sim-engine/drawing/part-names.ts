// The names by which a walk-through points at the parts of a machine, in any picture of it.
import type { Machine, Unit } from '../model';

export const unitNames = ({ id, purpose }: Unit): string[] =>
  purpose === 'host' ? [id, 'host'] : [id];

export const sequencerNames = ({ host }: Machine): string[] =>
  host ? ['sequencer', 'host'] : ['sequencer'];

/** As in "ram1.A". */
export function portId({ memories, ports }: Machine, port: number): string {
  return `${memories[ports[port].memory].id}.${ports[port].name}`;
}

/** A port's lane answers for its memory too, which has no lane. */
export function portNames(machine: Machine, port: number): string[] {
  return [portId(machine, port), machine.memories[machine.ports[port].memory].id];
}
