// The top of the generated hardware: nothing but wiring between modules of the unit library.
import { describeField } from '../../math';
import { can, type Machine } from '../../model';
import { encodingOf, OPERANDS, type Encoding, type FieldLayout } from '../../compile';
import { openSlots, type HostSlots } from './host-slots';
import { contextOf, overruns, portSignal } from './signals';
import {
  declarePorts,
  heading,
  indent,
  instance,
  port,
  slice,
  wire,
  zeroExtend,
  type ModuleBody,
  type PortDeclaration,
} from './verilog';
import { wireHostReads, wireHostWrites } from './wire-host';
import { wireHeldConstants, wireMarks, wireMemory } from './wire-memory';
import { wireUnit } from './wire-unit';
import { declareWiper } from './wire-wiper';

export const CORE_MODULE = 'ladderscope_core';
export const MICROCODE_FILE = 'microcode.hex';

/** The native interface. */
export function corePorts(machine: Machine, encoding: Encoding): PortDeclaration[] {
  return [
    port('clk_i', 1, 'the only clock'),
    port('rst_i', 1, 'synchronous, active high; stops a run, and wipes'),
    port('start_i', 1, 'high for one cycle while idle: run the program'),
    port('reuse_i', 1, 'with start_i: same point, so keep its table'),
    port('busy_o', 1, 'high for exactly the cycles of a run, and during a wipe'),
    port('done_o', 1, 'high for one cycle as a run ends, or a start is refused'),
    port('infinity_o', 1, 'after a run: the result is infinity'),
    port('refused_o', 1, 'after a run: it was refused, whatever infinity_o says'),
    port('host_en_i', 1, 'access the memory; ignored while busy'),
    port('host_we_i', 1, 'with host_en_i: write'),
    port(
      'host_addr_i',
      encoding.addressBits,
      encoding.offsetBits ? `slot * ${2 ** encoding.offsetBits} + word` : 'slot',
    ),
    port('host_wdata_i', machine.wordBits, 'the word to write'),
    port(
      'host_rdata_o',
      machine.wordBits,
      'the word read in the cycle before, if it is of a result; else 0',
    ),
    port('program_we_i', 1, 'while idle, before start_i: replace an instruction, and wipe'),
    port('program_addr_i', encoding.pcBits, 'its address'),
    port('program_data_i', encoding.instructionBits, 'the instruction'),
  ];
}

export function wireSequencer(machine: Machine, encoding: Encoding): ModuleBody {
  const { slotBits } = encoding;
  const { teeth } = machine.shifter;
  const through = ['clk_i', 'start_i', 'reuse_i', 'done_o', 'refused_o'];
  const upload = ['program_we_i', 'program_addr_i', 'program_data_i'];
  const isGuarded = overruns(machine).length > 0 && !machine.host;
  return [
    ...heading('Sequencer'),
    ...(isGuarded ? ['reg overrun_q;', wire('declined')] : []),
    'wire issue, shift, scalar_bit, tested, is_zero, zero;',
    wire('column', teeth),
    wire('fields', encoding.fieldBits),
    instance(
      'ls_sequencer',
      'u_sequencer',
      {
        PC_BITS: encoding.pcBits,
        WAIT_BITS: encoding.waitBits,
        IMMEDIATE_BITS: encoding.immediateBits,
        FIELD_BITS: encoding.fieldBits,
        PROGRAM_FILE: 'PROGRAM_FILE',
      },
      {
        ...Object.fromEntries([...through, ...upload].map((name) => [name, name])),
        ...(isGuarded && { reuse_i: 'reuse_i && !overrun_q', refused_o: 'declined' }),
        rst_i: 'forget || wiping',
        ready_i: 'ready',
        busy_o: 'running',
        issue_o: 'issue',
        fields_o: 'fields',
        shift_o: 'shift',
        bit_i: 'scalar_bit',
        tested_i: 'tested',
        is_zero_i: 'is_zero',
        zero_o: 'zero',
      },
    ),
    ...(machine.order ? [wire('modulo_order', 1, `fields[${encoding.fieldBits - 1}]`)] : []),
    '',
    '// An instruction may XOR one of these into a slot number: to swap, look up or select.',
    `wire [${slotBits - 1}:0] index[0:3];`,
    `assign index[0] = ${slotBits}'d0;`,
    `assign index[1] = ${zeroExtend('scalar_bit', 1, slotBits)};`,
    `assign index[2] = ${zeroExtend('column', teeth, slotBits)};`,
    `assign index[3] = ${zeroExtend('zero', 1, slotBits)};`,
  ];
}

