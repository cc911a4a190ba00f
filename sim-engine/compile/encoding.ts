// The instruction word. Its layout follows from the machine alone, so one piece of hardware runs
// every program and schedule for that machine.
import { bitsFor } from '../math';
import { INDEXES, type Link, type Machine } from '../model';
import { COUNTER_ACTIONS, JUMPS, type Instruction, type Issue } from './image';
import { waitBits } from './schedule-block';

export interface BitField {
  name: string;
  from: number;
  bits: number;
}

export interface FieldLayout {
  name: string;
  units: number[];
  /** Counted from the first bit of the fields. A part that would be empty is left out. */
  parts: BitField[];
}

export interface Encoding {
  pcBits: number;
  waitBits: number;
  immediateBits: number;
  slotBits: number;
  /** Address bits below the slot number. */
  offsetBits: number;
  addressBits: number;
  fields: FieldLayout[];
  fieldBits: number;
  /** Everything below the fields. */
  controlBits: number;
  instructionBits: number;
}

export const INDEX_BITS = bitsFor(INDEXES.length);
export const OPERANDS = ['a', 'b'] as const;

export function encodingOf(machine: Machine): Encoding {
  const { units, sequencer, shifter, field } = machine;
  const slotBits = bitsFor(machine.slots);
  const offsetBits = bitsFor(machine.words);
  let fieldBits = 0;
  const fields = sequencer.fields.map((members, i): FieldLayout => {
    const own = members.map((unit) => units[unit]);
    // Only an operand that can come from memory needs an address, and only a read needs a route.
    const readLinks = (operand: number): Link[] =>
      own.flatMap(({ links, timings }) =>
        timings.flatMap(({ reads }) => links[reads[operand]?.link] ?? []),
      );
    const address = (name: string, needed: boolean): [string, number][] =>
      needed
        ? [
            [`${name}_slot`, slotBits],
            [`${name}_index`, INDEX_BITS],
          ]
        : [];
    const widths: [string, number][] = [
      ['unit', bitsFor(members.length + 1)],
      ['op', bitsFor(Math.max(...own.map(({ timings }) => timings.length)))],
      ...address(
        'result',
        own.some(({ timings }) => timings.some(({ write }) => write)),
      ),
      ...OPERANDS.flatMap((name, operand): [string, number][] => {
        const routes = Math.max(0, ...readLinks(operand).map(({ ports }) => ports.length));
        return [...address(name, routes > 0), [`${name}_route`, bitsFor(routes)]];
      }),
    ];
    const parts = widths
      .filter(([, bits]) => bits > 0)
      .map(([name, bits]) => ({ name, bits, from: (fieldBits += bits) - bits }));
    return { name: `field${i}`, units: members, parts };
  });
  // The top bit chooses the modulus.
  if (machine.order) fieldBits++;
  const pcBits = bitsFor(sequencer.programDepth);
  const immediateBits = Math.max(pcBits, bitsFor(Math.max(shifter.bits, field.bits) + 1));
  const controlBits = waitBits(machine) + 7 + immediateBits;
  return {
    pcBits,
    waitBits: waitBits(machine),
    immediateBits,
    slotBits,
    offsetBits,
    addressBits: slotBits + offsetBits,
    fields,
    fieldBits,
    controlBits,
    instructionBits: controlBits + fieldBits,
  };
}

function partValues(field: FieldLayout, issue: Issue): Record<string, number> {
  const values: Record<string, number> = {
    unit: field.units.indexOf(issue.unit) + 1,
    op: issue.timing,
  };
  if (issue.destination) {
    values.result_slot = issue.destination.slot;
    values.result_index = INDEXES.indexOf(issue.destination.index);
  }
  issue.sources.forEach(({ slot, index, route }, i) => {
    values[`${OPERANDS[i]}_slot`] = slot;
    values[`${OPERANDS[i]}_index`] = INDEXES.indexOf(index);
    values[`${OPERANDS[i]}_route`] = route;
  });
  return values;
}

/** The control bits are in the order that ls_sequencer.v unpacks them. */
export function encodeInstruction(encoding: Encoding, instruction: Instruction): bigint {
  const { cycles, shift, counter, jump, immediate } = instruction;
  const control =
    Number(shift) |
    (COUNTER_ACTIONS.indexOf(counter) << 1) |
    (JUMPS.indexOf(jump) << 3) |
    (immediate << 7);
  let word = BigInt(cycles - 1) | (BigInt(control) << BigInt(encoding.waitBits));
  if (instruction.moduloOrder) word |= 1n << BigInt(encoding.instructionBits - 1);
  for (const issue of instruction.issues) {
    const field = encoding.fields.find(({ units }) => units.includes(issue.unit))!;
    const values = partValues(field, issue);
    for (const { name, from } of field.parts) {
      word |= BigInt(values[name] ?? 0) << BigInt(encoding.controlBits + from);
    }
  }
  return word;
}
