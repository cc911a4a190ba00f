// The names that the core's wiring gives to things.
import { can, writesTwins, type Link, type Machine, type Unit } from '../../model';
import type { Encoding, FieldLayout } from '../../compile';
import { heading, low, wire, type Connections } from './verilog';

/** "ram1_a": the prefix of a memory port's signals. */
export function portSignal(machine: Machine, port: number): string {
  const { memory, name, only } = machine.ports[port];
  return [machine.memories[memory].id, name.toLowerCase(), ...(only ? [only] : [])].join('_');
}

/** The prefix of a link's signals on the memories' side. */
export function linkSignal(unit: Unit, link: Link): string {
  return `${unit.id}_${link.id}`;
}

/** For each unit that a person brought, the wire that says that it was not done in time. */
export const overruns = ({ units }: Machine): string[] =>
  units.flatMap(({ id, own }) => (own ? `${id}_overrun` : []));

/** One unit, with its part of the instruction word. */
export interface Context {
  machine: Machine;
  encoding: Encoding;
  unit: Unit;
  /** Its number in the machine. */
  index: number;
  field: FieldLayout;
}

export function contextOf(machine: Machine, encoding: Encoding, index: number): Context {
  const field = encoding.fields.find(({ units }) => units.includes(index))!;
  return { machine, encoding, unit: machine.units[index], index, field };
}

/** The low `bits` bits of one part of the unit's field, or zero where nothing is to be chosen. */
export function instructionBits({ field }: Context, name: string, bits: number): string {
  const width = field.parts.find((each) => each.name === name)?.bits;
  return bits === 0 || !width
    ? `${Math.max(1, bits)}'d0`
    : low(`${field.name}_${name}`, width, bits);
}

/** The slot that the unit's field names for an operand or the result, with its index applied. */
export function slotOf({ field, encoding }: Context, role: string): string {
  return field.parts.some(({ name }) => name === `${role}_slot`)
    ? `${field.name}_${role}`
    : `${encoding.slotBits}'d0`;
}

/** A unit's heading, the wire that starts it, and the wires of its flags. */
export function declareUnit({ unit, index, field }: Context): string[] {
  const code = `${field.parts[0].bits}'d${field.units.indexOf(index) + 1}`;
  return [
    ...heading(`${unit.name}: ${unit.method}`),
    wire(`${unit.id}_start`, 1, `(issue && ${field.name}_unit == ${code}) || rinse`),
    ...(can(unit, 'test') ? [`wire ${unit.id}_tested, ${unit.id}_is_zero;`] : []),
    ...(unit.own ? [wire(`${unit.id}_overrun`)] : []),
    ...(writesTwins(unit) ? [wire(`${unit.id}_is_corrected`)] : []),
  ];
}

/** The pins that a module has for what it can do, whatever its links. */
export function flagPins(unit: Unit): Connections {
  return {
    ...(can(unit, 'test') && { tested_o: `${unit.id}_tested`, is_zero_o: `${unit.id}_is_zero` }),
    ...(unit.own && { overrun_o: `${unit.id}_overrun` }),
    ...(writesTwins(unit) && { is_corrected_o: `${unit.id}_is_corrected` }),
    ...(can(unit, 'load') && { shift_i: 'shift', bit_o: 'scalar_bit', column_o: 'column' }),
  };
}