export function wireField(
  machine: Machine,
  { slotBits }: Encoding,
  { name, units, parts }: FieldLayout,
): ModuleBody {
  const codes = units.map((unit, i) => `${i + 1} starts ${machine.units[unit].id}`);
  return [
    '',
    `// ${name}_unit: ${codes.join(', ')}.`,
    ...parts.map((part) => {
      const value = slice('fields', part.from, part.bits);
      // A unit is rinsed with its first operation, which fills all its registers.
      const rinsed = part.name === 'op' ? `wiping ? ${part.bits}'d0 : ${value}` : value;
      return wire(`${name}_${part.name}`, part.bits, rinsed);
    }),
    ...['result', ...OPERANDS]
      .filter((role) => parts.some((part) => part.name === `${role}_slot`))
      .map((role) =>
        wire(`${name}_${role}`, slotBits, `${name}_${role}_slot ^ index[${name}_${role}_index]`),
      ),
  ];
}

function wireOverrun(machine: Machine): ModuleBody {
  const late = overruns(machine).join(' || ');
  if (!late) return [];
  return [
    '// A run in which a unit was not done in time goes on to its end, and is then refused.',
    'always @(posedge clk_i)',
    `  overrun_q <= !forget && (running ? overrun_q || ${late} : overrun_q && !start_i);`,
    'assign refused_o = declined || (overrun_q && !running);',
  ];
}

/**
 * But for the host's slots, the text depends on the machine alone: not on its program, nor on a prime
 * curve's constants.
 */
export function coreBody(machine: Machine, slots = openSlots(machine)): ModuleBody {
  const encoding = encodingOf(machine);
  const testers = machine.units.filter((unit) => can(unit, 'test')).map(({ id }) => id);
  return [
    ...declareWiper(encoding),
    ...machine.ports.flatMap(({ only }, each) =>
      only === 'write' ? [] : wire(`${portSignal(machine, each)}_rdata`, machine.wordBits),
    ),
    ...wireHostWrites(machine, encoding, slots),
    ...wireSequencer(machine, encoding),
    ...encoding.fields.flatMap((field) => wireField(machine, encoding, field)),
    ...wireHeldConstants(machine, encoding),
    ...machine.units.flatMap((_, unit) => wireUnit(contextOf(machine, encoding, unit))),
    ...machine.memories.flatMap((_, memory) => wireMemory(machine, encoding, memory)),
    ...wireMarks(machine, encoding),
    ...heading('Flag and outputs'),
    `assign tested = ${testers.map((id) => `${id}_tested`).join(' || ') || "1'b0"};`,
    `assign is_zero = ${testers.map((id) => `(${id}_tested && ${id}_is_zero)`).join(' || ') || "1'b0"};`,
    'assign infinity_o = zero;',
    ...wireOverrun(machine),
    ...wireHostReads(machine),
  ];
}

export function coreModule(machine: Machine, slots?: HostSlots): string {
  return [
    `// An elliptic-curve scalar multiplier over ${describeField(machine.field)}.`,
    '// Generated by Ladderscope. README.md has the memory map and the protocol.',
    ...coreShapedModule(CORE_MODULE, machine, encodingOf(machine), coreBody(machine, slots)),
  ].join('\n');
}

/** A module with a core's parameter and ports, which is all that a testbench sees of it. */
export function coreShapedModule(
  name: string,
  machine: Machine,
  encoding: Encoding,
  body: ModuleBody,
): string[] {
  return [
    `module ${name} #(`,
    `    parameter PROGRAM_FILE = "${MICROCODE_FILE}"`,
    ') (',
    ...declarePorts(corePorts(machine, encoding)),
    ');',
    ...indent(body),
    'endmodule',
    '',
  ];
}
