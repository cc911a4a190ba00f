// The names that the core's wiring gives to things.
import type { Link, Machine, Unit } from '../../model/machine';
import type { Encoding, FieldLayout } from '../../compile/encoding';
import { heading, low, wire } from './verilog';

/** "ram1_a": the prefix of a memory port's signals. */
export function portSignal(machine: Machine, port: number): string {
  const { memory, name, only } = machine.ports[port];
  return [machine.memories[memory].id, name.toLowerCase(), ...(only ? [only] : [])].join('_');
}

/** The prefix of a link's signals on the memories' side. */
export function linkSignal(unit: Unit, link: Link): string {
  return `${unit.id}_${link.id}`;
}

const carries = (unit: Unit, link: Link, write: boolean): boolean =>
  unit.timings.some(({ accesses }) =>
    accesses.some((access) => access.write === write && unit.links[access.link] === link),
  );

export const linkWrites = (unit: Unit, link: Link): boolean => carries(unit, link, true);
export const linkReads = (unit: Unit, link: Link): boolean => carries(unit, link, false);

export const canTest = (unit: Unit): boolean =>
  unit.timings.some(({ opcode }) => opcode === 'test');

/** Whether a unit writes two candidates of each result, and then says which is right. */
export const writesTwins = (unit: Unit): boolean =>
  unit.timings[0].accesses.some(({ candidate }) => candidate);

/** One unit, with its part of the instruction word. */
export interface Context {
  machine: Machine;
  encoding: Encoding;
  unit: Unit;
  field: FieldLayout;
}

export function contextOf(machine: Machine, encoding: Encoding, index: number): Context {
  const field = encoding.fields.find(({ units }) => units.includes(index))!;
  return { machine, encoding, unit: machine.units[index], field };
}

/** The low `bits` bits of one part of the unit's field, or zero where nothing is to be chosen. */
export function part({ field }: Context, name: string, bits: number): string {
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
export function openUnit({ machine, unit, field }: Context): string[] {
  const code = `${field.parts[0].bits}'d${field.units.indexOf(machine.units.indexOf(unit)) + 1}`;
  return [
    ...heading(`${unit.name}: ${unit.method}`),
    wire(`${unit.id}_start`, 1, `(issue && ${field.name}_unit == ${code}) || rinse`),
    ...(canTest(unit) ? [`wire ${unit.id}_tested, ${unit.id}_is_zero;`] : []),
    ...(writesTwins(unit) ? [wire(`${unit.id}_is_corrected`)] : []),
  ];
}
